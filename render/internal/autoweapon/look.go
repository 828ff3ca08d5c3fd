// Package autoweapon draws weapons and abilities.
//
// Start with Book, which draws each power by the tables below. The other files hold the looks, by family.
// A row looks like its behaviour until it is given more. A sprite named "effect/"+Look replaces what
// it throws or swings, and an entry in byLook replaces the rest.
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
	color  paint.Color
	fired  fx.Play                  // where it goes off
	landed fx.Play                  // on an enemy, from afar
	shot   func(*layer.Stage, shot) // on every frame of a shot's life
	held   func(*layer.Stage, aura) // on every frame, around a hero who has it
	sprite string                   // what it throws or swings
}

var (
	venom   = paint.Of(assets.Moss[3])
	bile    = paint.Of(assets.Moss[1])
	gore    = paint.Of(assets.Blood[1])
	flesh   = paint.Of(assets.Blood[3])
	cinder  = paint.Of(assets.Ember[0])
	ghostly = paint.Color{R: 0.4, G: 0.95, B: 0.72, A: 1}
)

var byBehaviour = map[data.PowerBehaviour]look{
	data.Swing:     {color: paint.Frost, fired: slash},
	data.Lash:      {color: paint.Blood, fired: whip},
	data.Seek:      {color: paint.Arcane, shot: drawBolt, sprite: "effect/arcane-bolt"},
	data.Volley:    {color: paint.Bone, shot: drawArrow, sprite: "effect/iron-shortbow"},
	data.Boomerang: {color: paint.Frost, shot: drawShard, sprite: "effect/temporal-shard"},
	data.Beam:      {color: ghostly, landed: siphon},
	data.Smite:     {color: paint.Ember.Mix(paint.Gold, 0.4), landed: lightning},
	data.Pool:      {color: paint.Water, shot: drawPool},
	data.Lob:       {color: paint.Leaf, shot: drawFlask, sprite: "effect/toxic-flask"},
	data.Orbit:     {color: paint.Water, shot: drawOrb, sprite: "effect/runic-orbs"},

	data.Ward:      {color: paint.Frost, fired: emblem},
	data.Shout:     {color: paint.Ember, fired: shout},
	data.Surge:     {color: paint.Water, fired: gather},
	data.Nova:      {color: paint.Arcane, fired: emblem, shot: drawNova},
	data.Dodge:     {color: paint.Dust, fired: kickOff},
	data.Mark:      {color: paint.Blood, landed: lockOn},
	data.Trail:     {color: venom, shot: drawMiasma},
	data.Contagion: {color: paint.Leaf, fired: emblem, landed: rupture},
	data.Rage:      {color: paint.Blood, held: drawRage},
	data.Leap:      {color: paint.Ember, fired: takeOff, landed: slam},
	data.Raise:     {color: ghostly, fired: unearth}, // package figure draws minions, among the bodies
	data.Palisade:  {color: ghostly, fired: emblem, shot: drawFence},
	data.Dilate:    {color: paint.Frost, held: drawDilation},
	data.Rewind:    {color: paint.Frost, fired: rewind},
	data.Feast:     {color: paint.Blood, held: drawFeast},
	data.Sacrifice: {color: paint.Blood, fired: bloodNova},
}

var byLook = map[string]look{
	"war-axe":          {color: paint.Bone, fired: whirl},
	"throwing-daggers": {color: paint.Bone, shot: drawDagger},
	"garlic":           {color: paint.Bone.Mix(paint.Leaf, 0.35), fired: waft, held: drawReek},
	"fire-wand":        {color: paint.Ember, shot: drawFireball},

	"radiant-claymore": {color: paint.Gold, fired: cleave},
	"arcane-barrage":   {color: paint.Arcane, shot: drawBarrage},
	"storm-bow":        {color: paint.Frost, shot: drawStormArrow},
	"plague-bomb":      {color: paint.Leaf, shot: drawBomb},
	"cataclysm-axe":    {color: paint.Ember, fired: maelstrom},
	"death-ray":        {color: ghostly, landed: deathRay},
	"eternity-loop":    {color: paint.Frost, shot: drawHourglass},
	"sanguine-scourge": {color: paint.Blood, fired: scourge},
	"divine-deluge":    {color: paint.Gold, shot: drawDeluge},
	"knife-storm":      {color: paint.Bone, shot: drawStormKnife},
	"thunderstorm":     {color: paint.Frost, landed: thunder},
	"soul-eater":       {color: paint.Arcane.Mix(paint.Water, 0.5), fired: gulp, held: drawSouls},
	"celestial-guard":  {color: paint.Gold, shot: drawStar},
	"inferno-staff":    {color: paint.Ember, shot: drawMeteor},

	"radiant-wave":   {color: paint.Gold, shot: drawRadiantWave},
	"arcane-burst":   {color: paint.Arcane, fired: runeBurst},
	"storm-trail":    {color: paint.Frost, shot: drawStatic},
	"cataclysm-fire": {color: paint.Ember, shot: drawBurningGround},
	"blood-burst":    {color: paint.Blood, fired: splatter},
	"star-lance":     {color: paint.Gold, landed: lance},
	"embers":         {color: paint.Ember, fired: blast, shot: drawEmber},
	"slam-core":      {color: paint.Dust, fired: crater},
}

// plain is for a behaviour that nobody has drawn yet.
var plain = look{color: paint.Bone, landed: fx.Hit, shot: drawBolt}

func lookOf(row *data.Power) look {
	if own, known := byLook[row.Look]; known {
		return own
	}
	if shared, known := byBehaviour[row.Behaviour]; known {
		return shared
	}
	return plain
}
