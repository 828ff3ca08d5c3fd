package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var evolution = fx.Play{Draw: drawEvolution, Seconds: 1.8, Follows: true, Shake: 5, Flash: 0.3}

// drawEvolution holds the new weapon up in a sunburst.
func drawEvolution(s *layer.Stage, e *fx.Effect) {
	const rays, stars = 12, 8
	burst, grown, strength := *e, paint.EaseOut(4*e.Age), e.Lasting()
	prize := e.Pos.Up(40 + 60*grown)
	burst.Age, burst.Color = paint.Clamp(2*e.Age), paint.Gold
	burst.Shockwave(s.Air, 220)
	burst.Sparks(s.Air, 22, 200)
	s.Floor.Sigil(paint.Sector(e.Pos, 76*grown, 2*e.Age, paint.Turn), 7, 1, paint.Gold.Fade(strength))
	s.Floor.Ring(paint.Circle(e.Pos, 78*grown), 3, paint.Gold.Fade(strength))
	for i := range rays {
		tip := prize.Step((float64(i)/rays+e.Age/4)*paint.Turn, (170-50*float64(i%2))*grown)
		color := paint.Gold.Mix(e.Color, float64(i%2))
		s.Air.Streak(paint.End{At: prize, Width: 6, Color: color.Fade(0.9 * strength)}, paint.End{At: tip, Width: 40})
	}
	for i := range stars {
		at := prize.Step((float64(i)/stars-e.Age/2)*paint.Turn, 56*grown)
		drawGlint(s.Air, at, 9+4*paint.Wave(4*e.Age+float64(i)/2), 0, paint.White.Fade(strength))
	}
	pose := paint.Pose{At: prize, Grow: paint.Zoom(2*grown + 0.6*paint.Hump(4*e.Age))}
	s.Marks.Outline(e.Sprite, pose, paint.Gold.Fade(strength))
	s.Marks.Sprite(e.Sprite, pose, paint.White.Fade(strength))
	s.Marks.Silhouette(e.Sprite, pose, paint.White.Fade(e.Strength*paint.Ramp(e.Age, 0.25, 0.1)))
	s.Flare(prize, 300, paint.Gold, 0.8*strength)
}
