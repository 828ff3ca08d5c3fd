// Package autoweapon draws weapons and abilities.
//
// Start with Book, which draws each power by the tables below. The other files hold the looks, by family.
// A row looks like its behaviour until it is given more. A sprite named "effect/"+Look replaces what
// it throws or swings, and an entry in looksByName replaces the rest.
//
// Whatever is wide covers and does not shine: light adds up, and a party's would white the screen out.
package autoweapon

import (
	"altair/assets"
	"altair/data"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// look is how a power shows. Any part may be left out.
type look struct {
	color    paint.Color
	onFire   fx.Animation               // where it goes off
	onLand   fx.Animation               // on an enemy, from afar
	drawShot func(*layer.Context, shot) // on every frame of a shot's life
	drawAura func(*layer.Context, aura) // on every frame, around a hero who has it
	sprite   string                     // what it throws or swings
}

var (
	poisonGreen = paint.FromRGBA(assets.Moss[3])
	darkGreen   = paint.FromRGBA(assets.Moss[1])
	darkRed     = paint.FromRGBA(assets.Blood[1])
	lightRed    = paint.FromRGBA(assets.Blood[3])
	darkOrange  = paint.FromRGBA(assets.Ember[0])
	ghostGreen  = paint.Color{R: 0.4, G: 0.95, B: 0.72, A: 1}
)

var looksByBehaviour = map[data.AutoWeaponBehaviour]look{
	data.Swing:     {color: paint.Frost, onFire: slash},
	data.Lash:      {color: paint.Red, onFire: whip},
	data.Seek:      {color: paint.Purple, drawShot: drawArcaneBolt, sprite: "effect/arcane-bolt"},
	data.Volley:    {color: paint.Bone, drawShot: drawArrow, sprite: "effect/iron-shortbow"},
	data.Boomerang: {color: paint.Frost, drawShot: drawShard, sprite: "effect/temporal-shard"},
	data.Beam:      {color: ghostGreen, onLand: siphonBeam},
	data.Smite:     {color: paint.Orange.Mix(paint.Gold, 0.4), onLand: lightning},
	data.Pool:      {color: paint.Blue, drawShot: drawHolyWaterPool},
	data.Lob:       {color: paint.Green, drawShot: drawFlask, sprite: "effect/toxic-flask"},
	data.Orbit:     {color: paint.Blue, drawShot: drawOrb, sprite: "effect/runic-orbs"},

	data.Ward:      {color: paint.Frost, onFire: abilityCast},
	data.Shout:     {color: paint.Orange, onFire: shout},
	data.Surge:     {color: paint.Blue, onFire: manaSurge},
	data.Nova:      {color: paint.Purple, onFire: abilityCast, drawShot: drawNova},
	data.Dodge:     {color: paint.Gray, onFire: dodge},
	data.Mark:      {color: paint.Red, onLand: lockOn},
	data.Trail:     {color: poisonGreen, drawShot: drawPoisonTrail},
	data.Contagion: {color: paint.Green, onFire: abilityCast, onLand: contagionBurst},
	data.Rage:      {color: paint.Red, drawAura: drawRageAura},
	data.Leap:      {color: paint.Orange, onFire: leapStart, onLand: slam},
	data.Raise:     {color: ghostGreen, onFire: raiseMinion}, // package figure draws minions, among the bodies
	data.Palisade:  {color: ghostGreen, onFire: abilityCast, drawShot: drawPalisadeWall},
	data.Dilate:    {color: paint.Frost, drawAura: drawTimeDilationAura},
	data.Rewind:    {color: paint.Frost, onFire: rewind},
	data.Feast:     {color: paint.Red, drawAura: drawLifeStealAura},
	data.Sacrifice: {color: paint.Red, onFire: bloodNova},
}

var looksByName = map[string]look{
	"war-axe":          {color: paint.Bone, onFire: axeSpin},
	"throwing-daggers": {color: paint.Bone, drawShot: drawDagger},
	"garlic":           {color: paint.Bone.Mix(paint.Green, 0.35), onFire: garlicPulse, drawAura: drawGarlicAura},
	"fire-wand":        {color: paint.Orange, drawShot: drawFireball},

	"radiant-claymore": {color: paint.Gold, onFire: cleave},
	"arcane-barrage":   {color: paint.Purple, drawShot: drawBarrage},
	"storm-bow":        {color: paint.Frost, drawShot: drawStormArrow},
	"plague-bomb":      {color: paint.Green, drawShot: drawPlagueBomb},
	"cataclysm-axe":    {color: paint.Orange, onFire: maelstrom},
	"death-ray":        {color: ghostGreen, onLand: deathRay},
	"eternity-loop":    {color: paint.Frost, drawShot: drawHourglass},
	"sanguine-scourge": {color: paint.Red, onFire: scourge},
	"divine-deluge":    {color: paint.Gold, drawShot: drawDeluge},
	"knife-storm":      {color: paint.Bone, drawShot: drawStormKnife},
	"thunderstorm":     {color: paint.Frost, onLand: thunder},
	"soul-eater":       {color: paint.Purple.Mix(paint.Blue, 0.5), onFire: soulEaterPulse, drawAura: drawSoulEaterAura},
	"celestial-guard":  {color: paint.Gold, drawShot: drawOrbitingStar},
	"inferno-staff":    {color: paint.Orange, drawShot: drawMeteor},

	"radiant-wave":   {color: paint.Gold, drawShot: drawRadiantWave},
	"arcane-burst":   {color: paint.Purple, onFire: runeBurst},
	"storm-trail":    {color: paint.Frost, drawShot: drawStaticSparks},
	"cataclysm-fire": {color: paint.Orange, drawShot: drawBurningGround},
	"blood-burst":    {color: paint.Red, onFire: splatter},
	"star-lance":     {color: paint.Gold, onLand: lance},
	"embers":         {color: paint.Orange, onFire: fireBlast, drawShot: drawEmber},
	"slam-core":      {color: paint.Gray, onFire: crater},
}

// defaultLook is for a behaviour that nobody has drawn yet.
var defaultLook = look{color: paint.Bone, onLand: fx.Hit, drawShot: drawArcaneBolt}

func lookFor(row *data.AutoWeapon) look {
	if own, known := looksByName[row.Look]; known {
		return own
	}
	if shared, known := looksByBehaviour[row.Behaviour]; known {
		return shared
	}
	return defaultLook
}
