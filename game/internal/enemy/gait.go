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

// jostle adds the push of an enemy's neighbours to its step. An enemy also stops pressing into
// those ahead of it, or the back of a crowd would crush the front.
func jostle(w *world.World, e *world.Enemy, step fixed.Vec) fixed.Vec {
	const (
		mostInRow = 12 // neighbours examined in a row of the grid, which keeps a dense crowd linear
		mostPush  = 4 * fixed.One
	)
	kind := w.KindOf(e)
	if kind.Ethereal {
		return step
	}
	var push fixed.Vec
	for bodies := range w.BodiesAround(e.Pos, 2*kind.Radius) {
		for i := range min(len(bodies), mostInRow) {
			other := &bodies[i]
			if spacing := kind.Radius + other.Radius; e.Pos.Near(other.Pos, spacing) && other.Solid && &w.Enemies[other.Index] != e {
				push = push.Add(separation(e, e.Pos.Sub(other.Pos), spacing))
			}
		}
	}
	if push == (fixed.Vec{}) {
		return step
	}
	strength := push.RoughLen()
	if push.Dot(step) < 0 {
		step = step.Ratio(int32(max(mostPush-strength, 0)), int32(mostPush))
	}
	return step.Add(push.Ratio(int32(min(strength, mostPush)), int32(strength)))
}

// separation undoes part of an overlap. The neighbour undoes as much.
func separation(e *world.Enemy, apart fixed.Vec, spacing fixed.Num) fixed.Vec {
	distance := apart.RoughLen()
	if distance == 0 {
		return fixed.Angle(e.ID * 40503).Step(fixed.One) // a direction of its own
	}
	return apart.Ratio(int32(max(spacing-distance, 0)), 3*int32(distance))
}

// knockback spends part of a shove on each tick, so that it reads as a recoil.
func knockback(e *world.Enemy) fixed.Vec {
	step := fixed.Vec{X: e.Shove.X / 4, Y: e.Shove.Y / 4}
	if e.Shove = e.Shove.Sub(step); step.Near(fixed.Vec{}, fixed.Half/2) {
		e.Shove = fixed.Vec{}
	}
	return step
}
