package aimedweapon

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateProjectiles sweeps each projectile along its whole step, so that it skips no wall or target. A hero's projectiles end when
// the hero leaves.
func UpdateProjectiles(w *world.World) {
	playing := w.PlayingSeats()
	for i := range w.Projectiles {
		p := &w.Projectiles[i]
		weapon := &w.Rules.AimedWeapons[p.Weapon]
		if p.Life <= 0 || !playing.Has(p.Owner) {
			p.Life = 0
			continue
		}
		if p.Life--; weapon.Behaviour == data.AimedGrenade {
			moveGrenade(w, p, weapon)
		} else {
			moveProjectile(w, p, weapon)
		}
	}
}

func moveProjectile(w *world.World, p *world.Projectile, weapon *data.AimedWeapon) {
	path := w.Raycast(p.Pos, p.Pos.Add(p.Vel))
	step := path.Pos.Sub(p.Pos)
	var first hitbox
	earliest := 2 * fixed.One
	for target := range hitboxes(w, p.Owner, p.LagTicks) {
		if target.isHero(p.Owner) {
			continue
		}
		// Both move, so sweep with their relative motion.
		fraction, meets := sweepCircle(p.Pos.Sub(target.pos.Sub(target.step)), step.Sub(target.step), target.radius+weapon.Radius)
		if meets && fraction < earliest && w.HasLineOfSight(p.Pos.Add(step.Mul(fraction)), target.pos.Sub(target.step.Mul(fixed.One-fraction))) {
			first, earliest = target, fraction
		}
	}
	struck := earliest <= fixed.One
	p.Pos = p.Pos.Add(step.Mul(min(earliest, fixed.One)))
	if struck && weapon.BlastRadius == 0 {
		first.applyHit(w, newProjectileHit(w, p, weapon.Damage))
	}
	if struck || path.Blocked || p.Life == 0 {
		endProjectile(w, p, weapon)
	}
}

// moveGrenade bounces a grenade off walls until it has gone its reach or met a body. It then lies still until its fuse ends.
func moveGrenade(w *world.World, p *world.Projectile, weapon *data.AimedWeapon) {
	if p.TotalLife-p.Life > fixed.TravelTime(weapon.Reach, weapon.Speed) {
		p.Vel = fixed.Vec{}
	}
	path := w.Raycast(p.Pos, p.Pos.Add(p.Vel))
	step, fraction := path.Pos.Sub(p.Pos), fixed.One
	for target := range hitboxes(w, p.Owner, p.LagTicks) {
		if !target.isHero(p.Owner) {
			fraction = min(fraction, target.fractionBeforeContact(w, p.Pos, step, weapon.Radius))
		}
	}
	switch p.Pos = p.Pos.Add(step.Mul(fraction)); {
	case fraction < fixed.One:
		p.Vel = fixed.Vec{}
	case path.Blocked && path.VerticalWall:
		p.Vel.X = -p.Vel.X
	case path.Blocked:
		p.Vel.Y = -p.Vel.Y
	}
	if p.Life == 0 {
		endProjectile(w, p, weapon)
	}
}

// endProjectile applies the blast, if there is one. Damage falls to half at the edge, and walls block it.
func endProjectile(w *world.World, p *world.Projectile, weapon *data.AimedWeapon) {
	p.Life = 0
	w.Emit(world.EventKey{Kind: world.ProjectileEnded, Seat: p.Owner, AimedWeapon: p.Weapon, Cause: p.ID}, p.Pos).Reach = weapon.BlastRadius
	if weapon.BlastRadius == 0 {
		return
	}
	for target := range hitboxes(w, p.Owner, p.LagTicks) {
		gap := max(target.pos.Sub(p.Pos).Len()-target.radius, 0)
		if gap <= weapon.BlastRadius && w.HasLineOfSight(p.Pos, target.pos) {
			target.applyHit(w, newProjectileHit(w, p, weapon.Damage.Mul(fixed.One-gap.Div(weapon.BlastRadius)/2)))
		}
	}
}

func newProjectileHit(w *world.World, p *world.Projectile, damage fixed.Num) *combat.AimedHit {
	return &combat.AimedHit{By: &w.Heroes[p.Owner], Weapon: p.Weapon, Projectile: p.ID, Damage: damage}
}

// hitbox is a hero or an enemy, where a shooter saw it.
type hitbox struct {
	hero   *world.Hero
	enemy  *world.Enemy
	pos    fixed.Vec
	step   fixed.Vec // its movement in the last tick
	radius fixed.Num
}

// hitboxes yields everything that a seat can hit. Other machines' heroes are rewound by lagTicks.
func hitboxes(w *world.World, by world.SeatID, lagTicks uint8) iter.Seq[hitbox] {
	return func(yield func(hitbox) bool) {
		if !w.TrySpendWork(len(w.Enemies) + len(w.Heroes)) {
			return
		}
		for id := range w.LivingSeats().All() {
			h, ago := &w.Heroes[id], fixed.Ticks(lagTicks)
			if w.Seats[id].Machine == w.Seats[by].Machine {
				ago = 0
			}
			pos := w.PastPos(h, ago)
			if combat.CanAffect(w, by, id) && !yield(hitbox{hero: h, pos: pos, step: pos.Sub(w.PastPos(h, ago+1)),
				radius: w.Rules.Duel.TargetRadius}) {
				return
			}
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.IsTangible() && !yield(hitbox{enemy: e, pos: e.Pos, radius: w.RadiusOf(e)}) {
				return
			}
		}
	}
}

func (b *hitbox) isHero(id world.SeatID) bool { return b.hero != nil && b.hero.Seat == id }

func (b *hitbox) applyHit(w *world.World, hit *combat.AimedHit) {
	if b.hero != nil {
		combat.ApplyAimedHitToHero(w, b.hero, hit)
	} else {
		combat.ApplyAimedHitToEnemy(w, b.enemy, hit)
	}
}

// fractionBeforeContact is the fraction of a step that a circle can move before it touches the hitbox.
func (b *hitbox) fractionBeforeContact(w *world.World, from, step fixed.Vec, radius fixed.Num) fixed.Num {
	fraction, meets := sweepCircle(from.Sub(b.pos), step, b.radius+radius)
	if meets && step.Dot(b.pos.Sub(from)) > 0 && w.HasLineOfSight(from.Add(step.Mul(fraction)), b.pos) {
		return fraction
	}
	return fixed.One
}

// sweepCircle returns the fraction of a step at which a moving point first touches a circle. The point starts at an offset from
// the circle's centre.
func sweepCircle(offset, step fixed.Vec, radius fixed.Num) (fraction fixed.Num, meets bool) {
	if offset.IsWithin(fixed.Vec{}, radius) {
		return 0, true
	}
	length := step.Len()
	if length == 0 {
		return 0, false
	}
	ahead := fixed.Saturate(-offset.Dot(step) / int64(length))
	aside := fixed.Saturate(offset.Dot(step.RotateLeft()) / int64(length)).Abs()
	if ahead < 0 || aside > radius {
		return 0, false
	}
	travel := ahead - (radius - aside).Mul(radius+aside).Sqrt()
	return max(travel, 0).Div(length), travel <= length
}
