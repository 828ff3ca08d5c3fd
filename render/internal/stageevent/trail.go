package stageevent

import (
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/internal/paint"
)

// In world pixels.
const (
	trailStep    = 10
	trailStart   = 50
	trailLength  = 400
	trailSpacing = 56
)

// Trails caches the way to each event's goal. The world's own flow fields belong to the goroutine that steps it.
type Trails [world.MaxActiveStageEvents]terrain.FlowField

// traceWay walks round terrain as a cart does, and appends a point for each step until it arrives or the slice is full.
func traceWay(points []paint.Vec, field *terrain.FlowField, land terrain.Terrain, pos, goal fixed.Vec) []paint.Vec {
	const step = trailStep * fixed.One
	for len(points) < cap(points) && !pos.IsWithin(goal, step) {
		points = append(points, paint.FromFixed(pos))
		next := land.MoveAndSlide(pos, field.NextWaypoint(land, pos, goal).Sub(pos).WithLen(step))
		if next.IsWithin(pos, step/4) { // it has met a corner head on
			next = pos.Add(terrain.CellOf(pos).Center().Sub(pos).WithLen(step))
		}
		pos = next
	}
	return points
}

// drawTrail runs chevrons along the way to a goal, and fades them out well before the edge of the view. The start is drawn at
// drawnFrom, which is between two ticks.
func (d *drawing) drawTrail(field *terrain.FlowField, from, goal fixed.Vec, drawnFrom paint.Vec) {
	const bend = 2 // a chevron points from this many steps behind it to as many ahead, which rounds off corners
	var buffer [(trailStart + trailLength) / trailStep]paint.Vec
	way, shift := traceWay(buffer[:0], field, d.World.Terrain(), from, goal), drawnFrom.Sub(paint.FromFixed(from))
	length, sprite := float64(len(way)*trailStep-trailStart), d.Atlas.Sprite("event/chevron")
	for along := trailStart + trailSpacing*paint.Fract(d.state.Clock); along < length; along += trailSpacing {
		i, between := int(along/trailStep), paint.Fract(along/trailStep)
		pose := paint.Pose{Pos: way[i].Lerp(way[i+1], between).Add(shift), Angle: way[i+bend].Sub(way[i-bend]).Angle()}
		opacity := paint.Ramp(along, trailStart, trailStart+30) * paint.Ramp(along, length, length-140)
		d.Danger.Sprite(sprite, pose, d.state.Color.Mix(paint.White, 0.4).Fade(opacity))
	}
}
