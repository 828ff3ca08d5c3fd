package hazard

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// spikeOffsets stand from back to front, as shares of the hazard's radius.
var spikeOffsets = [...]paint.Vec{{X: -0.3, Y: -0.4}, {X: 0.4, Y: -0.3}, {X: -0.65, Y: 0.2}, {X: 0, Y: 0.25}, {X: 0.65, Y: 0.35}, {X: -0.2, Y: 0.75}}

// drawSpikesWarning breaks the ground with their tips. It is light, since lines of them cross.
func drawSpikesWarning(dc *layer.Context, h instance) {
	h.fillOpacity *= 0.3
	drawCircleWarning(dc, h)
	dc.Floor.Puddle(h.pos, h.radius*h.age, h.seed.Float(0), paint.Black.Fade(0.4))
	for _, offset := range spikeOffsets {
		foot := h.pos.Add(offset.Mul(h.radius))
		dc.Floor.TaperedLine(paint.LineEnd{Pos: foot, Width: 7 * h.age, Color: paint.Gray}, paint.LineEnd{Pos: foot.Up(11 * h.age), Color: paint.Bone})
	}
}

func drawSpikes(dc *layer.Context, h instance) {
	const riseTicks, sinkTicks = 7, 8
	ticks, fade := h.age*h.duration, paint.Ramp((1-h.age)*h.duration, 0, sinkTicks)
	ground := paint.Circle(h.pos, h.radius)
	dc.Floor.Puddle(h.pos, h.radius, h.seed.Float(0), paint.Black.Fade(0.6*fade))
	dc.Danger.GradientRing(ground, h.radius/2, dc.DangerColor.Fade(0.2*fade), paint.Transparent)
	dc.Danger.Ring(ground, paint.ArtPixel, dc.DangerColor.Fade(fade))
	sprite := dc.Atlas.Sprite("effect/bone-spike")
	for i, offset := range spikeOffsets {
		risen := paint.Ramp(ticks-2*h.seed.Float(i), 0, riseTicks)
		height := (paint.EaseOut(risen) + 0.4*paint.Parabola(risen)) * fade
		pose := paint.Pose{
			Pos: h.pos.Add(offset.Mul(h.radius)), AnchorBottom: true, Frame: i + int(h.seed),
			Stretch: paint.XY(0, height-1), Skew: 0.35 * offset.X,
		}
		dc.Danger.Outline(sprite, pose, dc.DangerColor.Fade(0.7*fade))
		dc.Danger.Sprite(sprite, pose, paint.White)
	}
	dc.AddLight(h.pos, 3*h.radius, dc.DangerColor, 0.3*fade)
}
