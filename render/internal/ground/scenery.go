package ground

import (
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Props are dimmed toward the soil, so that none is taken for a creature or a pickup.
var (
	flatTint = paint.White.Fade(0.55)
	tallTint = paint.Color{R: 0.8, G: 0.84, B: 0.8, A: 1}
)

func (p *prop) pose() paint.Pose {
	return paint.Pose{At: p.foot, Standing: true, Frame: int(p.seed >> 40)}
}

func (p *prop) lie(s *layer.Stage) {
	pose := p.pose()
	pose.Mirror = p.seed&1 == 0
	s.Floor.Sprite(s.Atlas.Sprite(p.name), pose, flatTint.Times(s.GroundTint()))
}

// opacity thins a large prop near the watched hero, for whom it must hide no enemy and no prize.
func (p *prop) opacity(s *layer.Stage, sprite *atlas.Sprite) float64 {
	const small, near, far = 26, 110, 260
	if sprite.Ink.Dy() <= small {
		return 1
	}
	return 1 - 0.45*paint.Ramp(s.Hero(s.Follow).Sub(p.foot.Up(float64(sprite.Ink.Dy()))).Len(), far, near)
}

func (p *prop) stand(s *layer.Stage) {
	sprite, pose := s.Atlas.Sprite(p.name), p.pose()
	shadow := pose
	shadow.At, shadow.Grow.Y, shadow.Lean = p.foot.Up(4), -1.32, -0.9 // cast by a moon at the upper left
	s.Floor.Silhouette(sprite, shadow, paint.Ink.Fade(0.35))

	fire, burns := flames[p.name]
	if !burns {
		s.Bodies.Sprite(sprite, pose, tallTint.Times(s.GroundTint()).Fade(p.opacity(s, sprite)))
		return
	}
	pose.Frame += int(s.Time * 6)
	flicker := s.Flame(p.seed)
	s.Bodies.Sprite(sprite, pose, tallTint)
	s.Floor.Glow(p.foot.Up(fire.height/2), 70, fire.color.Shine(0.13*flicker))
	s.Floor.Glow(p.foot.Up(fire.height), 20, fire.color.Shine(0.22*flicker))
	s.Light(p.foot.Up(fire.height/2), 125, fire.color.Mix(paint.White, 0.2), 0.85*flicker)
}

// Fireflies draws a few dim sparks that wander over the land.
func Fireflies(s *layer.Stage) {
	const cell = 4 * tileSize
	first, last := cellsInView(&s.Camera, cell)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			seed := paint.Seed(s.World.Run.Seed).With(x).With(y)
			now := paint.XY(s.Time, 0)
			at := paint.XY(float64(x)+seed.With(0).Noise(now, 7), float64(y)+seed.With(1).Noise(now, 9)).Mul(cell)
			shine := paint.Wave(s.Time/5 + seed.Share(2))
			color := land{paint.Seed(s.World.Run.Seed)}.soilAt(paint.XY(float64(x), float64(y)).Mul(cell)).region(0.5).firefly
			s.Floor.Glow(at, 10, color.Shine(0.25*shine))
			s.Floor.Dot(at, paint.ArtPixel, color.Shine(0.8*shine))
		}
	}
}
