package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// isStaggered reports whether an enemy is resting from an attack that leaves it open.
func isStaggered(dc *layer.Context, e *world.Enemy) bool {
	return e.Action == world.Recovering && dc.World.Rules.Attacks[e.Attack].RecoveryVulnerability > 0
}

// isDeathConfirmed reports whether the host has confirmed a boss's death.
func isDeathConfirmed(dc *layer.Context, boss *world.Enemy) bool {
	fight := dc.Confirmed.BossFightOf(boss)
	return fight != nil && fight.Won
}

// highlightBoss lifts a boss or a phylactery out of the crowd, with a dark halo and an edge of light.
func (p *enemyAppearance) highlightBoss(dc *layer.Context, color paint.Color, b *body, pos paint.Vec) {
	dc.Bodies.EllipseGlow(pos.Up(0.1*b.size.Y), b.size.Mul(1.4), paint.Black)
	p.outline = color.Mix(paint.White, 0.3).Fade(0.7)
}

// auraColor is the colour of a boss or a lich, and of the phylacteries that keep it.
func (r *Renderer) auraColor(dc *layer.Context, e *world.Enemy) paint.Color {
	if master := dc.World.Enemy(e.Master); master != nil {
		e = master
	}
	if boss := r.enemies[e.Kind].boss; boss != nil {
		return boss.Color.Fixed()
	}
	return paint.Purple.Mix(paint.White, 0.3)
}

// drawBossStatus shows how a fight stands: its phase, and whatever guards the boss.
func (r *Renderer) drawBossStatus(dc *layer.Context, e *world.Enemy, fight *world.BossFight, b *body, pos paint.Vec) {
	kind, color := dc.World.KindOf(e), r.auraColor(dc, e)
	rage := float64(fight.Phase) / float64(max(len(kind.Phases)-1, 1))
	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(b.size.X, b.size.X/2).Mul(1+0.4*rage), color.Additive(0.35+0.3*rage+0.08*paint.Sine(dc.Time)))
	dc.AddLight(pos, 2*b.size.Y, color.Mix(paint.White, 0.6), 0.55)
	drawRisingParticles(dc, b.footPos(pos), b.size.Mul(1+0.3*rage), 10+int(26*rage), color)

	bubble := paint.Circle(b.footPos(pos).Up(b.size.Y/2), 0.62*max(b.size.X, b.size.Y))
	if fight.Shield > 0 {
		drawBossShield(dc, bubble, fight.Shield.Float()/dc.World.BossPhase(fight).Shield.Float(), color)
	}
	if e.ProtectedTimer > 0 {
		drawPhylacteryBarrier(dc, bubble, color)
	}
	if fight.Adapted {
		for i := range 3 {
			dir := paint.Polar((0.2*dc.Time+float64(i)/3)*paint.FullTurn, 1.15*bubble.Radius)
			dc.Marks.Sprite(dc.Atlas.Sprite("hazard/resistance"), paint.Pose{Pos: bubble.Center.Add(dir), Frame: int(fight.Resists)}, paint.White)
		}
	}
	if isStaggered(dc, e) {
		drawStunStars(dc, e, b.headPos(pos), 7, b.size.X/3)
		dc.Floor.DashedCircle(pos, bubble.Radius, dc.Time, 10, paint.Gold)
		dc.AddLight(pos, 2*bubble.Radius, paint.Gold, 0.8)
	}
}
