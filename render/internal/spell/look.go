// Package spell draws weapons and abilities.
//
// A row looks like its behaviour until it is given more. A sprite named "effect/"+Look replaces the
// sprite of its shots, and an entry in byLook replaces the rest.
package spell

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

// look is how a power shows. Any part may be left out.
type look struct {
	color  paint.Color
	fired  fx.Play                  // at the hero
	landed fx.Play                  // on an enemy, from afar
	shot   func(*stage.Stage, shot) // on every frame of a shot's life
	sprite string                   // of its shots
}

var byBehaviour = map[data.PowerBehaviour]look{
	data.Swing:  {color: paint.Frost, fired: slash},
	data.Seek:   {color: paint.Arcane, shot: drawBolt, sprite: "effect/arcane-bolt"},
	data.Volley: {color: paint.Bone, shot: drawArrow, sprite: "effect/iron-shortbow"},
	data.Pool:   {color: paint.Water, shot: drawPool},
	data.Smite:  {color: paint.Frost, landed: lightning},
	data.Orbit:  {color: paint.Water, shot: drawOrb, sprite: "effect/runic-orbs"},
	data.Ward:   {color: paint.Frost, fired: emblem},
	data.Shout:  {color: paint.Ember, fired: shout},
	data.Surge:  {color: paint.Water, fired: gather},
	data.Nova:   {color: paint.Arcane, fired: emblem, shot: drawNova},
	data.Dodge:  {color: paint.Dust, fired: kickOff},
	data.Mark:   {color: paint.Blood, landed: lockOn},
}

var byLook = map[string]look{
	"lightning-ring": {color: paint.Ember.Mix(paint.Gold, 0.4), landed: lightning},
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

// Book is the look of each power in a set of rules, by data.PowerID.
type Book []page

type page struct {
	look
	row           *data.Power
	missile, icon *atlas.Sprite
}

func NewBook(a *atlas.Atlas, rules *data.Rules) Book {
	book := make(Book, len(rules.Powers))
	for i := range book {
		row := &rules.Powers[i]
		l := lookOf(row)
		book[i] = page{
			look: l, row: row,
			missile: a.Sprite("effect/"+row.Look, l.sprite, "effect/arcane-bolt"),
			icon:    a.Sprite("icon/"+row.Look, "effect/twinkle"),
		}
	}
	return book
}

// Dress gives the effect of a power's event its play, colour and figures.
func (b Book) Dress(e *fx.Effect, event *world.Event) {
	p := &b[event.Power]
	e.Color, e.Sprite, e.Arc = p.color, p.icon, paint.Radians(p.row.Arc)
	switch event.Kind {
	case world.PowerFired:
		e.Play = p.fired
	case world.PowerLanded:
		e.Play = p.landed
	case world.AbilityGained:
		e.Play = emblem
	default:
		e.Play = fx.Hit
	}
}
