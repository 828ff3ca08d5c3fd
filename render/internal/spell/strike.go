package spell

import (
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

var (
	slash     = fx.Play{Draw: drawSlash, Seconds: 0.28, Follows: true}
	lightning = fx.Play{Draw: drawLightning, Seconds: 0.32}
)

func drawSlash(s *stage.Stage, e *fx.Effect) {
	// The blade comes down from above, whichever way the hero faces.
	sweep := 1.2 * e.Arc
	if paint.Polar(e.Heading, 1).X < 0 {
		sweep = -sweep
	}
	e.Swipe(s.Air, sweep)
	s.Light(e.Pos.Step(e.Heading, 0.7*e.Reach), 1.3*e.Reach, paint.White, 0.5*e.Left())
}

func drawLightning(s *stage.Stage, e *fx.Effect) {
	const joints, height = 14, 300
	seed := e.Seed.With(int(e.Age * 3)) // it strikes thrice, by a new path each time
	from := e.Pos
	for i := 1; i <= joints; i++ {
		up := float64(i) / joints
		to := e.Pos.Add(paint.XY(70*e.Seed.Spread(0)*up+17*seed.Spread(i), -height*up))
		strength := e.Strength * paint.Ramp(e.Age, 1, 0.75) * paint.Ramp(up, 1.1, 0.7)
		drawArc(s, from, to, (4*(1-e.Age)+1)*(1.2-0.7*up)*(0.4+0.6*e.Strength), e.Color, strength)
		if i%3 == 0 {
			drawFork(s, to, seed.With(-i), e.Color, strength)
		}
		from = to
	}
	s.Floor.Puddle(e.Pos, e.Reach/2, 0, paint.Ink.Fade(0.6*e.Left()))
	e.Sparks(s.Air, 10, 1.3*e.Reach)
	s.Air.Glow(e.Pos, e.Reach, e.Color.Shine(0.8*e.Left()))
	s.Light(e.Pos, 190, e.Color.Mix(paint.White, 0.6), e.Left())
}

func drawFork(s *stage.Stage, from paint.Vec, seed paint.Seed, color paint.Color, strength float64) {
	heading := paint.Turn/4 + 0.8*float64(int(seed&2)-1)
	for i := range 4 {
		to := from.Step(heading+1.1*seed.Spread(i), 15)
		drawArc(s, from, to, 1.5, color, strength*(1-0.2*float64(i)))
		from = to
	}
}

func drawArc(s *stage.Stage, from, to paint.Vec, width float64, color paint.Color, strength float64) {
	s.Air.Glow(to, 8*width, color.Shine(0.3*strength))
	s.Air.Line(from, to, width+4, color.Fade(0.75*strength))
	s.Air.Line(from, to, width, paint.White.Fade(strength))
}
