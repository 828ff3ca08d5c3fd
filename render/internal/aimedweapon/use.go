package aimedweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of an arm that is used or taken.
var (
	muzzlePlay = fx.Play{Draw: flashMuzzle, Seconds: 0.1, Follows: true}
	volleyPlay = fx.Play{Draw: volley, Seconds: 0.35, Follows: true, Shake: 3}
	launchPlay = fx.Play{Draw: launch, Seconds: 0.45, Follows: true, Shake: 3}
	sweepPlay  = fx.Play{Draw: sweep, Seconds: 0.26, Follows: true, Shake: 1.5}
	dashPlay   = fx.Play{Draw: dash, Seconds: 0.4, Follows: true}
	mendPlay   = fx.Play{Draw: mend, Seconds: 0.8, Follows: true}
	takePlay   = fx.Play{Draw: take, Seconds: 0.8, Follows: true}
)

// tongues throws flames from the muzzle over an arc. They are spent at an age of 1.
func tongues(s *layer.Stage, e *fx.Effect, count int, arc, length, age float64) {
	tip, left := e.Pos.Step(e.Heading, muzzle), e.Strength*paint.Clamp(1-age)
	for i := range count {
		aside := float64(2*i+1-count) / float64(count)
		end := tip.Step(e.Heading+aside*arc/2, length*(1-0.7*aside*aside)*(0.7+0.3*e.Seed.Share(i)+0.3*age))
		s.Air.Streak(paint.End{At: tip, Width: 11, Color: e.Color.Fade(2 * left)}, paint.End{At: end, Color: e.Color.Fade(2 * left)})
	}
	s.Air.Glow(tip, 0.9*length, e.Color.Shine(0.7*left))
	s.Air.Dot(tip, 8, paint.White.Fade(2*left))
	s.Flare(tip, 5*length, e.Color, 0.7*left)
}

func flashMuzzle(s *layer.Stage, e *fx.Effect) { tongues(s, e, 3, 2.4, 22, e.Age) }

func volley(s *layer.Stage, e *fx.Effect) {
	smoke := *e
	smoke.Pos = e.From.Step(e.Heading, muzzle+40*paint.EaseOut(e.Age))
	smoke.Smoke(s, 3, 14, paint.Dust.Fade(0.7))
	tongues(s, e, 5, e.Arc+0.7, 52, 2.5*e.Age)
}

func launch(s *layer.Stage, e *fx.Effect) {
	exhaust := *e
	exhaust.Pos = e.From.Step(e.Heading, -16-36*paint.EaseOut(e.Age))
	exhaust.Smoke(s, 5, 20, paint.Dust.Fade(0.8))
	tongues(s, e, 5, 3, 30, 3*e.Age)
}

func sweep(s *layer.Stage, e *fx.Effect) {
	e.Swipe(s.Danger, e.Arc)
	s.Flare(e.Pos.Step(e.Heading, e.Reach/2), 2*e.Reach, paint.White, 0.5*e.Left())
}

// dash kicks up dust where it began, and draws lines of speed from there to the hero.
func dash(s *layer.Stage, e *fx.Effect) {
	dust, tail := *e, e.From.Toward(e.Pos, e.Age)
	dust.Pos = e.From.Up(-12)
	dust.Smoke(s, 4, 18, paint.Dust.Fade(0.7))
	if e.Pos.Sub(e.From).Len() > 2*e.Reach { // it has respawned since
		return
	}
	for i := range 4 {
		offset := paint.Polar(e.Heading, 9*(float64(i)-1.5)).Across()
		head := paint.End{At: tail.Toward(e.Pos, 0.6+0.3*e.Seed.Share(i)).Add(offset), Width: 4, Color: e.Color.Mix(paint.White, 0.5).Fade(e.Left())}
		s.Air.Streak(paint.End{At: tail.Add(offset), Width: 1}, head)
	}
}

func mend(s *layer.Stage, e *fx.Effect) {
	s.Air.Ring(paint.Circle(e.Pos, 20+44*(1-paint.EaseOut(1.5*e.Age))), 4, e.Color.Fade(e.Left()))
	fx.Pillar(s.Air, e.Pos, 44*(1-e.Age), 130, e.Color.Fade(2*e.Left()))
	e.Pluses(s, 6)
	s.Flare(e.Pos, 180, e.Color, 0.7*e.Left())
}

// take holds the weapon up for all to see.
func take(s *layer.Stage, e *fx.Effect) {
	pose := paint.Pose{At: e.Pos.Up(40 + 34*paint.EaseOut(2*e.Age))}
	s.Marks.Outline(e.Sprite, pose, e.Color.Fade(3*e.Left()))
	s.Marks.Sprite(e.Sprite, pose, paint.White.Fade(3*e.Left()))
	e.Shockwave(s.Air, 60)
	e.Twinkles(s, 7, 30, 50)
}
