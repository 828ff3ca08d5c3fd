package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	chilled  = paint.Color{R: 0.55, G: 0.8, B: 1, A: 1}
	poisoned = paint.Color{R: 0.7, G: 1, B: 0.5, A: 1}
	weakened = paint.Color{R: 0.6, G: 0.55, B: 0.7, A: 1}
)

// afflict colours a body by the gravest thing that ails it.
func (p *portrayal) afflict(e *world.Enemy) {
	switch {
	case e.Frozen:
		p.tint, p.wash = chilled, p.wash.Mix(paint.Frost, 0.3)
	case e.Poison.Left > 0:
		p.tint = poisoned // with no wash, which would make one slab of a poisoned crowd
	case e.SlowFor > 0:
		p.tint, p.wash = chilled, p.wash.Mix(paint.Water, 0.3)
	case e.Strength < 0:
		p.tint = weakened
	}
}

// drawAfflictions gives each a sign of its own shape, so that none depends on colour alone.
func drawAfflictions(s *layer.Stage, e *world.Enemy, look *costume, at paint.Vec) {
	cycles := s.Clock() + paint.Seed(e.ID).Share(0)
	switch {
	case e.Frozen:
		ice := s.Atlas.Sprite("status/ice")
		zoom := look.size.X / float64(ice.Size.X*paint.ArtPixel)
		s.Bodies.Sprite(ice, paint.Pose{At: look.foot(at).Up(-3), Standing: true, Mirror: e.ID%2 == 0, Grow: paint.Zoom(max(zoom, 1))}, paint.White.Fade(0.85))
	case e.StunFor > 0 && !rising(s, e):
		drawStars(s, e, look.crown(at), 2, 11)
	}
	if e.Poison.Left > 0 {
		bubble, risen := s.Atlas.Sprite("effect/bubble"), paint.Fraction(cycles)
		above := look.crown(at).Add(paint.XY(10*paint.Seed(e.ID).Spread(int(cycles)), 8-18*risen))
		s.Air.Sprite(bubble, paint.Pose{At: above, Frame: paint.FrameAt(bubble, risen)}, paint.Leaf)
	}
	if e.Dilation > 0 {
		s.Bodies.Sprite(s.Atlas.Sprite("status/hourglass"), paint.Pose{At: look.crown(at).Add(paint.XY(-12, -2))}, paint.White.Fade(0.8))
	}
	if e.Strength != 0 {
		drawStrength(s, e.Strength > 0, look.crown(at).Add(paint.XY(12, 0)), paint.Fraction(1.5*cycles))
	}
	if e.Mark.Left > 0 {
		s.Floor.Dashes(at, 0.75*look.size.Y, 2*s.Time, 4, paint.Blood)
		s.Light(at, 2*look.size.Y, paint.Blood, 0.4)
		badge := paint.Pose{At: look.crown(at).Up(18 + 3*paint.Wave(1.5*s.Time))}
		s.Marks.Sprite(s.Atlas.Sprite("icon/hunters-mark"), badge, paint.White)
	}
}

// drawStrength floats a chevron up from the empowered, and down from the weakened.
func drawStrength(s *layer.Stage, empowered bool, at paint.Vec, age float64) {
	pose, color := paint.Pose{At: at.Up(10 * age)}, paint.Ember
	if !empowered {
		pose, color = paint.Pose{At: at.Up(10 - 10*age), Angle: paint.Turn / 2}, paint.Arcane.Mix(paint.White, 0.4)
	}
	s.Bodies.Sprite(s.Atlas.Sprite("status/chevron"), pose, color.Fade(1.5*paint.Hump(age)))
}

func drawStars(s *layer.Stage, e *world.Enemy, crown paint.Vec, count int, radius float64) {
	for i := range count {
		way := paint.Polar((1.5*s.Time+paint.Seed(e.ID).Share(0)+float64(i)/float64(count))*paint.Turn, radius)
		fx.Twinkle(s, crown.Add(paint.XY(way.X, way.Y/3-4)), 0.3, paint.Gold)
	}
}
