package autoweapon

import (
	"math"

	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	slash     = fx.Play{Draw: drawSlash, Seconds: 0.28, Follows: true}
	cleave    = fx.Play{Draw: drawCleave, Seconds: 0.36, Follows: true}
	whirl     = fx.Play{Draw: drawWhirl, Seconds: 0.42, Follows: true}
	maelstrom = fx.Play{Draw: drawMaelstrom, Seconds: 0.55, Follows: true}
)

// downward is a sweep that brings the blade down from above, whichever way the hero faces.
func downward(e *fx.Effect, sweep float64) float64 { return math.Copysign(sweep, math.Cos(e.Heading)) }

func drawSlash(s *layer.Stage, e *fx.Effect) {
	e.Swipe(s.Air, downward(e, 1.2*e.Arc))
	s.Flare(e.Pos.Step(e.Heading, 0.7*e.Reach), 1.3*e.Reach, paint.White, 0.5*e.Left())
}

// drawCleave swings a sword of light, which leaves rays standing along its path.
func drawCleave(s *layer.Stage, e *fx.Effect) {
	const rays = 9
	sweep, swung := downward(e, 1.1*e.Arc), paint.EaseOut(0.1+1.5*e.Age)
	path := paint.Arc{Centre: e.Pos, Radius: e.Reach, From: e.Heading - sweep/2, Sweep: sweep * swung}
	s.Air.Crescent(path, 0.42*e.Reach, paint.Ember.Fade(0.4*e.Left()))
	s.Air.Crescent(path, 0.2*e.Reach, e.Color.Fade(0.8*e.Left()))
	s.Air.Crescent(path, 0.07*e.Reach, paint.White.Fade(e.Lasting()))
	for i := range int(rays * swung) {
		angle := path.From + sweep*(float64(i)+0.5)/rays
		tip := e.Pos.Step(angle, e.Reach+(14+14*float64(i%2))*paint.EaseOut(e.Age))
		s.Air.Streak(paint.End{At: e.Pos.Step(angle, e.Reach), Width: 7, Color: e.Color.Fade(e.Left())}, paint.End{At: tip, Color: e.Color.Fade(e.Left())})
	}
	drawWielded(s, e, path.From+path.Sweep, 0.8)
	s.Flare(e.Pos.Step(e.Heading, 0.6*e.Reach), 1.4*e.Reach, e.Color, 0.6*e.Left())
}

// drawWielded points the effect's weapon outward. It spans a share of the reach, and ends at it.
func drawWielded(s *layer.Stage, e *fx.Effect, angle, share float64) {
	zoom := min(share*e.Reach/float64(paint.ArtPixel*e.Sprite.Size.X), 2)
	length := zoom * float64(paint.ArtPixel*e.Sprite.Size.X)
	pose := paint.Pose{At: e.Pos.Step(angle, e.Reach-length/2), Angle: angle, Grow: paint.Zoom(zoom)}
	s.Air.Sprite(e.Sprite, pose, paint.White.Fade(e.Lasting()))
}

func drawWhirl(s *layer.Stage, e *fx.Effect) {
	turned := 1.25 * paint.Turn * e.Age * (1.5 - 0.5*e.Age)
	wake := paint.Arc{Centre: e.Pos, Radius: e.Reach, Sweep: min(turned, 4.4)}
	wake.From = e.Heading + turned - wake.Sweep
	s.Air.Crescent(wake, 0.3*e.Reach, paint.Dust.Fade(0.45*e.Lasting()))
	s.Air.Crescent(wake, 0.1*e.Reach, e.Color.Fade(0.9*e.Lasting()))
	wake.Radius *= 0.58
	s.Air.Crescent(wake, 3, paint.Blood.Fade(0.8*e.Lasting()))
	drawWielded(s, e, e.Heading+turned, 0.66)
	s.Flare(e.Pos, 1.6*e.Reach, paint.White, 0.3*e.Left())
}

// drawMaelstrom whirls two burning axes, while the air rushes inward with the crowd.
func drawMaelstrom(s *layer.Stage, e *fx.Effect) {
	const axes, gusts = 2, 12
	turned := 1.1 * paint.Turn * e.Age * (1.5 - 0.5*e.Age)
	for i := range gusts {
		angle, out := (float64(i)+e.Seed.Share(i))/gusts*paint.Turn+e.Age, e.Reach*(1.25-0.85*e.Age)
		head := paint.End{At: e.Pos.Step(angle+0.2, 0.75*out), Width: 3, Color: paint.Gold.Fade(0.7 * e.Left())}
		s.Air.Streak(paint.End{At: e.Pos.Step(angle, out)}, head)
	}
	for i := range axes {
		angle, sweep := e.Heading+turned+float64(i)*paint.Turn/axes, min(turned, 2.5)
		wake := paint.Arc{Centre: e.Pos, Radius: e.Reach, From: angle - sweep, Sweep: sweep}
		s.Air.Crescent(wake, 0.3*e.Reach, gore.Fade(0.5*e.Lasting()))
		s.Air.Crescent(wake, 0.17*e.Reach, cinder.Fade(0.75*e.Lasting()))
		s.Air.Crescent(wake, 0.06*e.Reach, paint.Gold.Fade(e.Lasting()))
		drawWielded(s, e, angle, 0.6)
	}
	s.Flare(e.Pos, 1.8*e.Reach, e.Color, 0.5*e.Left())
}
