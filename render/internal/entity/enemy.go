package entity

import (
	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// portrayal is how an enemy looks in this frame.
type portrayal struct {
	sprite  *atlas.Sprite
	pose    paint.Pose // as if it faced right
	opacity float64
	tint    paint.Color // multiplies its colours
	wash    paint.Color // is laid over them
	rim     paint.Color // outlines it
}

func (c *Cast) drawEnemy(s *layer.Stage, e *world.Enemy, at paint.Vec) {
	look, kind := &c.enemies[e.Kind], s.World.KindOf(e)
	var p portrayal
	switch kind.Role {
	case data.Projectile:
		drawProjectile(s, e, look, at)
		return
	case data.Prop:
		p = portrayProp(s, e, look, at)
	case data.Phylactery:
		p = portrayPhylactery(s, e, look)
	default:
		p = portray(s, e, look)
	}
	if kind.OfHorde() { // a boss is always ailing, and must keep its colours
		p.afflict(e)
		p.recede(kind)
	} else if kind.Role != data.Prop {
		p.singleOut(s, e, look, at)
	}
	p.emerge(s, e)
	c.reveal(s, e, &p, at)
	c.flash(s, e, &p)
	p.pose.Mirror = kind.Role == data.Horde && facesLeft(s, e)
	if kind.Role == data.Horde && s.World.Mode().HasWaves() {
		c.watch(s, e, &p, look.crown(at))
	}
	p.pose.At, p.pose.Standing = look.foot(at).Add(p.pose.At), true
	if p.pose.Mirror {
		p.pose.Lean = -p.pose.Lean
	}
	if e.Action == world.WindingUp {
		p.rim = s.Hostile.Fade(0.8)
		drawSummoning(s, e, at)
	}
	castShadow(s.Shadows, c.shadow, look.foot(at), 2.4*kind.Radius.Float(), p.opacity)
	p.drawDash(s, e)
	p.draw(s.Bodies)
	if fight := s.World.FightOf(e); fight != nil {
		drawBossSigns(s, e, fight, look, at)
	}
	if e.Alive() && kind.Role == data.Horde {
		drawAfflictions(s, e, look, at)
	}
}

func (c *Cast) flash(s *layer.Stage, e *world.Enemy, p *portrayal) {
	h, struck := c.hits[e.ID]
	if !struck {
		return
	}
	flash := h.strength * paint.Ramp(s.Time-h.time, flashSeconds, flashSeconds/4)
	if s.World.KindOf(e).IsBoss() {
		flash *= 0.25 // it is hit without pause, and must stay readable
	}
	p.wash = p.wash.Mix(paint.White, s.Flicker(0.7*flash))
	p.pose.Grow = p.pose.Grow.Add(paint.XY(0.16, -0.14).Mul(flash))
}

func (p *portrayal) draw(on *paint.Canvas) {
	on.Sprite(p.sprite, p.pose, p.tint.Fade(p.opacity))
	if p.wash != paint.Clear {
		on.Silhouette(p.sprite, p.pose, p.wash.Fade(p.opacity))
	}
	if p.rim != paint.Clear {
		on.Outline(p.sprite, p.pose, p.rim.Fade(p.opacity))
	}
}

// drawDash leaves after-images behind a body that is itself the blow.
func (p *portrayal) drawDash(s *layer.Stage, e *world.Enemy) {
	if e.Action != world.Striking || s.World.Rules.Attacks[e.Attack].Behaviour != data.Dash {
		return
	}
	pose := p.pose
	for _, opacity := range [...]float64{0.35, 0.2, 0.1} {
		pose.At = pose.At.Step(e.Aim.Radians(), -s.World.KindOf(e).Radius.Float())
		s.Bodies.Silhouette(p.sprite, pose, s.Hostile.Fade(opacity))
	}
}
