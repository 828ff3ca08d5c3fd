// Package aimedweapon draws the arms that players aim: in the hand, in use and in flight.
package aimedweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Rack is the look of each arm in a set of rules, by data.ArmID.
type Rack []arm

type arm struct {
	style
	row              *data.Arm
	icon, held, bolt *atlas.Sprite
}

// style is how a kind of arm shows.
type style struct {
	look  string // whose sprites stand in for those that a row lacks
	color paint.Color
	used  fx.Play
	fly   func(*layer.Stage, *flight) // nil if it looses nothing
	kick  float64                     // how far it jumps back in the hand
}

// styleOf goes by what a row does, so that a new one needs no art.
func styleOf(row *data.Arm) style {
	switch {
	case row.Behaviour == data.Lunge:
		return style{look: "dash", color: paint.Frost, used: dashPlay}
	case row.Behaviour == data.Mend:
		return style{look: "heal", color: paint.Leaf, used: mendPlay}
	case row.Behaviour == data.Cut:
		return style{look: "sword", color: paint.Frost, used: sweepPlay}
	case row.Behaviour == data.Throw:
		return style{look: "grenade", color: paint.Ember, fly: drawGrenade, kick: -14}
	case row.Blast > 0:
		return style{look: "rocket", color: paint.Ember, used: launchPlay, fly: drawRocket, kick: 12}
	case row.Count > 1:
		return style{look: "spread", color: paint.Ember, used: volleyPlay, fly: drawPellet, kick: 11}
	}
	return style{look: "shot", color: paint.Gold, used: muzzlePlay, fly: drawSpark, kick: 5}
}

func NewRack(a *atlas.Atlas, rules *data.Rules) Rack {
	rack := make(Rack, len(rules.Arms))
	for i := range rack {
		row := &rules.Arms[i]
		st := styleOf(row)
		sprite := func(kind string) *atlas.Sprite { return a.Sprite(kind+row.Look, kind+st.look) }
		rack[i] = arm{style: st, row: row, icon: sprite("icon/"), held: sprite("held/"), bolt: sprite("bolt/")}
	}
	return rack
}

// Dealt reports whether an EnemyHit came from an arm, and not from a power. The event leaves the
// other's ID at 0, so only the first arm is in doubt, and only where heroes have powers too. That arm
// is the dash, which hits nothing.
func Dealt(w *world.World, hit *world.Event) bool {
	return hit.Arm != 0 || w.Mode().Aimed() && !w.Mode().Loadout.Cards
}

// Dress gives the effect of an arm's event its play, colour and figures.
func (r Rack) Dress(s *layer.Stage, e *fx.Effect, event *world.Event) {
	a := &r[event.Arm]
	e.Color, e.Sprite, e.Arc, e.Strength = a.color, a.icon, paint.Radians(a.row.Arc), boldness(s, event.Seat)
	e.Aside = !allegiance.Watched(s, event.Seat)
	switch event.Kind {
	case world.ArmUsed:
		e.Play, e.From = a.used, e.Pos
		if a.row.Behaviour == data.Lunge {
			e.Color = allegiance.Color(s, event.Seat)
		} else if a.row.Behaviour != data.Mend && allegiance.Foe(s, event.Seat) {
			e.Color = s.Hostile
		}
	case world.ArmTaken:
		e.Play, e.Color, e.Strength = takePlay, paint.Gold, 1
	case world.EnemyHit:
		e.Play = fx.Hit
	case world.BoltEnded:
		if e.Play = impactPlay; event.Reach > 0 {
			const felt = 450 // beyond its rim
			e.Play, e.Strength, e.Aside = blastPlay, 1, false
			e.Shake *= paint.Ramp(e.Pos.Sub(s.Hero(s.Follow)).Len()-e.Reach, felt, 0)
		} else if allegiance.Foe(s, event.Seat) {
			e.Color = s.Hostile
		}
	}
}

// boldness never lets an arm vanish, since one aims by one's own and can be hit by a friend's.
func boldness(s *layer.Stage, id world.SeatID) float64 {
	if allegiance.Foe(s, id) {
		return 1
	}
	return 0.5 + 0.5*s.Opacity(id)
}
