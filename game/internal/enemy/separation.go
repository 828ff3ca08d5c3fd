package enemy

import (
	"math"

	"altair/data/fixed"
	"altair/game/world"
)

const (
	maxPush = 4 * fixed.One // per tick
	// At blockingPush an enemy stops pressing forward, and at jammingPush it stops sliding too.
	blockingPush, jammingPush = fixed.Half, 2 * fixed.One
	maxNeighbors              = world.MaxNeighbors - 1
)

// isSteeringTick is true on every third tick. Finding the way and the neighbours are the largest costs of a tick, so an enemy reuses
// its answers in between.
func isSteeringTick(w *world.World, e *world.Enemy) bool {
	return (uint32(w.Run.Clock)+uint32(e.ID))%3 == 0
}

// applySeparation adjusts an enemy's step for its neighbours.
func applySeparation(w *world.World, e *world.Enemy, step fixed.Vec) fixed.Vec {
	const unit = fixed.One / 16
	if isSteeringTick(w, e) {
		change := separatedStep(w, e, step).Sub(step)
		pack := func(n fixed.Num) uint8 { return uint8(min(max(n/unit, math.MinInt8), math.MaxInt8)) }
		e.Separation = [2]uint8{pack(change.X), pack(change.Y)}
		return step.Add(change)
	}
	return step.Add(fixed.Vec{X: fixed.Num(int8(e.Separation[0])) * unit, Y: fixed.Num(int8(e.Separation[1])) * unit})
}

// separatedStep adds the push of an enemy's neighbours to its step. It slides along those in its way
// instead of pressing into them, or the back of a crowd would crush the front.
func separatedStep(w *world.World, e *world.Enemy, step fixed.Vec) fixed.Vec {
	push, blocking := sumNeighborPushes(w, e, step)
	if resistance := blocking.ApproxLen(); resistance > 0 {
		back := blocking.MulDiv(int32(fixed.One), int32(resistance))
		pressing := fixed.Saturate(-step.Dot(back) / int64(fixed.One))
		step = step.Add(back.Mul(pressing.MulDiv(int32(min(resistance, blockingPush)), int32(blockingPush))))
		step = step.MulDiv(int32(max(jammingPush-resistance, 0)), int32(jammingPush))
	}
	push = fixed.Vec{X: push.X / 2, Y: push.Y / 2} // in three ticks, two neighbours then just undo their overlap
	if strength := push.ApproxLen(); strength > maxPush {
		push = push.MulDiv(int32(maxPush), int32(strength))
	}
	return step.Add(push)
}

// sumNeighborPushes sums the pushes of all bodies that overlap an enemy, and of those among them that block its step.
func sumNeighborPushes(w *world.World, e *world.Enemy, step fixed.Vec) (push, blocking fixed.Vec) {
	radius, neighbors := w.RadiusOf(e), 0
	var crowd world.NeighborList
	w.FindNeighbors(&crowd, e)
	for _, other := range crowd.Bodies() {
		if &w.Enemies[other.Index] == e {
			continue
		}
		away := separationPush(e, e.Pos.Sub(other.Pos), radius+other.Radius)
		blocks := fixed.Num(world.BoolToByte(away.Dot(step) < 0)) // a branch here would be mispredicted half the time
		push, blocking = push.Add(away), blocking.Add(fixed.Vec{X: away.X * blocks, Y: away.Y * blocks})
		if neighbors++; neighbors == maxNeighbors {
			break
		}
	}
	return push, blocking
}

// separationPush resolves part of an overlap. The neighbour moves by the same amount.
func separationPush(e *world.Enemy, apart fixed.Vec, spacing fixed.Num) fixed.Vec {
	distance := apart.ApproxLen()
	if distance == 0 {
		return fixed.Angle(e.ID * 40503).Vec(fixed.One) // an arbitrary direction that differs by enemy
	}
	return apart.MulDiv(int32(max(spacing-distance, 0)), 3*int32(distance))
}
