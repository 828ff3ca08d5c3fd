package aimedweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateProjectiles flies each bolt along the whole of its step, so that none skips a wall or a target.
// A hero's bolts go with them when they leave.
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
		// Both move, so the sweep is of the one as the other sees it.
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

// moveGrenade bounces a grenade off the walls until it has gone its reach or met a body, and then lets it lie.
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

// endProjectile bursts a bolt that has a blast. Its damage falls to half at the rim, and walls shelter.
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
