package world

import (
	"altair/data/fixed"
	"altair/data/tilemap"
)

// Floor is the run's walls, or nil on open land.
func (w *World) Floor() *tilemap.Floor { return w.Rules.Maps[w.Run.Map].Floor }

// Move is where a body ends up after a step. Every body moves through it, so it is the one place
// that knows what is solid.
func (w *World) Move(from, step fixed.Vec) fixed.Vec {
	land := &w.Rules.Maps[w.Run.Map]
	if land.Floor != nil {
		return land.Floor.Slide(from, step)
	}
	edge := fixed.Num(land.Edge) * fixed.One
	to := fixed.Vec{X: from.X.Plus(step.X), Y: from.Y.Plus(step.Y)}
	return fixed.Vec{X: min(max(to.X, -edge), edge), Y: min(max(to.Y, -edge), edge)}
}

// Settle is the nearest place to this one where a body may stand.
func (w *World) Settle(place fixed.Vec) fixed.Vec { return w.Move(place, fixed.Vec{}) }

// InSight reports whether no wall stands between two places.
func (w *World) InSight(from, to fixed.Vec) bool { return w.Floor() == nil || w.Floor().Sees(from, to) }

// Way is the place to walk toward next, in order to reach a goal.
func (w *World) Way(from, goal fixed.Vec) fixed.Vec {
	if w.Floor() == nil {
		return goal
	}
	return w.Floor().Way(from, goal)
}

// Trace is where a line ends: at its end, the first wall, or the edge of open land.
func (w *World) Trace(from, to fixed.Vec) tilemap.Hit {
	if w.Floor() == nil {
		return tilemap.Hit{Pos: w.Settle(to)}
	}
	return w.Floor().Trace(from, to)
}
