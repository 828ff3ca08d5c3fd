package spell

import (
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

func drawArrow(s *stage.Stage, it shot) {
	it.trail(s, 80, 5, it.color.Fade(0.5))
	it.drawSprite(s, it.heading)
	s.Light(it.at, 50, it.color, 0.4*it.strength)
}

func drawDagger(s *stage.Stage, it shot) {
	for i, opacity := range [...]float64{0.3, 0.14} {
		pose := paint.Pose{At: it.aside(15*float64(i+1), 0), Angle: it.heading, Grow: paint.Zoom(it.zoom)}
		s.Air.Silhouette(it.sprite, pose, it.color.Fade(opacity*it.strength))
	}
	it.drawSprite(s, it.heading)
	age, _ := recur(3*s.Time, it.seed)
	drawGlint(s.Air, it.aside(-9, 0), 9*paint.Hump(2*age), 0, paint.White.Fade(it.strength))
	s.Light(it.at, 44, it.color, 0.4*it.strength)
}

func drawSpinningKnives(s *stage.Stage, it shot) {
	spin := (3*s.Time + it.seed.Share(0)) * paint.Turn
	it.trail(s, 56, 12, paint.Dust.Fade(0.4))
	for i := range 2 {
		s.Air.Crescent(paint.Sector(it.at, 19*it.zoom, spin+float64(i)*paint.Turn/2, 2.2), 4, it.color.Fade(0.6*it.strength))
	}
	it.drawSprite(s, spin)
	s.Light(it.at, 50, it.color, 0.4*it.strength)
}
