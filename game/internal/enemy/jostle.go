package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	mostPush = 4 * fixed.One // a tick
	// At a firm push from ahead an enemy stops pressing on, and once jammed it stops sliding too.
	firm, jammed   = fixed.Half, 2 * fixed.One
	mostNeighbours = world.MostJostlers - 1
)

// jostle adds the push of an enemy's neighbours to its step. It slides along those in its way
// instead of pressing into them, or the back of a crowd would crush the front.
func jostle(w *world.World, e *world.Enemy, step fixed.Vec) fixed.Vec {
	push, wall := feelCrowd(w, e, step)
	if resistance := wall.RoughLen(); resistance > 0 {
		back := wall.Ratio(int32(fixed.One), int32(resistance))
		pressing := fixed.Saturate(-step.Dot(back) / int64(fixed.One))
		step = step.Add(back.Mul(pressing.Ratio(int32(min(resistance, firm)), int32(firm))))
		step = step.Ratio(int32(max(jammed-resistance, 0)), int32(jammed))
	}
	if strength := push.RoughLen(); strength > mostPush {
		push = push.Ratio(int32(mostPush), int32(strength))
	}
	return step.Add(push)
}

// feelCrowd sums the pushes of all who overlap an enemy, and of those among them who block its step.
func feelCrowd(w *world.World, e *world.Enemy, step fixed.Vec) (push, wall fixed.Vec) {
	kind, felt := w.KindOf(e), 0
	var crowd world.Crowd
	w.Gather(&crowd, kind, e.Pos)
	for _, other := range crowd.Bodies() {
		if &w.Enemies[other.Index] == e {
			continue
		}
		away := separation(e, e.Pos.Sub(other.Pos), kind.Radius+other.Radius)
		blocks := fixed.Num(world.Flag(away.Dot(step) < 0)) // a branch would be a coin toss
		push, wall = push.Add(away), wall.Add(fixed.Vec{X: away.X * blocks, Y: away.Y * blocks})
		if felt++; felt == mostNeighbours {
			break
		}
	}
	return push, wall
}

// separation undoes part of an overlap. The neighbour undoes as much.
func separation(e *world.Enemy, apart fixed.Vec, spacing fixed.Num) fixed.Vec {
	distance := apart.RoughLen()
	if distance == 0 {
		return fixed.Angle(e.ID * 40503).Step(fixed.One) // a direction of its own
	}
	return apart.Ratio(int32(max(spacing-distance, 0)), 3*int32(distance))
}
