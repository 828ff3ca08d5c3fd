package fx

import (
	"image"

	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of an ordinary fight.
var (
	Hit        = Animation{Draw: drawHit, Seconds: 0.2}
	EnemyDeath = Animation{Draw: drawEnemyDeath, Seconds: 0.5}
	SwarmDeath = Animation{Draw: drawSwarmDeath, Seconds: 0.35}
	HeroHurt   = Animation{Draw: drawHeroHurt, Seconds: 0.35, Shake: 3.5}
	Pickup     = Animation{Draw: drawPickup, Seconds: 0.35, FollowsHero: true}
	Heal       = Animation{Draw: drawHeal, Seconds: 0.9, FollowsHero: true}
)

func drawHit(dc *layer.Context, e *Effect) { e.DrawSparks(dc.Air, 4, 30) }

func drawEnemyDeath(dc *layer.Context, e *Effect) {
	e.DrawSmoke(dc, 3, 12, paint.Gray.Fade(0.7))
	e.DrawShards(dc, 3, 34)
}

// drawSwarmDeath is the death of one of a swarm, whose smoke would add up to a fog.
func drawSwarmDeath(dc *layer.Context, e *Effect) { e.DrawShards(dc, 2, 30) }

// DrawShards cuts the effect's sprite into so many pieces each way, and throws them.
func (e *Effect) DrawShards(dc *layer.Context, cuts int, distance float64) {
	bounds := e.Sprite.OpaqueBounds
	size := bounds.Size().Div(cuts)
	for i := range cuts * cuts {
		seed, column, row := e.Seed.Derive(i), i%cuts, i/cuts
		part := image.Rectangle{Max: size}.Add(bounds.Min).Add(image.Pt(column*size.X, row*size.Y))
		fromMiddle := paint.XY(float64((2*column+1-cuts)*size.X), float64((2*row+1-cuts)*size.Y)).Mul(paint.ArtPixel / 2)
		thrown := paint.Polar(fromMiddle.Angle()+seed.SignedFloat(0), distance*(0.4+seed.Float(1))*paint.EaseOut(e.Age))
		dc.Air.SubSprite(e.Sprite, part, paint.Pose{
			Pos:     e.Pos.Add(fromMiddle).Add(thrown).Up(distance * (0.5*paint.Parabola(e.Age) - 0.3*e.Age)),
			Angle:   5 * seed.SignedFloat(2) * e.Age,
			Stretch: paint.UniformStretch(1 - 0.6*e.Age),
		}, paint.White.Fade(3*(1-e.Age)))
	}
}

func drawHeroHurt(dc *layer.Context, e *Effect) {
	e.DrawSparks(dc.Danger, 9, 50)
	dc.AddFlashLight(e.Pos, 200, e.Color, 0.6*e.FadeOut())
}

func drawPickup(dc *layer.Context, e *Effect) { e.DrawTwinkles(dc, 2, 24, 20) }

func drawHeal(dc *layer.Context, e *Effect) {
	e.DrawTwinkles(dc, 9, 30, 45)
	dc.Air.Glow(e.Pos, 55, e.Color.Additive(0.4*e.FadeOut()))
}
