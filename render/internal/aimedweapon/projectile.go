package aimedweapon

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// projectile is a world.Projectile interpolated for this frame.
type projectile struct {
	*weapon
	pos       paint.Vec
	heading   float64
	distance  float64 // flown so far, assuming a constant speed
	age       float64 // from 0 to 1
	seed      paint.Seed
	hostile   bool
	canvas    *paint.Canvas // opponents' shots go above the lighting, and teammates' below it
	teamColor paint.Color   // the danger colour for opponents
	opacity   float64
}

// DrawProjectiles draws every projectile in view.
func (r Renderer) DrawProjectiles(dc *layer.Context) {
	const longestTrail = 200
	for i := range dc.World.Projectiles {
		b := &dc.World.Projectiles[i]
		a := &r[b.Weapon]
		if a.drawProjectile != nil && b.Life > 0 && dc.Camera.InView(paint.FromFixed(b.Pos), longestTrail+a.row.BlastRadius.Float()) {
			a.drawProjectile(dc, a.interpolateProjectile(dc, b))
		}
	}
}

func (a *weapon) interpolateProjectile(dc *layer.Context, b *world.Projectile) projectile {
	from, age := b.Pos.Sub(b.Vel), dc.TimerProgress(b.Life, b.TotalLife)
	if was := dc.Previous.Projectile(b.ID); was != nil {
		from = was.Pos
	}
	p := projectile{
		weapon: a, pos: paint.FromFixed(dc.Interpolate(from, b.Pos)), heading: paint.FromFixed(b.Vel).Angle(),
		distance: age * float64(b.TotalLife) * a.row.Speed.PerTick().Float(), age: age, seed: paint.Seed(b.ID),
		canvas: dc.Air, teamColor: allegiance.SeatColor(dc, b.Owner), opacity: opacityFor(dc, b.Owner),
	}
	if allegiance.IsFoe(dc, b.Owner) {
		p.hostile, p.canvas, p.teamColor = true, dc.Danger, dc.DangerColor
	}
	return p
}

// drawTrail never reaches back past the muzzle.
func (p *projectile) drawTrail(length, width float64, color paint.Color) {
	end := p.pos.AddPolar(p.heading, -min(length, max(p.distance-fx.MuzzleDistance, 0)))
	p.canvas.TaperedLine(paint.LineEnd{Pos: p.pos, Width: width, Color: color.Fade(p.opacity)}, paint.LineEnd{Pos: end, Width: 2, Color: color.Fade(0.15 * p.opacity)})
}

// drawFoeBullet is round and outlined, where a teammate's is a needle, so they can be told apart without colour.
func (p *projectile) drawFoeBullet(radius float64) {
	p.canvas.Glow(p.pos, 3*radius, p.teamColor.Fade(0.5))
	for _, ring := range [...]struct {
		radius float64
		color  paint.Color
	}{{radius + paint.ArtPixel, paint.Black}, {radius, p.teamColor}, {radius / 2, paint.White}} {
		p.canvas.Ring(paint.Circle(p.pos, ring.radius), ring.radius, ring.color)
	}
}

func (p *projectile) drawFriendlyBullet(length, width float64) {
	p.canvas.Glow(p.pos, 3.5*width, p.color.Additive(0.6*p.opacity))
	p.drawTrail(length, width, p.color)
	p.drawTrail(length/2, width/2, paint.White)
	point := paint.LineEnd{Pos: p.pos.AddPolar(p.heading, 1.5*width), Color: paint.White.Fade(p.opacity)}
	p.canvas.TaperedLine(paint.LineEnd{Pos: p.pos, Width: width, Color: point.Color}, point)
}

func drawBullet(dc *layer.Context, p projectile) {
	radius := max(p.row.Radius.Float(), 3)
	p.drawTrail(90, 1.6*radius, p.teamColor.Fade(0.75))
	dc.AddLight(p.pos, 80, p.color, 0.7)
	if p.hostile {
		p.drawFoeBullet(radius + 1)
	} else {
		p.drawFriendlyBullet(38, radius+1)
	}
}

func drawPellet(dc *layer.Context, p projectile) {
	radius := max(p.row.Radius.Float(), 3)
	p.pos = p.pos.AddPolar(p.heading, -min(p.distance, 22)*p.seed.Float(0)) // or they would fly in a tidy arc
	dc.AddLight(p.pos, 50, p.color, 0.4)
	if p.hostile {
		p.drawTrail(36, radius, p.teamColor.Fade(0.7))
		p.drawFoeBullet(radius - 1)
	} else {
		p.drawFriendlyBullet(34, radius-1)
	}
}

// drawSprite outlines the sprite in its owner's colour.
func (p *projectile) drawSprite(pose paint.Pose) {
	p.canvas.Outline(p.projectileSprite, pose, p.teamColor)
	p.canvas.Sprite(p.projectileSprite, pose, paint.White)
}

func drawRocket(dc *layer.Context, p projectile) {
	const gap, puffs, length = 15, 12, 12
	// Each puff stays where it was left, as the rocket flies on.
	puff, latest := dc.Puff, int(p.distance/gap)
	for i := max(latest-puffs+1, fx.MuzzleDistance/gap); i < latest; i++ {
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

func drawGrenade(dc *layer.Context, p projectile) {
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
	fizz := fx.State{Pos: fuse, Color: paint.Orange, Opacity: 1, Seed: p.seed.Derive(int(8 * p.age)), Age: paint.Fract(8 * p.age)}
	fizz.DrawSparks(p.canvas, 4, 20)
	dc.AddLight(p.pos, 110, p.color, 0.7)
}

// drawBlastWarning marks the blast radius, and shows the fuse running round it.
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
