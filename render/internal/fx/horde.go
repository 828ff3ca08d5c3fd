package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of what enemies do, and of what is done to all of them.
var (
	Summons   = Play{Draw: summons, Seconds: 0.6}
	Blink     = Play{Draw: blink, Seconds: 0.5}
	Resurrect = Play{Draw: resurrect, Seconds: 1.2}
	Break     = Play{Draw: breakGuard, Seconds: 0.7, Shake: 6}
	Adapt     = Play{Draw: adapt, Seconds: 0.8}
	Attract   = Play{Draw: attract, Seconds: 0.9, Follows: true}
	Banish    = Play{Draw: banish, Seconds: 1.1, Shake: 9, Flash: 0.45}
)

func summons(s *layer.Stage, e *Effect) {
	const mostPuffs = 64 // edited rules can make the reach vast
	e.Shockwave(s.Floor, e.Reach+20)
	e.Smoke(s, min(4+int(e.Reach/10), mostPuffs), e.Reach, paint.Dust.Fade(0.6))
}

// blink leaves after-images along the way that a body came, which is Reach long.
func blink(s *layer.Stage, e *Effect) {
	const images = 5
	for i := range images {
		back := float64(i+1) / images
		pose := paint.Pose{At: e.Pos.Step(e.Heading, -e.Reach*back*(1-0.3*e.Age)).Up(20), Grow: paint.XY(-0.6*e.Age, 0.3*e.Age)}
		s.Air.Silhouette(e.Sprite, pose, e.Color.Shine(0.3*(1.2-back)*e.Left()))
	}
	Pillar(s.Air, e.Pos.Up(-30), 90*(1-e.Age), 320, e.Color.Fade(e.Left()))
}

// resurrect is a death played backward.
func resurrect(s *layer.Stage, e *Effect) {
	Pillar(s.Air, e.Pos, 50, 170, e.Color.Fade(paint.Hump(e.Age)))
	e.Twinkles(s, 10, 30, 70)
	undone := *e
	undone.Age = 1 - e.Age
	undone.Shatter(s, 3, 70)
}

// breakGuard bursts a shield or a ward into shards.
func breakGuard(s *layer.Stage, e *Effect) {
	const shards = 16
	e.Shockwave(s.Air, e.Reach)
	for i := range shards {
		heading := (float64(i) + e.Seed.Share(i)) / shards * paint.Turn
		at := e.Pos.Step(heading, e.Reach*(0.4+0.6*paint.EaseOut(e.Age)*e.Seed.Share(-i))).Up(-40 * e.Age * e.Age)
		color := e.Color.Mix(paint.White, 0.6*e.Seed.Share(i)).Fade(2 * e.Left())
		s.Air.Streak(paint.End{At: at, Width: 12, Color: color}, paint.End{At: at.Step(heading+9*e.Age*e.Seed.Spread(i), 24), Color: color})
	}
	s.Flare(e.Pos, 2*e.Reach, e.Color, e.Left())
}

// adapt closes a shell of plates on a boss.
func adapt(s *layer.Stage, e *Effect) {
	const plates = 8
	for i := range plates {
		plate := paint.Sector(e.Pos, e.Reach*(1-0.55*paint.EaseOut(2*e.Age)), float64(i)/plates*paint.Turn+e.Age, 0.6)
		s.Air.Band(plate, 18, e.Color.Fade(paint.Hump(e.Age)), paint.Clear)
	}
}

// attract draws rings in on a hero.
func attract(s *layer.Stage, e *Effect) {
	for i := range 3 {
		drawn := paint.Ramp(e.Age, 0.2*float64(i), 0.6+0.2*float64(i))
		ring, color := paint.Circle(e.Pos, e.Reach*(1-drawn*drawn)), e.Color.Fade(e.Strength*paint.Hump(drawn))
		s.Air.Band(ring, 22, color.Shine(0.25), paint.Clear)
		s.Air.Dashes(e.Pos, ring.Radius, 2*drawn, 12, color)
	}
	s.Flare(e.Pos, 260, e.Color, 0.6*e.Left())
}

// banish sweeps the screen from a cross of light.
func banish(s *layer.Stage, e *Effect) {
	heart := e.Pos.Up(90)
	for i, length := range [...]float64{200, 380, 200, 200} {
		tip := heart.Step(float64(i)/4*paint.Turn, length*paint.EaseOut(4*e.Age))
		s.Danger.Streak(paint.End{At: heart, Width: 46, Color: e.Color.Shine(0.6 * e.Left())}, paint.End{At: tip, Width: 30})
		s.Danger.Streak(paint.End{At: heart, Width: 16, Color: paint.White.Fade(1.5 * e.Left())}, paint.End{At: tip, Width: 8})
	}
	e.Shockwave(s.Danger, e.Reach)
	e.Twinkles(s, 50, 0.7*e.Reach, 80)
	s.Flare(e.Pos, 2*e.Reach, paint.White, e.Left())
}
