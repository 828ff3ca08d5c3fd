// Package aimedweapon draws aimed weapons in the hand, in use and in flight, as assets/looks/aimed_weapons.toml describes them.
package aimedweapon

import (
	"math"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is aimed_weapons.toml.
type Looks = look.AimedWeaponRows[Look]

// Look says how an aimed weapon is drawn.
type Look struct {
	Color            look.Color
	Icon, Held, Bolt *look.Sprite
	OnUse            *fx.Animation `toml:"on_use"`
	Projectile       string
	Recoil           float64
	drawProjectile   func(*layer.Context, projectile)
}

var projectileRoutines = map[string]func(*layer.Context, projectile){
	"": nil, "bullet": drawBullet, "pellet": drawPellet, "rocket": drawRocket, "grenade": drawGrenade,
}

func (l *Look) Resolve(*atlas.Atlas) error {
	return look.Choose(&l.drawProjectile, "projectile routine", l.Projectile, projectileRoutines)
}

// Renderer draws the aimed weapons of one set of rules. It is indexed by data.AimedWeaponID.
type Renderer []weapon

type weapon struct {
	*Look
	row                                *data.AimedWeapon
	color                              paint.Color
	icon, heldSprite, projectileSprite *atlas.Sprite
}

func NewRenderer(a *atlas.Atlas, looks *Looks, rules *data.Rules) Renderer {
	renderer := make(Renderer, len(rules.AimedWeapons))
	for i := range renderer {
		row := &rules.AimedWeapons[i]
		l := looks.For(row.Look, look.AimedKindOf(row))
		renderer[i] = weapon{
			Look: l, row: row, color: l.Color.Fixed(), icon: a.Sprite("icon/"+row.Look, l.Icon.Name()),
			heldSprite: a.Sprite("held/"+row.Look, l.Held.Name()), projectileSprite: a.Sprite("bolt/"+row.Look, l.Bolt.Name(), atlas.Solid),
		}
	}
	return renderer
}

// CausedHit reports whether an EnemyHit came from an aimed weapon rather than an auto weapon. The event leaves the unused
// ID at 0, so only aimed weapon 0 is ambiguous, and only if heroes have auto weapons too. That one is the dash, which hits nothing.
// ConfigureEffect fills in the effect for an aimed weapon's event.
func CausedHit(w *world.World, hit *world.Event) bool {
	return hit.AimedWeapon != 0 || w.Mode().HasAimedWeapons() && !w.Mode().Loadout.Cards
}

func (r Renderer) ConfigureEffect(dc *layer.Context, e *fx.Effect, event *world.Event) {
	w, isFoe := &r[event.AimedWeapon], dc.IsFoe(event.Seat)
	e.Color, e.Sprite, e.Arc, e.Opacity = w.color, w.icon, paint.Radians(w.row.Arc), opacityFor(dc, event.Seat)
	switch {
	case event.Kind == world.AimedWeaponUsed:
		if e.From = e.Pos; w.row.Behaviour == data.AimedDash {
			e.Color = dc.SeatColor(event.Seat)
		} else if w.row.Behaviour != data.AimedHeal && isFoe {
			e.Color = dc.DangerColor
		}
		e.SetAnimation(dc, w.OnUse)
	case event.Kind == world.AimedWeaponTaken:
		e.Opacity = 1
	case event.Kind == world.ProjectileEnded && event.Reach > 0:
		const shakeRange = 450 // beyond the edge of the blast
		e.Opacity, e.NoShakeOrFlash = 1, false
		e.Shake *= paint.Ramp(e.Pos.Sub(dc.HeroDrawPos(dc.Follow)).Len()-e.Radius, shakeRange, 0)
	case event.Kind == world.ProjectileEnded && isFoe:
		e.Color = dc.DangerColor
	}
}

// opacityFor is never 0: players aim by their own shots, and can be hit by a teammate's.
func opacityFor(dc *layer.Context, id world.SeatID) float64 {
	if dc.IsFoe(id) {
		return 1
	}
	return 0.5 + 0.5*dc.WeaponOpacity(id)
}

// DrawHeld draws the weapon in the hands of a hero drawn at pos, pointing where the hero aims.
func (r Renderer) DrawHeld(dc *layer.Context, h *world.Hero, pos paint.Vec, opacity float64) {
	id, armed := dc.World.AimedWeaponInSlot(h, data.ShootSlot)
	if !armed || r[id].heldSprite == nil {
		return
	}
	const grip, recoilSeconds = 8, 0.22
	a, aim := &r[id], dc.LerpAngle(dc.Previous.Heroes[h.Seat].Facing, h.Facing)
	sinceUse := math.Inf(1)
	if remaining := h.Cooldowns[data.ShootSlot]; remaining > 0 {
		sinceUse = dc.TicksToSeconds(h.CooldownTotals[data.ShootSlot] - remaining)
	}
	recoil, facingLeft := paint.Ramp(sinceUse, recoilSeconds, 0), math.Cos(aim) < 0
	if a.row.Behaviour == data.AimedSwing {
		aim += bladeAngle(sinceUse) * min(paint.Radians(a.row.Arc), paint.FullTurn/2)
	}
	middle := grip + float64(a.heldSprite.Size.X)*paint.ArtPixel/2 - a.Recoil*recoil*recoil
	pose := paint.Pose{Pos: pos.Up(-2).AddPolar(aim, middle), Angle: aim, Mirror: facingLeft}
	if facingLeft { // keeps it upright
		pose.Angle += paint.FullTurn / 2
	}
	dc.Marks.Sprite(a.heldSprite, pose, paint.White.Fade(opacity))
}

// bladeAngle is the blade's offset from the aim, as a fraction of its arc. It cuts across and comes back.
func bladeAngle(sinceUse float64) float64 {
	const cut, back = 0.12, 0.4
	return (paint.EaseOut(sinceUse/cut) - 0.5) * paint.Ramp(sinceUse, back, 2*cut)
}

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
		canvas: dc.Air, teamColor: dc.SeatColor(b.Owner), opacity: opacityFor(dc, b.Owner),
	}
	if dc.IsFoe(b.Owner) {
		p.hostile, p.canvas, p.teamColor = true, dc.Danger, dc.DangerColor
	}
	return p
}

// drawTrail never reaches back past the muzzle.
func (p *projectile) drawTrail(length, width float64, color paint.Color) {
	end := p.pos.AddPolar(p.heading, -min(length, max(p.distance-fx.MuzzleDistance, 0)))
	p.canvas.TaperedLine(paint.End(p.pos, width, color.Fade(p.opacity)), paint.End(end, 2, color.Fade(0.15*p.opacity)))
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
	point := paint.End(p.pos.AddPolar(p.heading, 1.5*width), 0, paint.White.Fade(p.opacity))
	p.canvas.TaperedLine(paint.End(p.pos, width, point.Color), point)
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
	p.canvas.TaperedLine(paint.End(nozzle, 13, fire), paint.End(nozzle.AddPolar(p.heading, -flame), 0, fire))
	p.canvas.TaperedLine(paint.End(nozzle, 7, paint.White), paint.End(nozzle.AddPolar(p.heading, -flame/2), 0, paint.White))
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
