package aimedweapon

import (
	"iter"

	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// hitbox is a hero or an enemy, where a shooter saw it.
type hitbox struct {
	hero   *world.Hero
	enemy  *world.Enemy
	pos    fixed.Vec
	step   fixed.Vec // its latest
	radius fixed.Num
}

// hitboxes is all that a seat's hits can affect. Other machines' heroes are taken back by so many ticks.
func hitboxes(w *world.World, by world.SeatID, lagTicks uint8) iter.Seq[hitbox] {
	return func(yield func(hitbox) bool) {
		if !w.TrySpendWork(len(w.Enemies) + len(w.Heroes)) {
			return
		}
		for id := range w.LivingSeats().All() {
			h, ago := &w.Heroes[id], fixed.Ticks(lagTicks)
			if w.Seats[id].Machine == w.Seats[by].Machine {
				ago = 0
			}
			pos := w.PastPos(h, ago)
			if combat.CanAffect(w, by, id) && !yield(hitbox{hero: h, pos: pos, step: pos.Sub(w.PastPos(h, ago+1)), radius: w.Rules.Duel.TargetRadius}) {
				return
			}
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.IsTangible() && !yield(hitbox{enemy: e, pos: e.Pos, radius: w.KindOf(e).Radius}) {
				return
			}
		}
	}
}

func (b *hitbox) isHero(id world.SeatID) bool { return b.hero != nil && b.hero.Seat == id }

func (b *hitbox) applyHit(w *world.World, hit *combat.AimedHit) {
	if b.hero != nil {
		combat.ApplyAimedHitToHero(w, b.hero, hit)
	} else {
		combat.ApplyAimedHitToEnemy(w, b.enemy, hit)
	}
}

// fractionBeforeContact is the share of a step that a round thing can take before it presses on the body.
func (b *hitbox) fractionBeforeContact(w *world.World, from, step fixed.Vec, radius fixed.Num) fixed.Num {
	fraction, meets := sweepCircle(from.Sub(b.pos), step, b.radius+radius)
	if meets && step.Dot(b.pos.Sub(from)) > 0 && w.HasLineOfSight(from.Add(step.Mul(fraction)), b.pos) {
		return fraction
	}
	return fixed.One
}

// sweepCircle is the share of a step at which a point, at an offset from a circle, first touches it.
func sweepCircle(offset, step fixed.Vec, radius fixed.Num) (fraction fixed.Num, meets bool) {
	if offset.IsWithin(fixed.Vec{}, radius) {
		return 0, true
	}
	length := step.Len()
	if length == 0 {
		return 0, false
	}
	ahead := fixed.Saturate(-offset.Dot(step) / int64(length))
	aside := fixed.Saturate(offset.Dot(step.RotateLeft()) / int64(length)).Abs()
	if ahead < 0 || aside > radius {
		return 0, false
	}
	travel := ahead - (radius - aside).Mul(radius+aside).Sqrt()
	return max(travel, 0).Div(length), travel <= length
}
