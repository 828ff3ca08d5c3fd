package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a contest's prizes and turns.
var (
	OrbBurst = Play{Draw: orbBurst, Seconds: 0.6, Shake: 1.5}
	Chip     = Play{Draw: chip, Seconds: 0.45}
	Signal   = Play{Draw: signal, Seconds: 0.9, Follows: true, Flash: 0.25}
	Breach   = Play{Draw: breach, Seconds: 1.6, Shake: 4}
)

func orbBurst(s *layer.Stage, e *Effect) {
	const rays = 8
	for i := range rays {
		heading, color := float64(i)/rays*paint.Turn, e.Color.Mix(paint.White, 0.6).Fade(2*e.Left())
		tip := (50 + 34*float64(i%2)) * paint.EaseOut(2*e.Age)
		s.Danger.Streak(paint.End{At: e.Pos.Step(heading, tip*e.Age), Width: 9 * (1 - e.Age), Color: color}, paint.End{At: e.Pos.Step(heading, tip), Color: color})
	}
	e.Shockwave(s.Danger, 70)
	e.Twinkles(s, 10, 50, 50)
	s.Flare(e.Pos, 220, e.Color, e.Left())
}

// chip knocks splinters off the crystal.
func chip(s *layer.Stage, e *Effect) {
	splinters := *e
	splinters.Pos = e.Pos.Up(24)
	splinters.Sparks(s.Danger, 10, 70)
	s.Danger.Ring(paint.Circle(e.Pos, 36+30*paint.EaseOut(e.Age)), 3, paint.Blood.Fade(e.Left()))
}

func signal(s *layer.Stage, e *Effect) { e.Shockwave(s.Air, e.Reach) }

// breach marks a gate that a wave is about to come through.
func breach(s *layer.Stage, e *Effect) {
	Pillar(s.Danger, e.Pos, 70*(1-e.Age*e.Age), 260, e.Color.Fade(2*e.Left()))
	e.Shockwave(s.Floor, e.Reach)
	e.Smoke(s, 8, 50, paint.Dust.Fade(0.7))
	s.Light(e.Pos, 2*e.Reach, e.Color, e.Left())
}
