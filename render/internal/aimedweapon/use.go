package aimedweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of an arm that is used or taken.
var (
	muzzleFlashAnimation  = fx.Animation{Draw: drawMuzzleFlash, Seconds: 0.1, FollowsHero: true}
	spreadShotAnimation   = fx.Animation{Draw: drawSpreadShot, Seconds: 0.35, FollowsHero: true, Shake: 3}
	rocketLaunchAnimation = fx.Animation{Draw: drawRocketLaunch, Seconds: 0.45, FollowsHero: true, Shake: 3}
	swordSwingAnimation   = fx.Animation{Draw: drawSwordSwing, Seconds: 0.26, FollowsHero: true, Shake: 1.5}
	dashAnimation         = fx.Animation{Draw: drawDash, Seconds: 0.4, FollowsHero: true}
	healAnimation         = fx.Animation{Draw: drawHeal, Seconds: 0.8, FollowsHero: true}
	pickupAnimation       = fx.Animation{Draw: drawPickup, Seconds: 0.8, FollowsHero: true}
)

// drawMuzzleFlames throws flames from the muzzle over an arc. They are spent at an age of 1.
func drawMuzzleFlames(dc *layer.Context, e *fx.Effect, count int, arc, length, age float64) {
	tip, remaining := e.Pos.AddPolar(e.Heading, muzzleDistance), e.Opacity*paint.Clamp01(1-age)
	for i := range count {
		offset := float64(2*i+1-count) / float64(count)
		end := tip.AddPolar(e.Heading+offset*arc/2, length*(1-0.7*offset*offset)*(0.7+0.3*e.Seed.Float(i)+0.3*age))
		dc.Air.TaperedLine(paint.LineEnd{Pos: tip, Width: 11, Color: e.Color.Fade(2 * remaining)}, paint.LineEnd{Pos: end, Color: e.Color.Fade(2 * remaining)})
	}
	dc.Air.Glow(tip, 0.9*length, e.Color.Additive(0.7*remaining))
	dc.Air.Dot(tip, 8, paint.White.Fade(2*remaining))
	dc.AddFlashLight(tip, 5*length, e.Color, 0.7*remaining)
}

func drawMuzzleFlash(dc *layer.Context, e *fx.Effect) { drawMuzzleFlames(dc, e, 3, 2.4, 22, e.Age) }

func drawSpreadShot(dc *layer.Context, e *fx.Effect) {
	smoke := *e
	smoke.Pos = e.From.AddPolar(e.Heading, muzzleDistance+40*paint.EaseOut(e.Age))
	smoke.DrawSmoke(dc, 3, 14, paint.Gray.Fade(0.7))
	drawMuzzleFlames(dc, e, 5, e.Arc+0.7, 52, 2.5*e.Age)
}

func drawRocketLaunch(dc *layer.Context, e *fx.Effect) {
	exhaust := *e
	exhaust.Pos = e.From.AddPolar(e.Heading, -16-36*paint.EaseOut(e.Age))
	exhaust.DrawSmoke(dc, 5, 20, paint.Gray.Fade(0.8))
	drawMuzzleFlames(dc, e, 5, 3, 30, 3*e.Age)
}

func drawSwordSwing(dc *layer.Context, e *fx.Effect) {
	e.DrawSwipe(dc.Danger, e.Arc)
	dc.AddFlashLight(e.Pos.AddPolar(e.Heading, e.Reach/2), 2*e.Reach, paint.White, 0.5*e.FadeOut())
}

// drawDash kicks up dust where it began, and draws lines of speed from there to the hero.
func drawDash(dc *layer.Context, e *fx.Effect) {
	dust, tail := *e, e.From.Lerp(e.Pos, e.Age)
	dust.Pos = e.From.Up(-12)
	dust.DrawSmoke(dc, 4, 18, paint.Gray.Fade(0.7))
	if e.Pos.Sub(e.From).Len() > 2*e.Reach { // it has respawned since
		return
	}
	for i := range 4 {
		offset := paint.Polar(e.Heading, 9*(float64(i)-1.5)).Perp()
		head := paint.LineEnd{Pos: tail.Lerp(e.Pos, 0.6+0.3*e.Seed.Float(i)).Add(offset), Width: 4, Color: e.Color.Mix(paint.White, 0.5).Fade(e.FadeOut())}
		dc.Air.TaperedLine(paint.LineEnd{Pos: tail.Add(offset), Width: 1}, head)
	}
}

func drawHeal(dc *layer.Context, e *fx.Effect) {
	dc.Air.Ring(paint.Circle(e.Pos, 20+44*(1-paint.EaseOut(1.5*e.Age))), 4, e.Color.Fade(e.FadeOut()))
	fx.DrawLightPillar(dc.Air, e.Pos, 44*(1-e.Age), 130, e.Color.Fade(2*e.FadeOut()))
	e.DrawHealSigns(dc, 6)
	dc.AddFlashLight(e.Pos, 180, e.Color, 0.7*e.FadeOut())
}

// drawPickup holds the weapon up for all to see.
func drawPickup(dc *layer.Context, e *fx.Effect) {
	pose := paint.Pose{Pos: e.Pos.Up(40 + 34*paint.EaseOut(2*e.Age))}
	dc.Marks.Outline(e.Sprite, pose, e.Color.Fade(3*e.FadeOut()))
	dc.Marks.Sprite(e.Sprite, pose, paint.White.Fade(3*e.FadeOut()))
	e.DrawShockwave(dc.Air, 60)
	e.DrawTwinkles(dc, 7, 30, 50)
}
