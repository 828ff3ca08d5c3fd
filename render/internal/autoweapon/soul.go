package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	// A beam lasts from one hit to the next, and so looks steady.
	siphon   = fx.Play{Draw: drawSiphon, Seconds: 0.27}
	deathRay = fx.Play{Draw: drawDeathRay, Seconds: 0.27}
	unearth  = fx.Play{Draw: drawUnearth, Seconds: 0.6}
)

// tether keeps a beam that starts on its hero there, as the hero walks. A chain's later links lie still.
func tether(s *layer.Stage, e *fx.Effect) {
	const grip = 24
	if hero := s.Hero(e.Seat); hero.Sub(e.From).Len() < grip {
		e.From = hero
	}
}

func drawSiphon(s *layer.Stage, e *fx.Effect) {
	const joints, motes = 14, 3
	tether(s, e)
	way := e.From.Sub(e.Pos)
	side := way.Across().Mul(1 / max(way.Len(), 1))
	s.Air.Streak(paint.End{At: e.Pos, Width: 16, Color: e.Color.Fade(0.25 * e.Strength)}, paint.End{At: e.From, Width: 4, Color: e.Color.Fade(0.15 * e.Strength)})
	for strand, color := range [...]paint.Color{e.Color.Mix(paint.Water, 0.6), e.Color} {
		from := e.Pos
		for i := 1; i <= joints; i++ {
			along := float64(i) / joints
			to := e.Pos.Add(way.Mul(along)).Add(side.Mul(8 * paint.Hump(along) * paint.Wave(1.7*along-4*s.Time+float64(strand)/2)))
			s.Air.Line(from, to, 3, color.Fade(0.9*e.Strength))
			from = to
		}
	}
	for i := range motes {
		s.Air.Dot(e.Pos.Toward(e.From, paint.Fraction(2*s.Time+float64(i)/motes)), 5, paint.Bone.Fade(e.Strength))
	}
	s.Air.Ring(paint.Circle(e.Pos, 20-12*e.Age), paint.ArtPixel, e.Color.Fade(0.8*e.Strength))
	s.Flare(e.Pos, 80, e.Color, 0.5*e.Strength)
}

// drawDeathRay is a beam with a black core, which tears a skull out of what it touches.
func drawDeathRay(s *layer.Stage, e *fx.Effect) {
	tether(s, e)
	width, strength := (9-4*e.Age)*(0.3+0.7*e.Strength), e.Strength
	s.Air.Line(e.From, e.Pos, width+9, e.Color.Fade(0.2*strength))
	s.Air.Line(e.From, e.Pos, width+3, e.Color.Fade(0.9*strength))
	s.Air.Line(e.From, e.Pos, width-1, paint.Ink.Fade(e.Strength))
	drawGlint(s.Air, e.Pos.Toward(e.From, e.Age), 11, 0, e.Color.Mix(paint.White, 0.5).Fade(strength))
	s.Air.Glow(e.Pos, 24, e.Color.Fade(0.5*strength))
	s.Air.Sprite(s.Atlas.Sprite("effect/skull"), paint.Pose{At: e.Pos.Up(10 * e.Age)}, e.Color.Mix(paint.White, 0.4).Fade(strength))
	s.Flare(e.Pos, 90, e.Color, 0.45*e.Strength)
}

func drawUnearth(s *layer.Stage, e *fx.Effect) {
	s.Floor.Haze(e.Pos.Up(-12), paint.XY(34, 16), paint.Ink.Fade(e.Lasting()))
	fx.Pillar(s.Air, e.Pos, 24*(1-e.Age), 70, e.Color.Fade(e.Left()))
	spray(s, e, 6, 32, paint.Dust)
	s.Flare(e.Pos, 90, e.Color, 0.6*e.Left())
}

// drawFence is a pillar's part of the ghostly wall that joins the ring, so that a gap shows where one fell.
func drawFence(s *layer.Stage, it shot) {
	it.spread()
	wall := paint.Sector(it.centre, it.at.Sub(it.centre).Len(), it.heading, paint.Turn/float64(max(it.row.Count, 1)))
	s.Floor.Band(wall, 40, it.color.Fade(0.25*it.strength), paint.Clear)
	s.Floor.Ring(wall, paint.ArtPixel, it.color.Fade(0.7*it.strength))
	drawCracks(s, it.at.Up(-12), it.radius, 5, it.seed, paint.Ink.Fade(0.7*it.strength))
	s.Light(it.at, 90, it.color, 0.45*it.strength)
}
