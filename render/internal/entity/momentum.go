package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// showMomentum spins a rolling enemy, leaves a wake behind it, and points the way that it is bound to go.
func (p *enemyAppearance) showMomentum(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	if e.Momentum == 0 || e.Action != world.Walking || e.Stunned {
		return
	}
	const fullTicks, framesPerSecond = 90, 11
	pace, heading, radius := paint.Ramp(float64(e.Momentum), 0, fullTicks), e.Aim.Radians(), dc.World.RadiusOf(e).Float()
	p.sprite, p.pose.Frame = b.roll, int(framesPerSecond*dc.RunSeconds())+int(e.ID%4)
	foot := b.footPos(pos).Up(radius / 2)
	dc.Floor.TaperedLine(paint.NewLineEnd(foot, 1.6*radius, paint.White.Fade(0.45*pace)), paint.FadedLineEnd(foot.AddPolar(heading, -6*radius*pace), radius))
	color, tip := dc.DangerColor.Fade(paint.Ramp(pace, 0.3, 0.8)), pos.AddPolar(heading, radius*(1.7+pace))
	for _, side := range [...]float64{-2.4, 2.4} {
		dc.Danger.Line(tip, tip.AddPolar(heading+side, 0.7*radius), radius/6, color)
	}
}

// showMarch tells a formation from the crowd that it passes through: each member is undimmed and outlined, and leaves a wake that
// grows with its speed.
func (p *enemyAppearance) showMarch(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	if e.March.Ticks == 0 || !e.Alive() || dc.World.IsAirborne(e) || dc.World.Run.Dawn.HasBegun() {
		return
	}
	const wakeSeconds = 0.3
	heading, radius, foot := e.Aim.Radians(), dc.World.RadiusOf(e).Float(), b.footPos(pos)
	p.tint, p.outline = paint.White, paint.Orange.Fade(0.8)
	tail := foot.AddPolar(heading, -radius-wakeSeconds*float64(e.March.Speed))
	dc.Floor.TaperedLine(paint.NewLineEnd(foot, 1.6*radius, paint.Orange.Mix(paint.White, 0.5).Fade(0.4)), paint.FadedLineEnd(tail, radius))
}

// showRage reddens an enraged enemy, which gives off steam.
func (p *enemyAppearance) showRage(dc *layer.Context, e *world.Enemy, b *body, pos paint.Vec) {
	if !e.IsEnraged || !e.Alive() {
		return
	}
	p.tint = p.tint.Mul(paint.White.Mix(paint.Red, 0.65))
	steam := fx.State{Pos: b.headPos(pos), Opacity: 0.7, Seed: paint.Seed(e.ID), Age: paint.Fract(1.6*dc.RunSeconds() + paint.Seed(e.ID).Float(0))}
	steam.DrawSmoke(dc, 3, 18, paint.White)
}

// blockAppearance rises out of the ground, fades as it is broken, and sinks before its time is up.
func blockAppearance(dc *layer.Context, e *world.Enemy, b *body) enemyAppearance {
	const riseSeconds, sinkSeconds = 0.15, 0.5
	age := dc.TicksToSeconds(e.Age)
	height := paint.Ramp(age, 0, riseSeconds)
	if lifetime := dc.World.KindOf(e).Lifetime; lifetime > 0 {
		height *= paint.Ramp(dc.TicksToSeconds(lifetime-e.Age), 0, sinkSeconds)
	}
	return enemyAppearance{
		sprite: b.walk, pose: paint.Pose{Stretch: paint.XY(0, height-1)}, opacity: 0.6 + 0.4*e.HP.Div(e.MaxHP).Float(), tint: paint.White,
	}
}
