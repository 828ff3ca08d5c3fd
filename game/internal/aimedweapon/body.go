package aimedweapon

import (
	"iter"

	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// body is a hero or an enemy, where a shooter saw it.
type body struct {
	hero   *world.Hero
	enemy  *world.Enemy
	pos    fixed.Vec
	step   fixed.Vec // its latest
	radius fixed.Num
}

// bodies is all that a seat's hits can affect. Other machines' heroes are taken back by so many ticks.
func bodies(w *world.World, by world.SeatID, behind uint8) iter.Seq[body] {
	return func(yield func(body) bool) {
		if !w.Afford(len(w.Enemies) + len(w.Heroes)) {
			return
		}
		for id := range w.Living().All() {
			h, ago := &w.Heroes[id], fixed.Ticks(behind)
			if w.Seats[id].Machine == w.Seats[by].Machine {
				ago = 0
			}
			pos := w.Stood(h, ago)
			if combat.Affects(w, by, id) && !yield(body{hero: h, pos: pos, step: pos.Sub(w.Stood(h, ago+1)), radius: w.Rules.Duel.TargetRadius}) {
				return
			}
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Tangible() && !yield(body{enemy: e, pos: e.Pos, radius: w.KindOf(e).Radius}) {
				return
			}
		}
	}
}

func (b *body) is(id world.SeatID) bool { return b.hero != nil && b.hero.Seat == id }

func (b *body) take(w *world.World, hit *combat.Hit) {
	if b.hero != nil {
		combat.HitHero(w, b.hero, hit)
	} else {
		combat.HitEnemy(w, b.enemy, hit)
	}
}

// blocks is the share of a step that a round thing can take before it presses on the body.
func (b *body) blocks(w *world.World, from, step fixed.Vec, radius fixed.Num) fixed.Num {
	share, meets := contact(from.Sub(b.pos), step, b.radius+radius)
	if meets && step.Dot(b.pos.Sub(from)) > 0 && w.InSight(from.Add(step.Mul(share)), b.pos) {
		return share
	}
	return fixed.One
}

// contact is the share of a step at which a point, at an offset from a circle, first touches it.
func contact(offset, step fixed.Vec, radius fixed.Num) (share fixed.Num, meets bool) {
	if offset.Near(fixed.Vec{}, radius) {
		return 0, true
	}
	length := step.Len()
	if length == 0 {
		return 0, false
	}
	ahead := fixed.Saturate(-offset.Dot(step) / int64(length))
	aside := fixed.Saturate(offset.Dot(step.Left()) / int64(length)).Abs()
	if ahead < 0 || aside > radius {
		return 0, false
	}
	travel := ahead - (radius - aside).Mul(radius+aside).Root()
	return max(travel, 0).Div(length), travel <= length
}
