package autoweapon

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawArrow(dc *layer.Context, it shot) {
	it.drawTrail(dc, 80, 5, it.color.Fade(0.5))
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 50, it.color, 0.4*it.opacity)
}

func drawDagger(dc *layer.Context, it shot) {
	for i, opacity := range [...]float64{0.3, 0.14} {
		pose := paint.Pose{Pos: it.posBehind(15*float64(i+1), 0), Angle: it.heading, Stretch: paint.UniformStretch(it.scale)}
		dc.Air.Silhouette(it.sprite, pose, it.color.Fade(opacity*it.opacity))
	}
	it.drawSprite(dc, it.heading)
	age, _ := loopParticle(3*dc.Time, it.seed)
	drawGlint(dc.Air, it.posBehind(-9, 0), 9*paint.Parabola(2*age), 0, paint.White.Fade(it.opacity))
	dc.AddLight(it.pos, 44, it.color, 0.4*it.opacity)
}

// drawStormKnife is a long blade in a ribbon of wind, with a phantom at each side.
func drawStormKnife(dc *layer.Context, it shot) {
	it.drawTrail(dc, 70, 8, paint.Frost.Fade(0.45))
	for _, side := range [...]float64{-1, 1} {
		pose := paint.Pose{Pos: it.posBehind(22, 12*side), Angle: it.heading + 0.15*side, Stretch: paint.UniformStretch(0.7 * it.scale)}
		dc.Air.Silhouette(it.sprite, pose, paint.Frost.Fade(0.4*it.opacity))
	}
	it.drawSprite(dc, it.heading)
	dc.AddLight(it.pos, 56, it.color, 0.4*it.opacity)
}
