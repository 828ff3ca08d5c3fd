package autoweapon

import (
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

var (
	abilityCast = fx.Animation{Draw: drawAbilityCast, Seconds: 0.8, FollowsHero: true}
	shout       = fx.Animation{Draw: drawShout, Seconds: 0.7, FollowsHero: true, Shake: 6}
	manaSurge   = fx.Animation{Draw: drawManaSurge, Seconds: 0.7, FollowsHero: true}
	dodge       = fx.Animation{Draw: drawDodge, Seconds: 0.45}
	lockOn      = fx.Animation{Draw: drawLockOn, Seconds: 0.5}
)

func drawAbilityCast(dc *layer.Context, e *fx.Effect) {
	e.DrawShockwave(dc.Floor, 64)
	drawAbilityIcon(dc, e)
}

// drawAbilityIcon raises the ability's icon over the hero, since nobody pressed a key to know it by.
func drawAbilityIcon(dc *layer.Context, e *fx.Effect) {
	pose := paint.Pose{Pos: dc.HeroDrawPos(e.Seat).Up(50 + 36*paint.EaseOut(e.Age)), Stretch: paint.UniformStretch(paint.EaseOut(5 * e.Age))}
	dc.Danger.Glow(pose.Pos, 34, e.Color.Additive(0.6*e.FadeOut()))
	dc.Marks.Sprite(e.Sprite, pose, paint.White.Fade(e.Opacity*paint.Ramp(e.Age, 1, 0.7)))
}

func drawShout(dc *layer.Context, e *fx.Effect) {
	drawAbilityCast(dc, e)
	e.DrawShockwave(dc.Air, e.Reach)
	e.DrawShockwave(dc.Air, 0.65*e.Reach)
	e.DrawSparks(dc.Air, 24, e.Reach)
	dc.AddFlashLight(e.Pos, 1.5*e.Reach, e.Color, 0.7*e.FadeOut())
}

func drawManaSurge(dc *layer.Context, e *fx.Effect) {
	drawAbilityCast(dc, e)
	const strands = 5
	for i := range strands {
		strand := paint.Sector(e.Pos, 20+90*(1-paint.EaseOut(e.Age)), (float64(i)/strands+e.Age)*paint.FullTurn, 0.9)
		dc.Air.Crescent(strand, 7, paint.Frost.Fade(e.FadeOut()))
	}
	dc.AddFlashLight(e.Pos, 200, e.Color, 0.7*e.FadeOut())
}

func drawDodge(dc *layer.Context, e *fx.Effect) {
	e.DrawSmoke(dc, 5, 24, e.Color)
	for i := range 4 {
		from := e.Pos.AddPolar(e.Heading+paint.FullTurn/4, 9*float64(i)-14)
		to := from.AddPolar(e.Heading, e.Reach*paint.EaseOut(e.Age)*(0.5+0.4*e.Seed.Float(i)))
		dc.Air.TaperedLine(paint.LineEnd{Pos: from.Lerp(to, e.Age)}, paint.LineEnd{Pos: to, Width: 3, Color: paint.Bone.Fade(0.7 * e.FadeOut())})
	}
}

func drawLockOn(dc *layer.Context, e *fx.Effect) {
	color, radius := e.Color.Fade(2*e.FadeOut()), 26+90*(1-paint.EaseOut(e.Age))
	dc.Air.TaperedLine(paint.LineEnd{Pos: dc.HeroDrawPos(e.Seat), Width: 1}, paint.LineEnd{Pos: e.Pos, Width: 3, Color: color})
	dc.Danger.Ring(paint.Circle(e.Pos, radius), 3, color)
	for i := range 4 {
		angle := (float64(i) + paint.EaseOut(e.Age)) * paint.FullTurn / 4
		dc.Danger.Line(e.Pos.AddPolar(angle, radius-12), e.Pos.AddPolar(angle, radius+10), 4, color)
	}
}
