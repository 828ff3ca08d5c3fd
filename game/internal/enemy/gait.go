package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// stride is the step that an enemy wants to take toward its target.
func stride(w *world.World, e *world.Enemy, target *world.Hero, speed fixed.Num) fixed.Vec {
	kind, way := w.KindOf(e), target.Pos.Sub(e.Pos)
	distance := way.Len()
	speed = min(speed, data.MostFigure)
	ahead := way.Ratio(int32(speed), int32(distance))
	switch {
	case distance < kind.Radius+w.Rules.Hero.Radius/2: // near enough to touch, so no need to stand on the hero
		return fixed.Vec{}
	case kind.Gait == data.Weave:
		swing := fixed.Share(int32(rhythm(w, e)), int32(kind.Period)).Step(kind.Sway).X
		return ahead.Add(ahead.Left().Mul(swing)).Resize(speed)
	case kind.Gait == data.Skirmish && distance < kind.KeepAway.Ratio(9, 10):
		return fixed.Vec{}.Sub(ahead)
	case kind.Gait == data.Skirmish && distance < kind.KeepAway:
		return fixed.Vec{}
	}
	return ahead
}

// knockback spends part of a shove on each tick, so that it reads as a recoil.
func knockback(e *world.Enemy) fixed.Vec {
	if e.Shove == (fixed.Vec{}) {
		return e.Shove
	}
	step := fixed.Vec{X: e.Shove.X / 4, Y: e.Shove.Y / 4}
	if e.Shove = e.Shove.Sub(step); step.Near(fixed.Vec{}, fixed.Half/2) {
		e.Shove = fixed.Vec{}
	}
	return step
}
