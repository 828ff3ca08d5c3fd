package aiming

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
)

// Target is what the reticle has found.
type Target uint8

const (
	Nothing Target = iota
	Foe
	Friend
)

// TargetOf is the first body that a seat's shot toward a place would meet, or one that stands at the
// place. It gives away none that a wall or the dark hides.
func TargetOf(v *view.View, seat world.SeatID, place fixed.Vec) (target Target) {
	w, from := v.World, v.HeroPos(seat)
	id, _ := w.ArmIn(&w.Heroes[seat], data.ShootSlot)
	arm, way, girth := &w.Rules.Arms[id], place.Sub(from).Angle(), w.Rules.Duel.TargetRadius
	nearest := data.MostFigure
	if w.Run.Modifiers.Darkness {
		nearest = w.Rules.Duel.DarkSight
	}
	consider := func(body fixed.Vec, is Target) {
		if !body.NearSegment(from, way, arm.Reach, girth+arm.Radius) && !body.Near(place, girth) {
			return
		}
		if distance := body.Sub(from).Len(); distance < nearest && w.InSight(from, body) {
			nearest, target = distance, is
		}
	}
	for other := range (w.Living() &^ seat.Only()).All() {
		if w.Foes(seat, other) {
			consider(v.HeroPos(other), Foe)
		} else {
			consider(v.HeroPos(other), Friend)
		}
	}
	for e := range Threats(w) {
		consider(e.Pos, Foe)
	}
	return target
}

// Threats yields the enemies that a player may be shown. Props are no threat, and what lurks must not
// be given away.
func Threats(w *world.World) iter.Seq[*world.Enemy] {
	return func(yield func(*world.Enemy) bool) {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Alive() && !e.Unseen && w.KindOf(e).Role != data.Prop && !yield(e) {
				return
			}
		}
	}
}
