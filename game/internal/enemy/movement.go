package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// stepTowardTarget is the step that an enemy wants to take toward its target.
func stepTowardTarget(w *world.World, e *world.Enemy, target *world.Hero, speed fixed.Num) fixed.Vec {
	kind, offset := w.KindOf(e), target.Pos.Sub(e.Pos)
	distance := offset.Len()
	speed = min(speed, data.MaxValue)
	ahead := offset.MulDiv(int32(speed), int32(distance))
	switch {
	case distance < kind.Radius+w.Rules.Hero.Radius/2: // near enough to touch, so no need to stand on the hero
		return fixed.Vec{}
	case kind.Movement == data.Weave:
		swing := fixed.TurnFraction(int32(offsetClock(w, e)), int32(kind.Period)).Vec(kind.Sway).X
		return ahead.Add(ahead.RotateLeft().Mul(swing)).WithLen(speed)
	case kind.Movement == data.Skirmish && distance < kind.KeepAway.MulDiv(9, 10):
		return fixed.Vec{}.Sub(ahead)
	case kind.Movement == data.Skirmish && distance < kind.KeepAway:
		return fixed.Vec{}
	}
	return ahead
}

// consumeKnockback spends part of a shove on each tick, so that it reads as a recoil.
func consumeKnockback(e *world.Enemy) fixed.Vec {
	if e.Knockback == (fixed.Vec{}) {
		return e.Knockback
	}
	step := fixed.Vec{X: e.Knockback.X / 4, Y: e.Knockback.Y / 4}
	if e.Knockback = e.Knockback.Sub(step); step.IsWithin(fixed.Vec{}, fixed.Half/2) {
		e.Knockback = fixed.Vec{}
	}
	return step
}
