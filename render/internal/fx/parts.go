package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Sparks throws streaks out from the effect, to about that distance.
func (e *Effect) Sparks(on *paint.Canvas, count int, distance float64) {
	for i := range count {
		seed := e.Seed.With(i)
		way := paint.Polar(seed.Share(0)*paint.Turn, distance*(0.45+0.55*seed.Share(1)))
		head := e.Pos.Add(way.Mul(paint.EaseOut(e.Age)))
		tail := e.Pos.Add(way.Mul(paint.EaseOut(e.Age * 0.6)))
		color := e.Color.Mix(paint.White, 0.8-e.Age).Fade(2 * e.Left())
		on.Streak(paint.End{At: tail, Color: color}, paint.End{At: head, Width: 1 + 3*(1-e.Age), Color: color})
	}
}

// Twinkles lets stars drift up from within a radius of the effect.
func (e *Effect) Twinkles(s *layer.Stage, count int, radius, rise float64) {
	for i := range count {
		seed := e.Seed.With(i)
		at := e.Pos.Step(seed.Share(0)*paint.Turn, radius*seed.Share(1)).Up(rise * e.Age * (0.5 + seed.Share(2)))
		Twinkle(s, at, paint.Ramp(e.Age, 0.3*seed.Share(3), 1), e.Color.Fade(e.Strength))
	}
}

// Twinkle draws one star at an age from 0 to 1.
func Twinkle(s *layer.Stage, at paint.Vec, age float64, color paint.Color) {
	if age > 0 && age < 1 {
		star := s.Atlas.Sprite("effect/twinkle")
		s.Air.Sprite(star, paint.Pose{At: at, Frame: paint.FrameAt(star, age)}, color)
	}
}

// Smoke rolls puffs out from the effect, to about that distance.
func (e *Effect) Smoke(s *layer.Stage, count int, distance float64, color paint.Color) {
	puff := s.Atlas.Sprite("effect/puff")
	for i := range count {
		at := e.Pos.Step((float64(i)+e.Seed.Share(i))/float64(count)*paint.Turn, distance*paint.EaseOut(e.Age)*(0.7+0.4*e.Seed.Share(-i)))
		pose := paint.Pose{At: at.Up(10 * e.Age), Frame: paint.FrameAt(puff, e.Age), Mirror: i%2 == 0}
		pose.Grow = paint.Zoom(1 + distance/150)
		s.Air.Sprite(puff, pose, color.Fade(e.Strength))
	}
}

// Shockwave spreads a ring from the effect to that radius.
func (e *Effect) Shockwave(on *paint.Canvas, radius float64) {
	edge := paint.Circle(e.Pos, radius*paint.EaseOut(e.Age))
	on.Band(edge, min(radius/4, 36), e.Color.Shine(0.45*e.Left()), paint.Clear)
	on.Ring(edge, 1+4*(1-e.Age), e.Color.Mix(paint.White, 0.4).Fade(1.4*e.Left()))
}

// Pillar stands a beam of light on a hero or a creature.
func Pillar(on *paint.Canvas, at paint.Vec, width, height float64, color paint.Color) {
	foot := at.Up(-16)
	on.Haze(foot, paint.XY(1.4*width, 0.5*width), color.Shine(0.8))
	for _, share := range [...]float64{1, 0.66, 0.3} {
		beam := color.Shine(0.25)
		on.Streak(paint.End{At: foot, Width: width * share, Color: beam}, paint.End{At: foot.Up(height), Width: width * share})
		on.Streak(paint.End{At: foot, Width: width * share, Color: beam}, paint.End{At: foot.Up(-6), Width: width * share / 2})
	}
}

// Swipe swings a blade through a sweep about the effect's heading, and lets its trail catch up.
func (e *Effect) Swipe(on *paint.Canvas, sweep float64) {
	head, tail := paint.EaseOut(0.15+2*e.Age), e.Age*e.Age*0.9
	path := paint.Arc{Centre: e.Pos, Radius: e.Reach, From: e.Heading + sweep*(tail-0.5), Sweep: sweep * (head - tail)}
	width, strength := e.Reach*(0.46-0.3*e.Age), e.Strength*paint.Ramp(e.Age, 1, 0.55)
	on.Crescent(path, width, e.Color.Fade(0.4*strength))
	on.Crescent(path, 0.66*width, e.Color.Fade(0.7*strength))
	on.Crescent(path, 0.36*width, paint.White.Fade(strength))
	path.Radius, path.Sweep = 0.52*e.Reach, 0.85*path.Sweep
	on.Crescent(path, 4, e.Color.Fade(0.7*strength))
}
