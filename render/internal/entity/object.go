package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// propAppearance glints and has a warm edge, which no scenery has.
func propAppearance(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) enemyAppearance {
	const every, glint = 2.5, 0.15
	p := enemyAppearance{sprite: b.walk, opacity: 1, tint: paint.White, outline: paint.Gold.Fade(0.35)}
	since := every * paint.Fract(dc.Time/every+paint.Seed(e.ID).Float(0))
	if since < glint {
		p.pose.Frame = 1
	}
	if !e.Alive() {
		p.pose.Skew = 0.15 * paint.Sine(12*dc.Time)
	}
	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(44, 26), paint.Orange.Additive(0.25))
	dc.AddLight(pos, 70, paint.Gold, 0.5)
	fx.DrawTwinkle(dc, b.headPos(pos).Add(paint.XY(8, 6)), since/(3*glint), paint.Gold)
	return p
}

// phylacteryAppearance hovers upright, whatever it is casting.
func phylacteryAppearance(dc *layer.Context, e *world.Enemy, b *body) enemyAppearance {
	cycles := dc.RunSeconds() + paint.Seed(e.ID).Float(0)
	pose := paint.Pose{Pos: paint.XY(0, -7+3*paint.Sine(cycles/2)), Frame: int(6 * cycles)}
	if e.Action == world.WindingUp || !e.Alive() {
		pose.Pos.X = 2 * paint.Sine(14*dc.Time)
	}
	return enemyAppearance{sprite: b.walk, pose: pose, opacity: 1, tint: paint.White}
}

// drawProjectile is above the night with the other hostile shots, though it can be shot down.
func drawProjectile(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	if !e.Alive() {
		return
	}
	radius, away := dc.World.KindOf(e).Radius.Float(), pos.Sub(dc.HeroDrawPos(e.Target)).Angle()
	dc.Danger.TaperedLine(paint.LineEnd{Pos: pos, Width: 1.8 * radius, Color: dc.DangerColor.Fade(0.6)}, paint.LineEnd{Pos: pos.AddPolar(away, 4.5*radius), Width: 2})
	dc.Danger.Glow(pos, 2.6*radius, dc.DangerColor.Fade(0.5))
	dc.Danger.Sprite(b.walk, paint.Pose{Pos: pos, Frame: int(8*dc.RunSeconds()) + int(e.ID%2)}, paint.White)
}
