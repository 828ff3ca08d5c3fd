package world

import (
	"altair/data/fixed"
	"altair/data/tilemap"
)

// TileMap is the run's walls, or nil on open land.
func (w *World) TileMap() *tilemap.Map { return w.Rules.Maps[w.Run.Map].TileMap }

// MoveBody is where a body ends up after a step. All movement goes through it, so only it needs to know what is solid.
func (w *World) MoveBody(from, step fixed.Vec) fixed.Vec {
	gameMap := &w.Rules.Maps[w.Run.Map]
	if gameMap.TileMap != nil {
		return gameMap.TileMap.MoveAndSlide(from, step)
	}
	edge := fixed.Num(gameMap.Edge) * fixed.One
	to := fixed.Vec{X: from.X.AddSat(step.X), Y: from.Y.AddSat(step.Y)}
	return fixed.Vec{X: min(max(to.X, -edge), edge), Y: min(max(to.Y, -edge), edge)}
}

func (w *World) NearestFreePos(pos fixed.Vec) fixed.Vec { return w.MoveBody(pos, fixed.Vec{}) }

func (w *World) HasLineOfSight(from, to fixed.Vec) bool {
	return w.TileMap() == nil || w.TileMap().HasLineOfSight(from, to)
}

func (w *World) NextWaypoint(from, goal fixed.Vec) fixed.Vec {
	if w.TileMap() == nil {
		return goal
	}
	return w.TileMap().NextWaypoint(from, goal)
}

// Raycast is where a line ends: at its end, the first wall, or the edge of open land.
func (w *World) Raycast(from, to fixed.Vec) tilemap.Hit {
	if w.TileMap() == nil {
		return tilemap.Hit{Pos: w.NearestFreePos(to)}
	}
	return w.TileMap().Raycast(from, to)
}
