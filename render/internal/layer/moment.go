package layer

import (
	"math"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

// Hero is where a hero is drawn.
func (s *Stage) Hero(id world.SeatID) paint.Vec { return paint.At(s.HeroPos(id)) }

// Enemy is where an enemy is drawn.
func (s *Stage) Enemy(e *world.Enemy) paint.Vec {
	if was := s.Previous.Enemy(e.ID); was != nil {
		return paint.At(s.Between(was.Pos, e.Pos))
	}
	return paint.At(e.Pos)
}

// Heading is Between for a direction, in radians. A sharp turn is a bounce, and is not eased.
func (s *Stage) Heading(previous, current fixed.Angle) float64 {
	turned := math.Remainder(current.Radians()-previous.Radians(), paint.Turn)
	if math.Abs(turned) > paint.Turn/8 {
		return current.Radians()
	}
	return current.Radians() - turned*(1-s.Blend.Float())
}

// Length is Between for a size.
func (s *Stage) Length(previous, current fixed.Num) float64 {
	return (previous + (current - previous).Mul(s.Blend)).Float()
}

// behind is how many game ticks this moment lies before the world's.
func (s *Stage) behind() float64 {
	return (1 - s.Blend.Float()) * float64(min(max(s.World.Run.Clock-s.Previous.Run.Clock, 0), s.World.Pace()))
}

// Seconds is what a count of game ticks in the world comes to at this moment.
func (s *Stage) Seconds(count fixed.Ticks) float64 {
	return (float64(count) - s.behind()) / float64(fixed.Second)
}

// Clock is the run's time in seconds, which stops in a pause.
func (s *Stage) Clock() float64 { return s.Seconds(s.World.Run.Clock) }

// Progress is how far a countdown has come, from 0 to 1.
func (s *Stage) Progress(left, span fixed.Ticks) float64 {
	return paint.Clamp(1 - (float64(left)+s.behind())/float64(max(span, 1)))
}
