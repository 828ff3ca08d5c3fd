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
	NoTarget Target = iota
	Foe
	Friend
)

// FindTarget is the first body that a seat's shot toward a place would meet, or one that stands at the
// place. It gives away none that a wall or the dark hides.
func FindTarget(v *view.View, seat world.SeatID, pos fixed.Vec) (target Target) {
	w, from := v.World, v.HeroPos(seat)
	id, _ := w.AimedWeaponInSlot(&w.Heroes[seat], data.ShootSlot)
	weapon, angle, targetRadius := &w.Rules.AimedWeapons[id], pos.Sub(from).Angle(), w.Rules.Duel.TargetRadius
	nearest := data.MaxValue
	if w.Run.Modifiers.Darkness {
		nearest = w.Rules.Duel.DarkSight
	}
	consider := func(body fixed.Vec, is Target) {
		if !body.IsNearSegment(from, angle, weapon.Reach, targetRadius+weapon.Radius) && !body.IsWithin(pos, targetRadius) {
			return
		}
		if distance := body.Sub(from).Len(); distance < nearest && w.HasLineOfSight(from, body) {
			nearest, target = distance, is
		}
	}
	for other := range (w.LivingSeats() &^ seat.AsSet()).All() {
		if w.AreOpponents(seat, other) {
			consider(v.HeroPos(other), Foe)
		} else {
			consider(v.HeroPos(other), Friend)
		}
	}
	for e := range VisibleEnemies(w) {
		consider(e.Pos, Foe)
	}
	return target
}

// VisibleEnemies yields the enemies that a player may be shown. Props are no threat, and what lurks must not
// be given away.
func VisibleEnemies(w *world.World) iter.Seq[*world.Enemy] {
	return func(yield func(*world.Enemy) bool) {
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Alive() && !e.Hidden && w.KindOf(e).Role != data.Prop && !yield(e) {
				return
			}
		}
	}
}
