package aimedweapon

import (
	"altair/data/fixed"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawSprite draws a shell's sprite, edged with whose it is.
func (p *projectile) drawSprite(pose paint.Pose) {
	p.canvas.Outline(p.projectileSprite, pose, p.teamColor)
	p.canvas.Sprite(p.projectileSprite, pose, paint.White)
}

func drawRocket(dc *layer.Context, p *projectile) {
	const gap, puffs, length = 15, 12, 12
	// Each puff stays where it was left, as the rocket draws away.
	puff, latest := dc.Atlas.Sprite("effect/puff"), int(p.distance/gap)
	for i := max(latest-puffs+1, muzzleDistance/gap); i < latest; i++ {
		behind := p.distance - float64(i)*gap
		age := behind / (gap * puffs)
		pos := p.pos.AddPolar(p.heading, -behind).Add(paint.XY(p.seed.SignedFloat(i), p.seed.SignedFloat(-i)-1).Mul(9 * age))
		pose := paint.Pose{Pos: pos, Frame: paint.FrameAt(puff, age), Mirror: i%2 == 0}
		dc.Air.Sprite(puff, pose, paint.Orange.Mix(paint.Gray, 4*age).Fade(0.9-0.5*age))
	}
	fire := p.color
	if p.hostile {
		fire = p.teamColor
	}
	nozzle, flame := p.pos.AddPolar(p.heading, -length), 30+7*paint.Sine(dc.IfFlashesOn(p.distance/47))
	p.canvas.Glow(nozzle, 34, fire.Additive(0.7))
	p.canvas.TaperedLine(paint.LineEnd{Pos: nozzle, Width: 13, Color: fire}, paint.LineEnd{Pos: nozzle.AddPolar(p.heading, -flame), Color: fire})
	p.canvas.TaperedLine(paint.LineEnd{Pos: nozzle, Width: 7, Color: paint.White}, paint.LineEnd{Pos: nozzle.AddPolar(p.heading, -flame/2), Color: paint.White})
	p.drawSprite(paint.Pose{Pos: p.pos, Angle: p.heading})
	dc.AddLight(nozzle, 150, p.color, 0.9)
}

func drawGrenade(dc *layer.Context, p *projectile) {
	const hops, highest = 3, 26
	reach := max(p.row.Reach, fixed.One).Float()
	rolled := paint.Clamp01(p.distance / reach)
	height := highest * (1 - rolled) * paint.Parabola(paint.Fract(hops*rolled*rolled+rolled))
	p.drawBlastWarning()
	dc.Floor.EllipseGlow(p.pos.Up(-7), paint.XY(14, 7), paint.Black)
	pose := paint.Pose{Pos: p.pos.Up(height), Angle: 2 * paint.FullTurn * rolled, Stretch: paint.UniformStretch(1 + 0.4*paint.Ramp(p.age, 0.8, 1))}
	p.drawSprite(pose)
	p.canvas.Silhouette(p.projectileSprite, pose, paint.White.Fade(0.8*paint.Ramp(p.age, 0.7, 1)))
	fuse := pose.Pos.AddPolar(pose.Angle-paint.FullTurn/4+0.3, 10)
	p.canvas.Glow(fuse, 16, paint.Gold.Additive(0.9))
	fizz := fx.Effect{Pos: fuse, Color: paint.Orange, Opacity: 1, Seed: p.seed.Derive(int(8 * p.age)), Age: paint.Fract(8 * p.age)}
	fizz.DrawSparks(p.canvas, 4, 20)
	dc.AddLight(p.pos, 110, p.color, 0.7)
}

// drawBlastWarning rings the ground that the blast will reach, and runs the fuse round that ring.
func (p *projectile) drawBlastWarning() {
	color, ring := p.color.Fade(p.opacity), paint.Circle(p.pos, p.row.BlastRadius.Float())
	if p.hostile {
		color = p.teamColor
	}
	color = color.Fade(4 * p.age)
	p.canvas.GradientRing(ring, ring.Radius/3, color.Fade(0.3*p.age), paint.Transparent)
	p.canvas.DashedCircle(p.pos, ring.Radius, 0, 24, color.Fade(0.8))
	ring.Start, ring.Sweep = -paint.FullTurn/4, paint.FullTurn*p.age
	p.canvas.Ring(ring, 4, color)
}
