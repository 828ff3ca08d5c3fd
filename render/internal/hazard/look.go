package hazard

import (
	"altair/game/world"
	"altair/render/internal/layer"
)

// look is how an attack shows.
type look struct{ warn, blow func(*layer.Stage, threat) }

// byShape serves a plain attack, and any that a mod adds.
var byShape = [...]look{
	world.Missile: {warnMissile, drawOrb},
	world.Circle:  {warnCircle, drawBlast},
	world.Fan:     {warnFan, drawCleave},
	world.Lane:    {warnLane, drawLaser},
}

// ownLook is one shape of one attack, since an attack may lay several.
type ownLook struct {
	attack string // the row's Look
	shape  world.Shape
}

var byLook = map[ownLook]look{
	{"bat-cloud", world.Missile}:   {warnBat, drawBat},
	{"blood-lance", world.Missile}: {warnLance, drawLance},
	{"bone-fan", world.Missile}:    {warnMissile, drawBone},
	{"death-halo", world.Missile}:  {warnHalo, drawHalo},
	{"shockwaves", world.Missile}:  {warnShockwave, drawShockwave},
	{"soul-ring", world.Missile}:   {warnMissile, drawSoul},

	{"blood-rain", world.Circle}:   {warnRain, drawRain},
	{"consume", world.Circle}:      {warnConsume, drawConsume},
	{"gravity-well", world.Circle}: {warnWell, drawWell},
	{"hex", world.Circle}:          {warnHex, drawHex},
	{"march", world.Circle}:        {warnSpikes, drawSpikes},
	{"plague-cloud", world.Circle}: {warnPlague, drawCloud},
	{"plague-drip", world.Circle}:  {warnPlague, drawDrip},
	{"scream", world.Circle}:       {warnScream, drawScream},
	{"slam", world.Circle}:         {warnSlam, drawSlam},
	{"spikes", world.Circle}:       {warnSpikes, drawSpikes},
	{"teleport", world.Circle}:     {warnTeleport, drawTeleport},
	{"void-zones", world.Circle}:   {warnVoid, drawVoid},

	{"claws", world.Fan}: {warnClaws, drawClaws},

	{"laser", world.Lane}:         {warnRay, drawLaser},
	{"soul-beam", world.Lane}:     {warnRay, drawSoulBeam},
	{"tendril-sweep", world.Lane}: {warnTendril, drawTendril},
}

func lookOf(attack string, shape world.Shape) look {
	if l, own := byLook[ownLook{attack, shape}]; own {
		return l
	}
	return byShape[shape]
}
