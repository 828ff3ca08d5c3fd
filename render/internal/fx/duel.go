package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of a fight between heroes, and of a fall that is not the end.
var (
	Wound       = Play{Draw: wound, Seconds: 0.3, Follows: true, Shake: 3.5}
	Shimmer     = Play{Draw: shimmer, Seconds: 0.35, Follows: true, Shake: 1.5}
	ShieldBurst = Play{Draw: shieldBurst, Seconds: 0.5, Follows: true, Shake: 5}
	Aid         = Play{Draw: aid, Seconds: 0.7, Follows: true}
	Scatter     = Play{Draw: scatter, Seconds: 0.8, Shake: 8}
	Trophy      = Play{Draw: trophy, Seconds: 1.1, Shake: 3}
	Return      = Play{Draw: comeBack, Seconds: 0.7, Follows: true}
)

// Bubble is the radius of a shield.
const Bubble = 31

func wound(s *layer.Stage, e *Effect) { e.Sparks(s.Danger, 9, 52) }

// shimmer lights the facets of a shield, most of all on the side that the Heading points to.
func shimmer(s *layer.Stage, e *Effect) {
	const facets = 8
	for i := range facets {
		aside := float64(i) / facets
		color := e.Color.Mix(paint.White, 0.6*(1-e.Age)).Fade(1.5 * e.Left() * (1 - 0.8*paint.Hump(aside)))
		facet := paint.Sector(e.Pos.Up(4), Bubble+4*paint.Hump(e.Age), e.Heading+aside*paint.Turn, 0.66)
		s.Danger.Band(facet, 14, color.Fade(0.6), paint.Clear)
		s.Danger.Ring(facet, 3, color)
	}
}

func shieldBurst(s *layer.Stage, e *Effect) {
	const shards = 12
	e.Shockwave(s.Danger, 2*Bubble)
	for i := range shards {
		heading := (float64(i) + e.Seed.Share(i)) / shards * paint.Turn
		at := e.Pos.Step(heading, Bubble*(1+1.6*paint.EaseOut(e.Age)*e.Seed.Share(-i))).Up(-24 * e.Age * e.Age)
		color := e.Color.Mix(paint.White, 0.7*e.Seed.Share(i)).Fade(2 * e.Left())
		s.Danger.Streak(paint.End{At: at, Width: 8, Color: color}, paint.End{At: at.Step(heading+8*e.Age*e.Seed.Spread(i), 14), Color: color})
	}
}

func aid(s *layer.Stage, e *Effect) {
	e.Pluses(s, 3)
	s.Air.Glow(e.Pos, 50, e.Color.Shine(0.6*e.Left()))
}

// Pluses floats the signs of healing up from a hero.
func (e *Effect) Pluses(s *layer.Stage, count int) {
	for i := range count {
		risen := paint.Ramp(e.Age, 0.4*e.Seed.Share(i), 1)
		across := 56 * ((float64(i)+e.Seed.Share(-1-i))/float64(count) - 0.5)
		pose := paint.Pose{At: e.Pos.Add(paint.XY(across, 10-60*risen))}
		s.Marks.Sprite(s.Atlas.Sprite("effect/plus"), pose, e.Color.Fade(2*e.Strength*paint.Hump(risen)))
	}
}

// scatter bursts a hero into pieces. No soul leaves, since it will be back.
func scatter(s *layer.Stage, e *Effect) {
	e.Shockwave(s.Air, 100)
	e.Smoke(s, 5, 24, e.Color.Mix(paint.Dust, 0.5).Fade(0.8))
	e.Shatter(s, 4, 70)
	e.Sparks(s.Danger, 16, 100)
	s.Flare(e.Pos, 240, e.Color, e.Left())
}

// trophy stamps a skull over a kill.
func trophy(s *layer.Stage, e *Effect) {
	skull, landed := s.Atlas.Sprite("mark/slain"), paint.EaseOut(5*e.Age)
	pose := paint.Pose{At: e.Pos.Up(34 + 26*e.Age), Grow: paint.Zoom(3 - 1.5*landed)}
	s.Marks.Outline(skull, pose, e.Color.Fade(4*e.Left()*landed))
	s.Marks.Sprite(skull, pose, paint.Bone.Fade(4*e.Left()*landed))
}

// comeBack is a beam that narrows on a hero, and a ring that closes in.
func comeBack(s *layer.Stage, e *Effect) {
	Pillar(s.Danger, e.Pos, 60*(1-e.Age), 340, e.Color.Mix(paint.White, 0.3).Fade(2*e.Left()))
	s.Danger.Ring(paint.Circle(e.Pos, Bubble+80*(1-paint.EaseOut(e.Age))), 4, e.Color.Fade(2*e.Left()))
	e.Twinkles(s, 10, 36, 80)
	s.Flare(e.Pos, 240, e.Color, e.Left())
}
