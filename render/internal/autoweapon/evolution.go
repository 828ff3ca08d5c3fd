package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var evolution = fx.Animation{Draw: drawEvolution, Seconds: 1.8, FollowsHero: true, Shake: 5, Flash: 0.3}

// drawEvolution holds the new weapon up in a sunburst.
func drawEvolution(dc *layer.Context, e *fx.Effect) {
	const rays, stars = 12, 8
	burst, grown, strength := *e, paint.EaseOut(4*e.Age), e.LateFadeOut()
	iconPos := e.Pos.Up(40 + 60*grown)
	burst.Age, burst.Color = paint.Clamp01(2*e.Age), paint.Gold
	burst.DrawShockwave(dc.Air, 220)
	burst.DrawSparks(dc.Air, 22, 200)
	dc.Floor.StarPolygon(paint.Sector(e.Pos, 76*grown, 2*e.Age, paint.FullTurn), 7, 1, paint.Gold.Fade(strength))
	dc.Floor.Ring(paint.Circle(e.Pos, 78*grown), 3, paint.Gold.Fade(strength))
	for i := range rays {
		tip := iconPos.AddPolar((float64(i)/rays+e.Age/4)*paint.FullTurn, (170-50*float64(i%2))*grown)
		color := paint.Gold.Mix(e.Color, float64(i%2))
		dc.Air.TaperedLine(paint.LineEnd{Pos: iconPos, Width: 6, Color: color.Fade(0.9 * strength)}, paint.LineEnd{Pos: tip, Width: 40})
	}
	for i := range stars {
		pos := iconPos.AddPolar((float64(i)/stars-e.Age/2)*paint.FullTurn, 56*grown)
		drawGlint(dc.Air, pos, 9+4*paint.Sine(4*e.Age+float64(i)/2), 0, paint.White.Fade(strength))
	}
	pose := paint.Pose{Pos: iconPos, Stretch: paint.UniformStretch(2*grown + 0.6*paint.Parabola(4*e.Age))}
	dc.Marks.Outline(e.Sprite, pose, paint.Gold.Fade(strength))
	dc.Marks.Sprite(e.Sprite, pose, paint.White.Fade(strength))
	dc.Marks.Silhouette(e.Sprite, pose, paint.White.Fade(e.Opacity*paint.Ramp(e.Age, 0.25, 0.1)))
	dc.AddFlashLight(iconPos, 300, paint.Gold, 0.8*strength)
}
