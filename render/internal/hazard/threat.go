package hazard

import (
	"altair/data"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// threat is a world.Hazard as it is at this moment, ready to be drawn.
type threat struct {
	attack                            data.AttackID
	at                                paint.Vec
	heading, radius, reach, arc, turn float64
	age                               float64     // of the telegraph or the blow, from 0 to 1
	span                              float64     // of the blow, in ticks
	boldness                          float64     // of its edges
	density                           float64     // of what fills them
	urgent                            bool        // it is a boss's, or will hit this screen's hero
	color                             paint.Color // the palette's for danger
	seed                              paint.Seed
}

// standing rises to 1 as a lasting blow begins, and falls back in its last ticks.
func (t *threat) standing() float64 {
	const riseTicks, sinkTicks = 6, 10
	return min(paint.Ramp(t.age*t.span, -2, riseTicks), paint.Ramp((1-t.age)*t.span, -2, sinkTicks))
}

func (t *threat) circle() paint.Arc { return paint.Circle(t.at, t.radius) }

// rim marks the ground that a blow is harming.
func (t *threat) rim(s *layer.Stage, opacity float64) {
	s.Danger.Ring(t.circle(), paint.ArtPixel, s.Hostile.Fade(opacity))
}

// effect lends a blow the parts that effects are made of.
func (t *threat) effect(color paint.Color) *fx.Effect {
	return &fx.Effect{Pos: t.at, Heading: t.heading, Reach: t.reach, Color: color, Strength: 1, Seed: t.seed, Age: 0.95 * t.age}
}
