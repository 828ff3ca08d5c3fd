package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawSparks throws streaks out from the effect, to about that distance.
func (e *Effect) DrawSparks(canvas *paint.Canvas, count int, distance float64) {
	for i := range count {
		seed := e.Seed.Derive(i)
		dir := paint.Polar(seed.Float(0)*paint.FullTurn, distance*(0.45+0.55*seed.Float(1)))
		head := e.Pos.Add(dir.Mul(paint.EaseOut(e.Age)))
		tail := e.Pos.Add(dir.Mul(paint.EaseOut(e.Age * 0.6)))
		color := e.Color.Mix(paint.White, 0.8-e.Age).Fade(2 * e.FadeOut())
		canvas.TaperedLine(paint.LineEnd{Pos: tail, Color: color}, paint.LineEnd{Pos: head, Width: 1 + 3*(1-e.Age), Color: color})
	}
}

// DrawTwinkles lets stars drift up from within a radius of the effect.
func (e *Effect) DrawTwinkles(dc *layer.Context, count int, radius, rise float64) {
	for i := range count {
		seed := e.Seed.Derive(i)
		pos := e.Pos.AddPolar(seed.Float(0)*paint.FullTurn, radius*seed.Float(1)).Up(rise * e.Age * (0.5 + seed.Float(2)))
		DrawTwinkle(dc, pos, paint.Ramp(e.Age, 0.3*seed.Float(3), 1), e.Color.Fade(e.Opacity))
	}
}

// DrawTwinkle draws one star at an age from 0 to 1.
func DrawTwinkle(dc *layer.Context, pos paint.Vec, age float64, color paint.Color) {
	if age > 0 && age < 1 {
		star := dc.Atlas.Sprite("effect/twinkle")
		dc.Air.Sprite(star, paint.Pose{Pos: pos, Frame: paint.FrameAt(star, age)}, color)
	}
}

// DrawSmoke rolls puffs out from the effect, to about that distance.
func (e *Effect) DrawSmoke(dc *layer.Context, count int, distance float64, color paint.Color) {
	puff := dc.Atlas.Sprite("effect/puff")
	for i := range count {
		pos := e.Pos.AddPolar((float64(i)+e.Seed.Float(i))/float64(count)*paint.FullTurn, distance*paint.EaseOut(e.Age)*(0.7+0.4*e.Seed.Float(-i)))
		pose := paint.Pose{Pos: pos.Up(10 * e.Age), Frame: paint.FrameAt(puff, e.Age), Mirror: i%2 == 0}
		pose.Stretch = paint.UniformStretch(1 + distance/150)
		dc.Air.Sprite(puff, pose, color.Fade(e.Opacity))
	}
}

// DrawShockwave spreads a ring from the effect to that radius.
func (e *Effect) DrawShockwave(canvas *paint.Canvas, radius float64) {
	edge := paint.Circle(e.Pos, radius*paint.EaseOut(e.Age))
	canvas.GradientRing(edge, min(radius/4, 36), e.Color.Additive(0.45*e.FadeOut()), paint.Transparent)
	canvas.Ring(edge, 1+4*(1-e.Age), e.Color.Mix(paint.White, 0.4).Fade(1.4*e.FadeOut()))
}

// DrawLightPillar stands a beam of light on a hero or a creature.
func DrawLightPillar(canvas *paint.Canvas, pos paint.Vec, width, height float64, color paint.Color) {
	foot := pos.Up(-16)
	canvas.EllipseGlow(foot, paint.XY(1.4*width, 0.5*width), color.Additive(0.8))
	for _, fraction := range [...]float64{1, 0.66, 0.3} {
		beam := color.Additive(0.25)
		canvas.TaperedLine(paint.LineEnd{Pos: foot, Width: width * fraction, Color: beam}, paint.LineEnd{Pos: foot.Up(height), Width: width * fraction})
		canvas.TaperedLine(paint.LineEnd{Pos: foot, Width: width * fraction, Color: beam}, paint.LineEnd{Pos: foot.Up(-6), Width: width * fraction / 2})
	}
}

// DrawSwipe swings a blade through a sweep about the effect's heading, and lets its trail catch up.
func (e *Effect) DrawSwipe(canvas *paint.Canvas, sweep float64) {
	head, tail := paint.EaseOut(0.15+2*e.Age), e.Age*e.Age*0.9
	path := paint.Arc{Center: e.Pos, Radius: e.Reach, Start: e.Heading + sweep*(tail-0.5), Sweep: sweep * (head - tail)}
	width, strength := e.Reach*(0.46-0.3*e.Age), e.Opacity*paint.Ramp(e.Age, 1, 0.55)
	canvas.Crescent(path, width, e.Color.Fade(0.4*strength))
	canvas.Crescent(path, 0.66*width, e.Color.Fade(0.7*strength))
	canvas.Crescent(path, 0.36*width, paint.White.Fade(strength))
	path.Radius, path.Sweep = 0.52*e.Reach, 0.85*path.Sweep
	canvas.Crescent(path, 4, e.Color.Fade(0.7*strength))
}
