package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	lightning = fx.Play{Draw: drawLightning, Seconds: 0.32}
	thunder   = fx.Play{Draw: drawThunder, Seconds: 0.42}
)

func drawLightning(s *layer.Stage, e *fx.Effect) {
	const joints, height = 14, 300
	seed := e.Seed.With(int(s.Flicker(3 * e.Age))) // it strikes thrice, by a new path each time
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
	s.Flare(e.Pos, 190, e.Color.Mix(paint.White, 0.6), e.Left())
}

func drawFork(s *layer.Stage, from paint.Vec, seed paint.Seed, color paint.Color, strength float64) {
	heading := paint.Turn/4 + 0.8*float64(int(seed&2)-1)
	for i := range 4 {
		to := from.Step(heading+1.1*seed.Spread(i), 15)
		drawArc(s, from, to, 1.5, color, strength*(1-0.2*float64(i)))
		from = to
	}
}

func drawArc(s *layer.Stage, from, to paint.Vec, width float64, color paint.Color, strength float64) {
	s.Air.Glow(to, 8*width, color.Shine(0.3*strength))
	s.Air.Line(from, to, width+4, color.Fade(0.75*strength))
	s.Air.Line(from, to, width, paint.White.Fade(strength))
}

// drawThunder strikes from a cloud, or leaps on from the enemy that was struck before.
func drawThunder(s *layer.Stage, e *fx.Effect) {
	const height, puffs = 190, 7
	seed, strength := e.Seed.With(int(s.Flicker(4*e.Age))), e.Lasting()
	if e.From != e.Pos {
		drawZigzag(s, e.From, e.Pos, 1.5, seed, paint.Water, e.Left())
		drawGlint(s.Air, e.Pos, 18*(1-e.Age), 0.8, paint.White.Fade(e.Strength))
		s.Flare(e.Pos, 90, e.Color, 0.6*e.Left())
		return
	}
	cloud := e.Pos.Up(height)
	drawZigzag(s, cloud, e.Pos, (1+5*(1-e.Age))*e.Strength, seed, e.Color, strength)
	for i := range 2 {
		foot := e.Pos.Add(paint.XY(e.Reach*float64(2*i-1), 20*seed.Spread(i)))
		drawZigzag(s, cloud.Toward(e.Pos, 0.3), foot, 1, seed.With(i), paint.Water, 0.7*e.Left())
	}
	for i := range puffs {
		at := cloud.Add(paint.XY(15*float64(i-puffs/2), 8*e.Seed.Spread(i)))
		shade := paint.Dust.Mix(paint.Ink, 0.35).Mix(e.Color, 0.4*float64(i%2)*(1-e.Age))
		drawFrames(s, s.Air, "effect/puff", at, 0.2+0.5*e.Age, 1.5+e.Seed.Share(-i), shade.Fade(0.85*strength))
	}
	drawCracks(s, e.Pos, e.Reach, 6, e.Seed, e.Color.Fade(e.Left()))
	s.Floor.Glow(e.Pos, 1.3*e.Reach, paint.Water.Fade(0.8*e.Left()))
	s.Flare(e.Pos.Up(height/3), 240, e.Color.Mix(paint.White, 0.5), 0.8*e.Left())
}

func drawZigzag(s *layer.Stage, from, to paint.Vec, width float64, seed paint.Seed, color paint.Color, strength float64) {
	way := to.Sub(from)
	joints := min(3+int(way.Len()/22), 12)
	side, last := way.Across().Mul((7+width)/max(way.Len(), 1)), from
	for i := 1; i <= joints; i++ {
		next := to
		if i < joints {
			next = from.Toward(to, float64(i)/float64(joints)).Add(side.Mul(float64(i%2*2-1) * (0.2 + seed.Share(i))))
		}
		s.Air.Line(last, next, width+3, color.Fade(0.55*strength))
		s.Air.Line(last, next, width, color.Mix(paint.White, 0.75).Fade(strength))
		last = next
	}
}

func drawStormArrow(s *layer.Stage, it shot) {
	it.trail(s, 110, 12, paint.Water.Fade(0.5))
	drawZigzag(s, it.aside(80, 0), it.aside(14, 0), 1, it.seed.With(int(s.Flicker(20*s.Time))), paint.Water, 0.7*it.strength)
	it.drawSprite(s, it.heading)
	s.Light(it.at, 80, it.color, 0.5*it.strength)
}

// drawStatic crackles on the ground where a storm arrow has passed.
func drawStatic(s *layer.Stage, it shot) {
	strength, seed := it.strength*(1-it.age), it.seed.With(int(s.Flicker(14*s.Time)))
	s.Floor.Glow(it.at, 1.3*it.radius, paint.Water.Fade(0.6*strength))
	for i := range 2 {
		way := paint.Polar((seed.Share(0)+float64(i)/4)*paint.Turn, 0.8*it.radius)
		drawZigzag(s, it.at.Sub(way), it.at.Add(way), 1, seed.With(i), paint.Water, strength)
	}
}
