package world

import (
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/data/tilemap"
)

// A map has walls, which stop bodies, shots and sight, or a stage's terrain, which stops only bodies.

// TileMap is the run's walls, or nil on open land.
func (w *World) TileMap() *tilemap.Map { return w.Rules.Maps[w.Run.Map].TileMap }

// MoveBody is where a body ends up after a step. All movement goes through it, so only it needs to know what is solid.
func (w *World) MoveBody(from, step fixed.Vec) fixed.Vec {
	if walls := w.TileMap(); walls != nil {
		return walls.MoveAndSlide(from, step)
	}
	// Sliding round terrain can turn a long step outward, so the edge applies again.
	return w.clampToEdge(w.Terrain().MoveAndSlide(from, w.clampToEdge(from, step).Sub(from)), fixed.Vec{})
}

// MoveFlier is MoveBody for something that crosses terrain.
func (w *World) MoveFlier(from, step fixed.Vec) fixed.Vec {
	if walls := w.TileMap(); walls != nil {
		return walls.MoveAndSlide(from, step)
	}
	return w.clampToEdge(from, step)
}

// MoveEnemy is MoveBody or MoveFlier, by the enemy's kind.
func (w *World) MoveEnemy(e *Enemy, step fixed.Vec) fixed.Vec {
	if w.KindOf(e).CrossesTerrain() || w.IsAirborne(e) {
		return w.MoveFlier(e.Pos, step)
	}
	return w.MoveBody(e.Pos, step)
}

func (w *World) clampToEdge(from, step fixed.Vec) fixed.Vec {
	edge := fixed.Num(w.Rules.Maps[w.Run.Map].Edge) * fixed.One
	return fixed.Vec{X: min(max(from.X.AddSat(step.X), -edge), edge), Y: min(max(from.Y.AddSat(step.Y), -edge), edge)}
}

// PlaceNear is a free position at about an offset from another. It jumps over terrain, but not over walls.
func (w *World) PlaceNear(from, offset fixed.Vec) fixed.Vec {
	if walls := w.TileMap(); walls != nil {
		return walls.MoveAndSlide(from, offset)
	}
	return w.clampToEdge(w.Terrain().NearestFreePos(w.clampToEdge(from, offset)), fixed.Vec{})
}

func (w *World) NearestFreePos(pos fixed.Vec) fixed.Vec { return w.PlaceNear(pos, fixed.Vec{}) }

// NearestReachablePos is NearestFreePos on the heroes' side of the fence.
func (w *World) NearestReachablePos(pos fixed.Vec) fixed.Vec {
	if fence := &w.Run.Fence; fence.IsUp() {
		return fence.Area.Clamp(pos, terrain.BodyRadius)
	}
	return w.NearestFreePos(pos)
}

func (w *World) HasLineOfSight(from, to fixed.Vec) bool {
	return w.TileMap() == nil || w.TileMap().HasLineOfSight(from, to)
}

// NextWaypoint leads round walls, and ignores terrain.
func (w *World) NextWaypoint(from, goal fixed.Vec) fixed.Vec {
	if w.TileMap() == nil {
		return goal
	}
	return w.TileMap().NextWaypoint(from, goal)
}

// WaypointToHero leads round terrain. It is the hero's position where a body should head straight for it. Like WaypointToGoal, it
// writes to a cache in the world, so only the world's owner may call it.
func (w *World) WaypointToHero(from fixed.Vec, h *Hero) fixed.Vec {
	return w.heroFields[h.Seat].NextWaypoint(w.Terrain(), from, h.Pos)
}

// WaypointToGoal is for any other free position within 30 tiles. Each change of goal costs some microseconds.
func (w *World) WaypointToGoal(from, goal fixed.Vec) fixed.Vec {
	return w.goalField.NextWaypoint(w.Terrain(), from, goal)
}

// Raycast is where a line ends: at its end, the first wall, or the edge of open land.
func (w *World) Raycast(from, to fixed.Vec) tilemap.Hit {
	if w.TileMap() == nil {
		return tilemap.Hit{Pos: w.clampToEdge(to, fixed.Vec{})}
	}
	return w.TileMap().Raycast(from, to)
}
