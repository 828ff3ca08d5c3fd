package layer

import (
	"math"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

// HeroDrawPos is where a hero is drawn.
func (dc *Context) HeroDrawPos(id world.SeatID) paint.Vec { return paint.FromFixed(dc.HeroPos(id)) }

// EnemyDrawPos is where an enemy is drawn.
func (dc *Context) EnemyDrawPos(e *world.Enemy) paint.Vec {
	if previousEnemy := dc.Previous.Enemy(e.ID); previousEnemy != nil {
		return paint.FromFixed(dc.Interpolate(previousEnemy.Pos, e.Pos))
	}
	return paint.FromFixed(e.Pos)
}

// LerpAngle is Between for a direction, in radians. A sharp turn is a bounce, and is not eased.
func (dc *Context) LerpAngle(previous, current fixed.Angle) float64 {
	turned := math.Remainder(current.Radians()-previous.Radians(), paint.FullTurn)
	if math.Abs(turned) > paint.FullTurn/8 {
		return current.Radians()
	}
	return current.Radians() - turned*(1-dc.Blend.Float())
}

// LerpLength is Between for a size.
func (dc *Context) LerpLength(previous, current fixed.Num) float64 {
	return (previous + (current - previous).Mul(dc.Blend)).Float()
}

// interpolationLag is how many game ticks this moment lies before the world's.
func (dc *Context) interpolationLag() float64 {
	return (1 - dc.Blend.Float()) * float64(min(max(dc.World.Run.Clock-dc.Previous.Run.Clock, 0), dc.World.TicksPerFrame()))
}

// TicksToSeconds is what a count of game ticks in the world comes to at this moment.
func (dc *Context) TicksToSeconds(count fixed.Ticks) float64 {
	return (float64(count) - dc.interpolationLag()) / float64(fixed.Second)
}

// RunSeconds is the run's time in seconds, which stops in a pause.
func (dc *Context) RunSeconds() float64 { return dc.TicksToSeconds(dc.World.Run.Clock) }

// TimerProgress is how far a countdown has come, from 0 to 1.
func (dc *Context) TimerProgress(remaining, duration fixed.Ticks) float64 {
	return paint.Clamp01(1 - (float64(remaining)+dc.interpolationLag())/float64(max(duration, 1)))
}
