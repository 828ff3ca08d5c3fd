package enemy

import (
	"altair/data/fixed"
	"altair/game/world"
)

const (
	maxPush = 4 * fixed.One // a tick
	// At a firm push from ahead an enemy stops pressing on, and once jammed it stops sliding too.
	blockingPush, jammingPush = fixed.Half, 2 * fixed.One
	maxNeighbours             = world.MaxNeighbors - 1
)

// applySeparation adds the push of an enemy's neighbours to its step. It slides along those in its way
// instead of pressing into them, or the back of a crowd would crush the front.
func applySeparation(w *world.World, e *world.Enemy, step fixed.Vec) fixed.Vec {
	push, wall := sumNeighbourPushes(w, e, step)
	if resistance := wall.ApproxLen(); resistance > 0 {
		back := wall.MulDiv(int32(fixed.One), int32(resistance))
		pressing := fixed.Saturate(-step.Dot(back) / int64(fixed.One))
		step = step.Add(back.Mul(pressing.MulDiv(int32(min(resistance, blockingPush)), int32(blockingPush))))
		step = step.MulDiv(int32(max(jammingPush-resistance, 0)), int32(jammingPush))
	}
	if strength := push.ApproxLen(); strength > maxPush {
		push = push.MulDiv(int32(maxPush), int32(strength))
	}
	return step.Add(push)
}

// sumNeighbourPushes sums the pushes of all who overlap an enemy, and of those among them who block its step.
func sumNeighbourPushes(w *world.World, e *world.Enemy, step fixed.Vec) (push, wall fixed.Vec) {
	kind, neighbours := w.KindOf(e), 0
	var crowd world.Neighbors
	w.FindNeighbors(&crowd, kind, e.Pos)
	for _, other := range crowd.Bodies() {
		if &w.Enemies[other.Index] == e {
			continue
		}
		away := separationPush(e, e.Pos.Sub(other.Pos), kind.Radius+other.Radius)
		blocks := fixed.Num(world.BoolToByte(away.Dot(step) < 0)) // a branch would be a coin toss
		push, wall = push.Add(away), wall.Add(fixed.Vec{X: away.X * blocks, Y: away.Y * blocks})
		if neighbours++; neighbours == maxNeighbours {
			break
		}
	}
	return push, wall
}

// separationPush undoes part of an overlap. The neighbour undoes as much.
func separationPush(e *world.Enemy, apart fixed.Vec, spacing fixed.Num) fixed.Vec {
	distance := apart.ApproxLen()
	if distance == 0 {
		return fixed.Angle(e.ID * 40503).Vec(fixed.One) // a direction of its own
	}
	return apart.MulDiv(int32(max(spacing-distance, 0)), 3*int32(distance))
}
