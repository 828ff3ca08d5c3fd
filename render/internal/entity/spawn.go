package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	revealSeconds   = 0.45
	summonSeconds   = 0.3
	entranceSeconds = 0.9
)

// isResurrecting reports whether an enemy that its phylactery has saved is still getting up.
func isResurrecting(dc *layer.Context, e *world.Enemy) bool {
	return e.StunTimer > 0 && !e.Frozen && e.ProtectedTimer > 0 && e.HP == e.MaxHP && dc.World.KindOf(e).ReviveDelay > 0
}

// applySpawnAnimation grows a body into the world, if it has only just entered, been summoned or risen.
func (p *enemyAppearance) applySpawnAnimation(dc *layer.Context, e *world.Enemy, b *body) {
	var (
		kind  = dc.World.KindOf(e)
		age   = max(dc.TicksToSeconds(e.Age), 0)
		from  = paint.XY(0.2, -0.9)
		color = paint.Green
		left  float64
	)
	switch {
	case kind.IsBoss():
		from, color, left = b.boss.EntranceStretch, b.boss.Color.Fixed(), 1-paint.EaseOut(age/entranceSeconds)
	case isResurrecting(dc, e):
		left = 1 - dc.TimerProgress(e.StunTimer, kind.ReviveDelay)
	case e.Master != 0:
		left = paint.Ramp(age, summonSeconds, 0)
	default: // it appears outside every hero's view, but a spectator's camera can be anywhere
		p.opacity *= paint.Ramp(age, 0, summonSeconds)
	}
	p.pose.Stretch, p.overlay = p.pose.Stretch.Lerp(from, left), p.overlay.Mix(color, left)
}

// applyRevealAnimation steps a lurker out of a puff of smoke.
func (r *Renderer) applyRevealAnimation(dc *layer.Context, e *world.Enemy, p *enemyAppearance, pos paint.Vec) {
	if hidden, wasHidden := r.lastHidden[e.ID]; wasHidden {
		puff := fx.State{Pos: pos, Opacity: 1, Seed: paint.Seed(e.ID), Age: min((dc.Time-hidden)/revealSeconds, 0.99)}
		puff.DrawSmoke(dc, 7, 30, paint.Purple.Mix(paint.Gray, 0.5))
		p.opacity *= paint.Clamp01(0.3 + 3*puff.Age)
	}
}

// drawSummoningRing traces the ring in which a summoner's servants are about to rise.
func drawSummoningRing(dc *layer.Context, e *world.Enemy, pos paint.Vec) {
	if attack := &dc.World.Rules.Attacks[e.Attack]; attack.Behaviour == data.Summon {
		windup := dc.TimerProgress(e.Timer, attack.Windup)
		ring := paint.Arc{Center: pos, Radius: attack.Radius.Float(), Start: dc.RunSeconds(), Sweep: paint.FullTurn * windup}
		dc.Floor.Ring(ring, paint.ArtPixel, paint.Green.Fade(0.8))
		dc.Floor.StarPolygon(ring, 5, windup, paint.Green.Fade(0.5))
	}
}
