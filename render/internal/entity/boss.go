package entity

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// bossOverlay is a boss or a phylactery that has been drawn in this frame.
type bossOverlay struct {
	enemy      *world.Enemy
	pos        paint.Vec
	appearance enemyAppearance
}

// DrawBossOverlays draws bosses and their phylacteries again, over the heroes' effects, which would otherwise bury them.
func (r *Renderer) DrawBossOverlays(dc *layer.Context) {
	for _, o := range r.bossOverlays {
		o.appearance.opacity *= 0.75 + 0.2*dc.Clutter
		o.appearance.draw(dc.Air)
		if fight := dc.World.BossFightOf(o.enemy); fight != nil {
			r.drawBossStatus(dc, o.enemy, fight, r.bodyOf(o.enemy), o.pos)
		} else if o.enemy.Alive() {
			drawPhylacteryShield(dc, o.enemy, r.bodyOf(o.enemy), o.pos)
		}
	}
	r.bossOverlays = r.bossOverlays[:0]
	for i := range dc.World.Run.BossFights {
		fight := &dc.World.Run.BossFights[i]
		if boss := dc.World.Enemy(fight.Boss); fight.IsActive() && fight.WeakPoint.IsOpen && boss != nil && !dc.World.Run.Dawn.HasBegun() {
			drawWeakPoint(dc, fight, dc.EnemyDrawPos(boss))
		}
	}
}

// drawLastBossShadow darkens the ground under the fenced boss, and runs pulsing cracks out through it.
func drawLastBossShadow(dc *layer.Context, foot paint.Vec, color paint.Color) {
	const cracks, reach = 12, 300
	dc.Floor.EllipseGlow(foot, paint.XY(1.2*reach, 0.8*reach), paint.Black.Fade(0.9))
	for i := range cracks {
		seed := paint.Seed(i)
		pulse := 0.5 + 0.5*paint.Sine(0.35*dc.Time+seed.Float(0))
		root := paint.NewLineEnd(foot, 10, color.Fade(0.35+0.45*pulse))
		dc.Floor.Crack(root, (float64(i)+seed.Float(1))/cracks*paint.FullTurn, reach*(0.65+0.35*pulse), seed)
	}
}

func isDeathConfirmed(dc *layer.Context, boss *world.Enemy) bool {
	fight := dc.Confirmed.BossFightOf(boss)
	return fight != nil && fight.Won
}

// highlightBoss makes a boss, an elite or a phylactery stand out, with a dark halo and a light outline.
func (p *enemyAppearance) highlightBoss(dc *layer.Context, color paint.Color, b *body, pos paint.Vec) {
	dc.Bodies.EllipseGlow(pos.Up(0.1*b.size.Y), b.size.Mul(1.4), paint.Black)
	p.outline = color.Mix(paint.White, 0.3).Fade(0.7)
}

// AuraColor is the colour of a boss or a lich, which its phylacteries share.
func (r *Renderer) AuraColor(dc *layer.Context, e *world.Enemy) paint.Color {
	if master := dc.World.Enemy(e.Master); master != nil {
		e = master
	}
	if boss := r.enemies[e.Kind].boss; boss != nil {
		return boss.Color.FixedPart()
	}
	return paint.Purple.Mix(paint.White, 0.3)
}

// drawBossStatus shows a boss's phase and whatever is protecting it.
func (r *Renderer) drawBossStatus(dc *layer.Context, e *world.Enemy, fight *world.BossFight, b *body, pos paint.Vec) {
	kind, color := dc.World.KindOf(e), r.AuraColor(dc, e)
	rage := float64(fight.Phase) / float64(max(len(kind.Phases)-1, 1))
	dc.Floor.EllipseGlow(b.footPos(pos), paint.XY(b.size.X, b.size.X/2).Mul(1+0.4*rage), color.Additive(0.35+0.3*rage+0.08*paint.Sine(dc.Time)))
	if e.ID == dc.World.Run.Fence.Boss {
		drawLastBossShadow(dc, b.footPos(pos), color)
	}
	dc.AddLight(pos, 2*b.size.Y, color.Mix(paint.White, 0.6), 0.55)
	drawRisingParticles(dc, b.footPos(pos), b.size.Mul(1+0.3*rage), 10+int(26*rage), color)

	bubble := paint.CircleArc(b.footPos(pos).Up(b.size.Y/2), 0.62*max(b.size.X, b.size.Y))
	if fight.Shield > 0 {
		drawBossShield(dc, bubble, fight.Shield.Float()/dc.World.BossPhase(fight).Shield.Float(), color)
	}
	if e.ProtectedTimer > 0 {
		drawPhylacteryBarrier(dc, bubble, color)
	}
	if fight.Adapted {
		drawShell(dc, fight, bubble)
	}
	if dc.World.IsStaggered(e) {
		drawStaggerStars(dc, b.headPos(pos), b.size.X/3)
		dc.Floor.DashedCircle(pos, bubble.Radius, dc.Time, 10, paint.Gold)
		dc.AddLight(pos, 2*bubble.Radius, paint.Gold, 0.8)
	}
}

func drawStaggerStars(dc *layer.Context, head paint.Vec, radius float64) {
	const stars = 7
	for i := range stars {
		dir := paint.Polar((1.5*dc.Time+float64(i)/stars)*paint.FullTurn, radius)
		fx.DrawTwinkle(dc, head.Add(paint.XY(dir.X, dir.Y/3-4)), 0.3, paint.Gold)
	}
}

// drawBossShield draws a bubble, with a rim that shows how much shield is left.
func drawBossShield(dc *layer.Context, bubble paint.Arc, fraction float64, color paint.Color) {
	dc.Air.GradientRing(bubble, 26, color.Fade(0.2+0.35*fraction), paint.Transparent)
	dc.Air.Crescent(paint.SectorArc(bubble.Center, bubble.Radius-10, -2.3, 0.9), 6, paint.White.Fade(0.7))
	rim := paint.SectorArc(bubble.Center, bubble.Radius, paint.FullTurn/4, paint.FullTurn*paint.Clamp01(fraction))
	dc.Air.Ring(rim, 4, color.Mix(paint.White, 0.35))
}

// drawPhylacteryBarrier draws a rotating hexagon around a protected enemy.
func drawPhylacteryBarrier(dc *layer.Context, cage paint.Arc, color paint.Color) {
	const sides = 6
	for i := range sides {
		angle := 0.5*dc.Time + float64(i)/sides*paint.FullTurn
		corner := cage.Center.AddPolar(angle, cage.Radius)
		dc.Air.Line(corner, cage.Center.AddPolar(angle+paint.FullTurn/sides, cage.Radius), paint.ArtPixel, color.Fade(0.7))
		fx.DrawTwinkle(dc, corner, 0.3, color)
	}
}

// drawPhylacteryLink draws a stream from a phylactery to the enemy it protects.
func (r *Renderer) drawPhylacteryLink(dc *layer.Context, phylactery *world.Enemy) {
	master := dc.World.Enemy(phylactery.Master)
	kind := dc.World.KindOf(phylactery)
	if master == nil || !phylactery.Alive() || !dc.Camera.InView(paint.FromFixed(phylactery.Pos), 2*kind.KeepAway.Float()) {
		return
	}
	from, to, color := dc.EnemyDrawPos(phylactery), dc.EnemyDrawPos(master), r.AuraColor(dc, phylactery)
	dir := to.Sub(from)
	dc.Floor.Glow(from, 4*kind.Radius.Float(), color.Additive(0.5))
	dc.AddLight(from, 110, color, 0.6)
	dc.Air.TaperedLine(paint.NewLineEnd(from.Lerp(to, 0.1), 4, color.Fade(0.8)), paint.NewLineEnd(from.Lerp(to, 0.85), 2, color.Fade(0.3)))
	beads := min(2+int(kind.KeepAway.Float()/22), 40)
	for i := range beads {
		along := (float64(i) + paint.Fract(3*dc.Time)) / float64(beads)
		bead := from.Lerp(to, along).AddPolar(dir.Perp().Angle(), 7*paint.Sine(3*along-dc.Time))
		dc.Air.Dot(bead, 4, color.Fade(1.5*paint.Parabola(along)))
	}
}
