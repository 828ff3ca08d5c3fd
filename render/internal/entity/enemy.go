package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// enemyAppearance is how an enemy looks in this frame.
type enemyAppearance struct {
	sprite  *atlas.Sprite
	pose    paint.Pose // as if it faced right
	opacity float64
	tint    paint.Color // multiplies its colours
	overlay paint.Color // is laid over them
	outline paint.Color // outlines it
}

func (r *Renderer) drawEnemy(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	b, kind := &r.enemies[e.Kind], dc.World.KindOf(e)
	var p enemyAppearance
	switch kind.Role {
	case data.Projectile:
		drawProjectile(dc, e, b, pos)
		return
	case data.Prop:
		p = propAppearance(dc, e, b, pos)
	case data.Phylactery:
		p = phylacteryAppearance(dc, e, b)
	default:
		p = creatureAppearance(dc, e, b)
	}
	if kind.IsHorde() { // a boss is always ailing, and must keep its colours
		p.applyStatusTint(e)
		p.dimIfWeak(kind)
	} else if kind.Role != data.Prop {
		p.highlightBoss(dc, r.auraColor(dc, e), b, pos)
	}
	p.applySpawnAnimation(dc, e, b)
	r.applyRevealAnimation(dc, e, &p, pos)
	r.applyHitFlash(dc, e, &p)
	p.pose.Mirror = kind.Role == data.Horde && facesLeft(dc, e)
	if kind.Role == data.Horde && dc.World.Mode().EnemyAI != data.ChaseAI {
		r.updateAlert(dc, e, &p, b.headPos(pos))
	}
	p.pose.Pos, p.pose.AnchorBottom = b.footPos(pos).Add(p.pose.Pos), true
	if p.pose.Mirror {
		p.pose.Skew = -p.pose.Skew
	}
	if e.Action == world.WindingUp {
		p.outline = dc.DangerColor.Fade(0.8)
		drawSummoningRing(dc, e, pos)
	}
	drawShadow(dc.Shadows, r.shadow, b.footPos(pos), 2.4*kind.Radius.Float(), p.opacity)
	p.drawDashTrail(dc, e)
	p.draw(dc.Bodies)
	if fight := dc.World.BossFightOf(e); fight != nil {
		r.drawBossStatus(dc, e, fight, b, pos)
	}
	if e.Alive() && kind.Role == data.Horde {
		r.drawEnemyStatusEffects(dc, e, b, pos)
	}
}

func (r *Renderer) applyHitFlash(dc *layer.Context, e *world.Enemy, p *enemyAppearance) {
	h, struck := r.hitFlashes[e.ID]
	if !struck {
		return
	}
	flash := h.strength * paint.Ramp(dc.Time-h.time, flashSeconds, flashSeconds/4)
	if dc.World.KindOf(e).IsBoss() {
		flash *= 0.25 // it is hit without pause, and must stay readable
	}
	p.overlay = p.overlay.Mix(paint.White, dc.IfFlashesOn(0.7*flash))
	p.pose.Stretch = p.pose.Stretch.Add(paint.XY(0.16, -0.14).Mul(flash))
}

func (p *enemyAppearance) draw(canvas *paint.Canvas) {
	canvas.Sprite(p.sprite, p.pose, p.tint.Fade(p.opacity))
	if p.overlay != paint.Transparent {
		canvas.Silhouette(p.sprite, p.pose, p.overlay.Fade(p.opacity))
	}
	if p.outline != paint.Transparent {
		canvas.Outline(p.sprite, p.pose, p.outline.Fade(p.opacity))
	}
}

// drawDashTrail leaves after-images behind a body that is itself the blow.
func (p *enemyAppearance) drawDashTrail(dc *layer.Context, e *world.Enemy) {
	if e.Action != world.Striking || dc.World.Rules.Attacks[e.Attack].Behaviour != data.Dash {
		return
	}
	pose := p.pose
	for _, opacity := range [...]float64{0.35, 0.2, 0.1} {
		pose.Pos = pose.Pos.AddPolar(e.Aim.Radians(), -dc.World.KindOf(e).Radius.Float())
		dc.Bodies.Silhouette(p.sprite, pose, dc.DangerColor.Fade(opacity))
	}
}
