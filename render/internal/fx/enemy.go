package fx

import (
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The plays of what enemies do, and of what is done to all of them.
var (
	Summon     = Animation{Draw: drawSummon, Seconds: 0.6}
	Blink      = Animation{Draw: drawBlink, Seconds: 0.5}
	Resurrect  = Animation{Draw: drawResurrect, Seconds: 1.2}
	GuardBreak = Animation{Draw: drawGuardBreak, Seconds: 0.7, Shake: 6}
	BossAdapt  = Animation{Draw: drawBossAdapt, Seconds: 0.8}
	Magnet     = Animation{Draw: drawMagnet, Seconds: 0.9, FollowsHero: true}
	Rosary     = Animation{Draw: drawRosary, Seconds: 1.1, Shake: 9, Flash: 0.45}
)

func drawSummon(dc *layer.Context, e *Effect) {
	const maxPuffs = 64 // edited rules can make the reach vast
	e.DrawShockwave(dc.Floor, e.Reach+20)
	e.DrawSmoke(dc, min(4+int(e.Reach/10), maxPuffs), e.Reach, paint.Gray.Fade(0.6))
}

// drawBlink leaves after-images along the way that a body came, which is Reach long.
func drawBlink(dc *layer.Context, e *Effect) {
	const images = 5
	for i := range images {
		back := float64(i+1) / images
		pose := paint.Pose{Pos: e.Pos.AddPolar(e.Heading, -e.Reach*back*(1-0.3*e.Age)).Up(20), Stretch: paint.XY(-0.6*e.Age, 0.3*e.Age)}
		dc.Air.Silhouette(e.Sprite, pose, e.Color.Additive(0.3*(1.2-back)*e.FadeOut()))
	}
	DrawLightPillar(dc.Air, e.Pos.Up(-30), 90*(1-e.Age), 320, e.Color.Fade(e.FadeOut()))
}

// drawResurrect is a death played backward.
func drawResurrect(dc *layer.Context, e *Effect) {
	DrawLightPillar(dc.Air, e.Pos, 50, 170, e.Color.Fade(paint.Parabola(e.Age)))
	e.DrawTwinkles(dc, 10, 30, 70)
	reversed := *e
	reversed.Age = 1 - e.Age
	reversed.DrawShards(dc, 3, 70)
}

// drawGuardBreak bursts a shield or a ward into shards.
func drawGuardBreak(dc *layer.Context, e *Effect) {
	const shards = 16
	e.DrawShockwave(dc.Air, e.Reach)
	for i := range shards {
		heading := (float64(i) + e.Seed.Float(i)) / shards * paint.FullTurn
		pos := e.Pos.AddPolar(heading, e.Reach*(0.4+0.6*paint.EaseOut(e.Age)*e.Seed.Float(-i))).Up(-40 * e.Age * e.Age)
		color := e.Color.Mix(paint.White, 0.6*e.Seed.Float(i)).Fade(2 * e.FadeOut())
		dc.Air.TaperedLine(paint.LineEnd{Pos: pos, Width: 12, Color: color}, paint.LineEnd{Pos: pos.AddPolar(heading+9*e.Age*e.Seed.SignedFloat(i), 24), Color: color})
	}
	dc.AddFlashLight(e.Pos, 2*e.Reach, e.Color, e.FadeOut())
}

// drawBossAdapt closes a shell of plates on a boss.
func drawBossAdapt(dc *layer.Context, e *Effect) {
	const plates = 8
	for i := range plates {
		plate := paint.Sector(e.Pos, e.Reach*(1-0.55*paint.EaseOut(2*e.Age)), float64(i)/plates*paint.FullTurn+e.Age, 0.6)
		dc.Air.GradientRing(plate, 18, e.Color.Fade(paint.Parabola(e.Age)), paint.Transparent)
	}
}

// drawMagnet draws rings in on a hero.
func drawMagnet(dc *layer.Context, e *Effect) {
	for i := range 3 {
		drawn := paint.Ramp(e.Age, 0.2*float64(i), 0.6+0.2*float64(i))
		ring, color := paint.Circle(e.Pos, e.Reach*(1-drawn*drawn)), e.Color.Fade(e.Opacity*paint.Parabola(drawn))
		dc.Air.GradientRing(ring, 22, color.Additive(0.25), paint.Transparent)
		dc.Air.DashedCircle(e.Pos, ring.Radius, 2*drawn, 12, color)
	}
	dc.AddFlashLight(e.Pos, 260, e.Color, 0.6*e.FadeOut())
}

// drawRosary sweeps the screen from a cross of light.
func drawRosary(dc *layer.Context, e *Effect) {
	center := e.Pos.Up(90)
	for i, length := range [...]float64{200, 380, 200, 200} {
		tip := center.AddPolar(float64(i)/4*paint.FullTurn, length*paint.EaseOut(4*e.Age))
		dc.Danger.TaperedLine(paint.LineEnd{Pos: center, Width: 46, Color: e.Color.Additive(0.6 * e.FadeOut())}, paint.LineEnd{Pos: tip, Width: 30})
		dc.Danger.TaperedLine(paint.LineEnd{Pos: center, Width: 16, Color: paint.White.Fade(1.5 * e.FadeOut())}, paint.LineEnd{Pos: tip, Width: 8})
	}
	e.DrawShockwave(dc.Danger, e.Reach)
	e.DrawTwinkles(dc, 50, 0.7*e.Reach, 80)
	dc.AddFlashLight(e.Pos, 2*e.Reach, paint.White, e.FadeOut())
}
