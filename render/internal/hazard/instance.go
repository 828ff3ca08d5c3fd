package hazard

import (
	"altair/data"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// instance is a world.Hazard as it is at this moment, ready to be drawn.
type instance struct {
	attack                            data.AttackID
	pos                               paint.Vec
	heading, radius, reach, arc, turn float64
	age                               float64     // of the telegraph or the blow, from 0 to 1
	duration                          float64     // of the blow, in ticks
	edgeOpacity                       float64     // of its edges
	fillOpacity                       float64     // of what fills them
	urgent                            bool        // it is a boss's, or will hit this screen's hero
	color                             paint.Color // the palette's for danger
	seed                              paint.Seed
}

// fadeInOut rises to 1 as a lasting blow begins, and falls back in its last ticks.
func (h *instance) fadeInOut() float64 {
	const riseTicks, sinkTicks = 6, 10
	return min(paint.Ramp(h.age*h.duration, -2, riseTicks), paint.Ramp((1-h.age)*h.duration, -2, sinkTicks))
}

func (h *instance) circle() paint.Arc { return paint.Circle(h.pos, h.radius) }

// drawOutline marks the ground that a blow is harming.
func (h *instance) drawOutline(dc *layer.Context, opacity float64) {
	dc.Danger.Ring(h.circle(), paint.ArtPixel, dc.DangerColor.Fade(opacity))
}

// asEffect lends a blow the parts that effects are made of.
func (h *instance) asEffect(color paint.Color) *fx.Effect {
	return &fx.Effect{Pos: h.pos, Heading: h.heading, Reach: h.reach, Color: color, Opacity: 1, Seed: h.seed, Age: 0.95 * h.age}
}
