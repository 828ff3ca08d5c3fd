package hazard

import (
	"altair/assets"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Pools lie on the floor, under the creatures. Only their rims show through a crowd.

var (
	plagueColor = paint.FromRGBA(assets.Moss[3]).Mix(paint.Orange, 0.2)
	voidColor   = paint.FromRGBA(assets.Arcane[0])
)

// randomParticle is the i-th of some places in the hazard, each of which lasts one cycle.
func (h *instance) randomParticle(i int, cycles float64) (pos paint.Vec, age float64) {
	cycles += h.seed.Float(i)
	seed := h.seed.Derive(i).Derive(int(cycles))
	return h.pos.AddPolar(seed.Float(0)*paint.FullTurn, h.radius*(0.15+0.65*seed.Float(1))), paint.Fract(cycles)
}

// drawParticles plays a sprite's frames once in each of so many places.
func (h *instance) drawParticles(dc *layer.Context, canvas *paint.Canvas, name string, count int, zoom float64, color paint.Color) {
	sprite := dc.Atlas.Sprite(name)
	for i := range count {
		pos, age := h.randomParticle(i, 0.8*dc.RunSeconds())
		canvas.Sprite(sprite, paint.Pose{Pos: pos.Up(8 * zoom * age), Frame: paint.FrameAt(sprite, age), Stretch: paint.UniformStretch(zoom)}, color)
	}
}

// drawMergedOutline is the rim of a pool, but for where it runs through others of its kind: many are one lake.
func (h *instance) drawMergedOutline(dc *layer.Context, opacity float64) {
	const segments = 48
	var overlapped [segments]bool
	for i := range dc.World.Hazards {
		other := &dc.World.Hazards[i]
		if other.Attack != h.attack || other.Delay > 0 || paint.FromFixed(other.Pos).Sub(h.pos).Len() > 2*h.radius {
			continue
		}
		for j := range overlapped {
			overlapped[j] = overlapped[j] || h.pos.AddPolar((float64(j)+0.5)/segments*paint.FullTurn, h.radius).Sub(paint.FromFixed(other.Pos)).Len() < h.radius-3
		}
	}
	for j := range overlapped {
		if !overlapped[j] {
			segment := paint.Arc{Center: h.pos, Radius: h.radius, Start: float64(j) / segments * paint.FullTurn, Sweep: paint.FullTurn / segments}
			dc.Danger.Ring(segment, 3, dc.DangerColor.Fade(opacity))
		}
	}
}

func drawPlagueWarning(dc *layer.Context, h instance) {
	dc.Floor.Puddle(h.pos, h.radius*h.age, h.seed.Float(0), plagueColor.Fade(0.25))
	dc.Danger.DashedCircle(h.pos, h.radius, h.seed.Float(0), 4+int(h.radius/6), h.warningColor(0.9))
}

func drawPlagueDrip(dc *layer.Context, h instance) {
	fade := h.fadeInOut()
	dc.Floor.Puddle(h.pos, h.radius-2, h.seed.Float(0)+0.3*dc.RunSeconds(), plagueColor.Fade(0.55*fade))
	h.drawParticles(dc, dc.Floor, "effect/bubble", 2, 1, paint.Green.Fade(fade))
	h.drawOutline(dc, fade*(0.3+0.5*h.edgeOpacity))
}

func drawPlagueCloud(dc *layer.Context, h instance) {
	fade := h.fadeInOut()
	dc.Floor.Puddle(h.pos, h.radius-2, h.seed.Float(0)+0.3*dc.RunSeconds(), plagueColor.Fade(0.28*fade))
	h.drawParticles(dc, dc.Air, "effect/puff", 16, 1.5, paint.Green.Fade(0.35*fade))
	h.drawParticles(dc, dc.Floor, "effect/bubble", 14, 1, paint.Green.Fade(0.7*fade))
	h.drawMergedOutline(dc, fade*(0.5+0.5*h.edgeOpacity))
}

func drawVoidZoneWarning(dc *layer.Context, h instance) {
	dc.Floor.Puddle(h.pos, h.radius*h.age*h.age, h.seed.Float(0)+dc.RunSeconds(), paint.Black.Fade(0.7))
	h.fillOpacity *= 0.5
	drawCircleWarning(dc, h)
}

// drawVoidZone opens a hole in the ground, out of which eyes look.
func drawVoidZone(dc *layer.Context, h instance) {
	fade := h.fadeInOut()
	dc.Floor.Puddle(h.pos, h.radius-2, h.seed.Float(0)+0.4*dc.RunSeconds(), paint.Black.Fade(0.9*fade))
	dc.Floor.GradientRing(h.circle(), h.radius/2, voidColor.Fade(0.6*fade), paint.Transparent)
	h.drawVortex(dc, dc.Floor, h.radius*0.95, 0.25, paint.Purple.Fade(0.45*fade))
	h.drawParticles(dc, dc.Floor, "hazard/eye", 2, 1.5, paint.White.Fade(0.7*fade))
	h.drawMergedOutline(dc, fade)
}
