package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	slash     = fx.Animation{Draw: drawSlash, Seconds: 0.28, FollowsHero: true}
	cleave    = fx.Animation{Draw: drawCleave, Seconds: 0.36, FollowsHero: true}
	axeSpin   = fx.Animation{Draw: drawAxeSpin, Seconds: 0.42, FollowsHero: true}
	maelstrom = fx.Animation{Draw: drawMaelstrom, Seconds: 0.55, FollowsHero: true}
)

// downwardSweep is a sweep that brings the blade down from above, whichever way the hero faces.
func downwardSweep(e *fx.Effect, sweep float64) float64 {
	return math.Copysign(sweep, math.Cos(e.Heading))
}

func drawSlash(dc *layer.Context, e *fx.Effect) {
	e.DrawSwipe(dc.Air, downwardSweep(e, 1.2*e.Arc))
	dc.AddFlashLight(e.Pos.AddPolar(e.Heading, 0.7*e.Reach), 1.3*e.Reach, paint.White, 0.5*e.FadeOut())
}

// drawCleave swings a sword of light, which leaves rays standing along its path.
func drawCleave(dc *layer.Context, e *fx.Effect) {
	const rays = 9
	sweep, swung := downwardSweep(e, 1.1*e.Arc), paint.EaseOut(0.1+1.5*e.Age)
	path := paint.Arc{Center: e.Pos, Radius: e.Reach, Start: e.Heading - sweep/2, Sweep: sweep * swung}
	dc.Air.Crescent(path, 0.42*e.Reach, paint.Orange.Fade(0.4*e.FadeOut()))
	dc.Air.Crescent(path, 0.2*e.Reach, e.Color.Fade(0.8*e.FadeOut()))
	dc.Air.Crescent(path, 0.07*e.Reach, paint.White.Fade(e.LateFadeOut()))
	for i := range int(rays * swung) {
		angle := path.Start + sweep*(float64(i)+0.5)/rays
		tip := e.Pos.AddPolar(angle, e.Reach+(14+14*float64(i%2))*paint.EaseOut(e.Age))
		dc.Air.TaperedLine(paint.LineEnd{Pos: e.Pos.AddPolar(angle, e.Reach), Width: 7, Color: e.Color.Fade(e.FadeOut())}, paint.LineEnd{Pos: tip, Color: e.Color.Fade(e.FadeOut())})
	}
	drawSwungWeapon(dc, e, path.Start+path.Sweep, 0.8)
	dc.AddFlashLight(e.Pos.AddPolar(e.Heading, 0.6*e.Reach), 1.4*e.Reach, e.Color, 0.6*e.FadeOut())
}

// drawSwungWeapon points the effect's weapon outward. It spans a share of the reach, and ends at it.
func drawSwungWeapon(dc *layer.Context, e *fx.Effect, angle, fraction float64) {
	zoom := min(fraction*e.Reach/float64(paint.ArtPixel*e.Sprite.Size.X), 2)
	length := zoom * float64(paint.ArtPixel*e.Sprite.Size.X)
	pose := paint.Pose{Pos: e.Pos.AddPolar(angle, e.Reach-length/2), Angle: angle, Stretch: paint.UniformStretch(zoom)}
	dc.Air.Sprite(e.Sprite, pose, paint.White.Fade(e.LateFadeOut()))
}

func drawAxeSpin(dc *layer.Context, e *fx.Effect) {
	turned := 1.25 * paint.FullTurn * e.Age * (1.5 - 0.5*e.Age)
	wake := paint.Arc{Center: e.Pos, Radius: e.Reach, Sweep: min(turned, 4.4)}
	wake.Start = e.Heading + turned - wake.Sweep
	dc.Air.Crescent(wake, 0.3*e.Reach, paint.Gray.Fade(0.45*e.LateFadeOut()))
	dc.Air.Crescent(wake, 0.1*e.Reach, e.Color.Fade(0.9*e.LateFadeOut()))
	wake.Radius *= 0.58
	dc.Air.Crescent(wake, 3, paint.Red.Fade(0.8*e.LateFadeOut()))
	drawSwungWeapon(dc, e, e.Heading+turned, 0.66)
	dc.AddFlashLight(e.Pos, 1.6*e.Reach, paint.White, 0.3*e.FadeOut())
}

// drawMaelstrom whirls two burning axes, while the air rushes inward with the crowd.
func drawMaelstrom(dc *layer.Context, e *fx.Effect) {
	const axes, gusts = 2, 12
	turned := 1.1 * paint.FullTurn * e.Age * (1.5 - 0.5*e.Age)
	for i := range gusts {
		angle, out := (float64(i)+e.Seed.Float(i))/gusts*paint.FullTurn+e.Age, e.Reach*(1.25-0.85*e.Age)
		head := paint.LineEnd{Pos: e.Pos.AddPolar(angle+0.2, 0.75*out), Width: 3, Color: paint.Gold.Fade(0.7 * e.FadeOut())}
		dc.Air.TaperedLine(paint.LineEnd{Pos: e.Pos.AddPolar(angle, out)}, head)
	}
	for i := range axes {
		angle, sweep := e.Heading+turned+float64(i)*paint.FullTurn/axes, min(turned, 2.5)
		wake := paint.Arc{Center: e.Pos, Radius: e.Reach, Start: angle - sweep, Sweep: sweep}
		dc.Air.Crescent(wake, 0.3*e.Reach, darkRed.Fade(0.5*e.LateFadeOut()))
		dc.Air.Crescent(wake, 0.17*e.Reach, darkOrange.Fade(0.75*e.LateFadeOut()))
		dc.Air.Crescent(wake, 0.06*e.Reach, paint.Gold.Fade(e.LateFadeOut()))
		drawSwungWeapon(dc, e, angle, 0.6)
	}
	dc.AddFlashLight(e.Pos, 1.8*e.Reach, e.Color, 0.5*e.FadeOut())
}
