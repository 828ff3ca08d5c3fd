package fx

import (
	"image"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of an ordinary fight.
var (
	Hit     = Play{Draw: hit, Seconds: 0.2}
	Death   = Play{Draw: death, Seconds: 0.5}
	Crumble = Play{Draw: crumble, Seconds: 0.35}
	Hurt    = Play{Draw: hurt, Seconds: 0.35, Shake: 3.5}
	Glitter = Play{Draw: glitter, Seconds: 0.35, Follows: true}
	Heal    = Play{Draw: heal, Seconds: 0.9, Follows: true}
)

func hit(s *layer.Stage, e *Effect) { e.Sparks(s.Air, 4, 30) }

func death(s *layer.Stage, e *Effect) {
	e.Smoke(s, 3, 12, paint.Dust.Fade(0.7))
	e.Shatter(s, 3, 34)
}

// crumble is the death of one of a swarm, whose smoke would add up to a fog.
func crumble(s *layer.Stage, e *Effect) { e.Shatter(s, 2, 30) }

// Shatter cuts the effect's sprite into so many pieces each way, and throws them.
func (e *Effect) Shatter(s *layer.Stage, cuts int, distance float64) {
	ink := e.Sprite.Ink
	size := ink.Size().Div(cuts)
	for i := range cuts * cuts {
		seed, column, row := e.Seed.With(i), i%cuts, i/cuts
		part := image.Rectangle{Max: size}.Add(ink.Min).Add(image.Pt(column*size.X, row*size.Y))
		fromMiddle := paint.XY(float64((2*column+1-cuts)*size.X), float64((2*row+1-cuts)*size.Y)).Mul(paint.ArtPixel / 2)
		thrown := paint.Polar(fromMiddle.Angle()+seed.Spread(0), distance*(0.4+seed.Share(1))*paint.EaseOut(e.Age))
		s.Air.Fragment(e.Sprite, part, paint.Pose{
			At:    e.Pos.Add(fromMiddle).Add(thrown).Up(distance * (0.5*paint.Hump(e.Age) - 0.3*e.Age)),
			Angle: 5 * seed.Spread(2) * e.Age,
			Grow:  paint.Zoom(1 - 0.6*e.Age),
		}, paint.White.Fade(3*(1-e.Age)))
	}
}

func hurt(s *layer.Stage, e *Effect) {
	e.Sparks(s.Danger, 9, 50)
	s.Flare(e.Pos, 200, e.Color, 0.6*e.Left())
}

func glitter(s *layer.Stage, e *Effect) { e.Twinkles(s, 2, 24, 20) }

func heal(s *layer.Stage, e *Effect) {
	e.Twinkles(s, 9, 30, 45)
	s.Air.Glow(e.Pos, 55, e.Color.Shine(0.4*e.Left()))
}
