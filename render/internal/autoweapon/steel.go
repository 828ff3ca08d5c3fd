package autoweapon

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

func drawArrow(s *layer.Stage, it shot) {
	it.trail(s, 80, 5, it.color.Fade(0.5))
	it.drawSprite(s, it.heading)
	s.Light(it.at, 50, it.color, 0.4*it.strength)
}

func drawDagger(s *layer.Stage, it shot) {
	for i, opacity := range [...]float64{0.3, 0.14} {
		pose := paint.Pose{At: it.aside(15*float64(i+1), 0), Angle: it.heading, Grow: paint.Zoom(it.zoom)}
		s.Air.Silhouette(it.sprite, pose, it.color.Fade(opacity*it.strength))
	}
	it.drawSprite(s, it.heading)
	age, _ := recur(3*s.Time, it.seed)
	drawGlint(s.Air, it.aside(-9, 0), 9*paint.Hump(2*age), 0, paint.White.Fade(it.strength))
	s.Light(it.at, 44, it.color, 0.4*it.strength)
}

// drawStormKnife is a long blade in a ribbon of wind, with a phantom at each side.
func drawStormKnife(s *layer.Stage, it shot) {
	it.trail(s, 70, 8, paint.Frost.Fade(0.45))
	for _, side := range [...]float64{-1, 1} {
		pose := paint.Pose{At: it.aside(22, 12*side), Angle: it.heading + 0.15*side, Grow: paint.Zoom(0.7 * it.zoom)}
		s.Air.Silhouette(it.sprite, pose, paint.Frost.Fade(0.4*it.strength))
	}
	it.drawSprite(s, it.heading)
	s.Light(it.at, 56, it.color, 0.4*it.strength)
}
