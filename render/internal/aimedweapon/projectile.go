package aimedweapon

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// projectile is a bolt at this moment.
type projectile struct {
	*weaponLook
	pos       paint.Vec
	heading   float64
	distance  float64 // how far it would have come, had it never stopped
	age       float64 // from 0 to 1
	seed      paint.Seed
	hostile   bool
	canvas    *paint.Canvas // a foe's lies above the night, and a friend's beneath it
	teamColor paint.Color   // the danger colour for a foe's
	opacity   float64
}

// DrawProjectiles draws all that is in flight.
func (r Renderer) DrawProjectiles(dc *layer.Context) {
	const longestTrail = 200
	for i := range dc.World.Projectiles {
		b := &dc.World.Projectiles[i]
		if a := &r[b.Weapon]; a.drawProjectile != nil && b.Life > 0 && dc.Camera.InView(paint.FromFixed(b.Pos), longestTrail+a.row.BlastRadius.Float()) {
			p := a.interpolateProjectile(dc, b)
			a.drawProjectile(dc, &p)
		}
	}
}

func (a *weaponLook) interpolateProjectile(dc *layer.Context, b *world.Projectile) projectile {
	from, age := b.Pos.Sub(b.Vel), dc.TimerProgress(b.Life, b.TotalLife)
	if was := dc.Previous.Projectile(b.ID); was != nil {
		from = was.Pos
	}
	p := projectile{
		weaponLook: a, pos: paint.FromFixed(dc.Interpolate(from, b.Pos)), heading: paint.FromFixed(b.Vel).Angle(),
		distance: age * float64(b.TotalLife) * a.row.Speed.PerTick().Float(), age: age, seed: paint.Seed(b.ID),
		canvas: dc.Air, teamColor: allegiance.SeatColor(dc, b.Owner), opacity: opacityFor(dc, b.Owner),
	}
	if allegiance.IsFoe(dc, b.Owner) {
		p.hostile, p.canvas, p.teamColor = true, dc.Danger, dc.DangerColor
	}
	return p
}

// drawTrail streams behind the bolt, but never back past the muzzle.
func (p *projectile) drawTrail(length, width float64, color paint.Color) {
	end := p.pos.AddPolar(p.heading, -min(length, max(p.distance-muzzleDistance, 0)))
	p.canvas.TaperedLine(paint.LineEnd{Pos: p.pos, Width: width, Color: color.Fade(p.opacity)}, paint.LineEnd{Pos: end, Width: 2, Color: color.Fade(0.15 * p.opacity)})
}

// drawFoeBullet is a foe's shot. It is round and rimmed where a friend's is a needle, so that no eye needs the hue.
func (p *projectile) drawFoeBullet(radius float64) {
	p.canvas.Glow(p.pos, 3*radius, p.teamColor.Fade(0.5))
	for _, ring := range [...]struct {
		radius float64
		color  paint.Color
	}{{radius + paint.ArtPixel, paint.Black}, {radius, p.teamColor}, {radius / 2, paint.White}} {
		p.canvas.Ring(paint.Circle(p.pos, ring.radius), ring.radius, ring.color)
	}
}

// drawFriendlyBullet is a friend's shot.
func (p *projectile) drawFriendlyBullet(length, width float64) {
	p.canvas.Glow(p.pos, 3.5*width, p.color.Additive(0.6*p.opacity))
	p.drawTrail(length, width, p.color)
	p.drawTrail(length/2, width/2, paint.White)
	point := paint.LineEnd{Pos: p.pos.AddPolar(p.heading, 1.5*width), Color: paint.White.Fade(p.opacity)}
	p.canvas.TaperedLine(paint.LineEnd{Pos: p.pos, Width: width, Color: point.Color}, point)
}

func drawBullet(dc *layer.Context, p *projectile) {
	radius := max(p.row.Radius.Float(), 3)
	p.drawTrail(90, 1.6*radius, p.teamColor.Fade(0.75))
	dc.AddLight(p.pos, 80, p.color, 0.7)
	if p.hostile {
		p.drawFoeBullet(radius + 1)
	} else {
		p.drawFriendlyBullet(38, radius+1)
	}
}

func drawPellet(dc *layer.Context, p *projectile) {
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
