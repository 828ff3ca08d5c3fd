package hazard

import (
	"altair/game/world"
	"altair/render/internal/layer"
)

// look is how an attack shows.
type look struct {
	drawWarning, drawAttack func(*layer.Context, instance)
}

// looksByShape serves a plain attack, and any that a mod adds.
var looksByShape = [...]look{
	world.Missile: {drawMissileWarning, drawOrb},
	world.Circle:  {drawCircleWarning, drawBlast},
	world.Fan:     {drawFanWarning, drawCleave},
	world.Lane:    {drawLaneWarning, drawLaser},
}

// lookKey is one shape of one attack, since an attack may lay several.
type lookKey struct {
	attack string // the row's Look
	shape  world.HazardShape
}

var looksByAttack = map[lookKey]look{
	{"bat-cloud", world.Missile}:   {drawBatWarning, drawBat},
	{"blood-lance", world.Missile}: {drawLanceWarning, drawLance},
	{"bone-fan", world.Missile}:    {drawMissileWarning, drawBone},
	{"death-halo", world.Missile}:  {drawHaloWarning, drawHalo},
	{"shockwaves", world.Missile}:  {drawShockwaveWarning, drawShockwave},
	{"soul-ring", world.Missile}:   {drawMissileWarning, drawSoul},

	{"blood-rain", world.Circle}:   {drawBloodRainWarning, drawBloodRain},
	{"consume", world.Circle}:      {drawConsumeWarning, drawConsume},
	{"gravity-well", world.Circle}: {drawGravityWellWarning, drawGravityWell},
	{"hex", world.Circle}:          {drawHexWarning, drawHex},
	{"march", world.Circle}:        {drawSpikesWarning, drawSpikes},
	{"plague-cloud", world.Circle}: {drawPlagueWarning, drawPlagueCloud},
	{"plague-drip", world.Circle}:  {drawPlagueWarning, drawPlagueDrip},
	{"scream", world.Circle}:       {drawScreamWarning, drawScream},
	{"slam", world.Circle}:         {drawSlamWarning, drawSlam},
	{"spikes", world.Circle}:       {drawSpikesWarning, drawSpikes},
	{"teleport", world.Circle}:     {drawTeleportWarning, drawTeleport},
	{"void-zones", world.Circle}:   {drawVoidZoneWarning, drawVoidZone},

	{"claws", world.Fan}: {drawClawsWarning, drawClaws},

	{"laser", world.Lane}:         {drawRayWarning, drawLaser},
	{"soul-beam", world.Lane}:     {drawRayWarning, drawSoulBeam},
	{"tendril-sweep", world.Lane}: {drawTendrilWarning, drawTendril},
}

func lookFor(attack string, shape world.HazardShape) look {
	if l, own := looksByAttack[lookKey{attack, shape}]; own {
		return l
	}
	return looksByShape[shape]
}
