package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

func UpdateHazards(w *world.World) {
	living := w.LivingSeats()
	for i := range w.Hazards {
		hazard := &w.Hazards[i]
		attack := &w.Rules.Attacks[hazard.Attack]
		if !followOwner(w, hazard, attack) {
			hazard.Delay, hazard.Life = 0, 0
			continue
		}
		if hazard.Delay > 0 {
			hazard.Delay--
			continue
		}
		if (hazard.TotalLife - hazard.Life).IsMultipleOf(attack.RepeatInterval) {
			hazard.HitSeats = 0
		}
		switch {
		case attack.Returns && hazard.Life == hazard.TotalLife/2:
			turnBack(w, hazard)
		case attack.Behaviour == data.Barricade && hazard.Life == hazard.TotalLife:
			raiseBlock(w, hazard, attack)
		}
		hazard.Life--
		hazard.Heading += hazard.TurnRate
		if hazard.Pull > 0 {
			applyPull(w, hazard, attack.EatsPickups)
		}
		if attack.Behaviour == data.Hook {
			reelIn(w, hazard, attack)
		}
		moveHazard(w, hazard, attack, living)
	}
}

func moveHazard(w *world.World, hazard *world.Hazard, attack *data.Attack, living world.SeatSet) {
	substeps := world.SubstepCount(hazard.Speed.Abs(), hazard.Radius)
	for range substeps {
		if hazard.Shape == world.Hoop {
			hazard.Reach = max(hazard.Reach.AddSat(hazard.Speed/fixed.Num(substeps)), 0)
			hitHeroes(w, hazard, attack, living&^hazard.HitSeats)
			continue
		}
		path := w.Raycast(hazard.Pos, hazard.Pos.Add(hazard.Heading.Vec(hazard.Speed/fixed.Num(substeps))))
		hazard.Pos = path.Pos
		if spent := hitHeroes(w, hazard, attack, living&^hazard.HitSeats); spent || path.Blocked {
			hazard.Life = 0
			return
		}
	}
}

// followOwner moves a hazard that is attached to an enemy. It reports false if the attack was interrupted.
func followOwner(w *world.World, hazard *world.Hazard, attack *data.Attack) bool {
	if attack.Behaviour == data.LeapAttack {
		return carryLeaper(w, hazard)
	}
	onGround := staysWherePlaced(hazard, attack)
	winding, isHalo := hazard.Delay > 0 && hazard.Source != 0, attack.Behaviour == data.Halo
	if onGround { // after the wind-up, later circles no longer need their owner
		winding = winding && hazard.TotalDelay-hazard.Delay < attack.Windup
	}
	needsOwner := winding || attack.HoldsStill && hazard.Shape != world.Missile && hazard.Shape != world.Hoop
	if !needsOwner && !isHalo {
		return true
	}
	owner := w.Enemy(hazard.Owner)
	switch {
	case owner == nil || !owner.Alive() || needsOwner && owner.Action == world.Walking:
		return false
	case isHalo:
		hazard.Pos = w.MoveFlier(owner.Pos, hazard.Heading.Vec(hazard.Reach))
	case !onGround:
		hazard.Pos = owner.Pos
	}
	return true
}

// staysWherePlaced reports whether a hazard is left behind when its owner moves.
func staysWherePlaced(hazard *world.Hazard, attack *data.Attack) bool {
	switch attack.Behaviour {
	case data.Rings, data.Cross, data.Bars, data.Breaker, data.Avalanche, data.Refuge:
		return true
	case data.Blast:
		return attack.Aim != data.AtSelf
	default:
		return hazard.Shape == world.Circle
	}
}

// CancelAttacks removes the hazards of a master and its phylacteries. It also removes what the master summoned, except horde
// enemies.
func CancelAttacks(w *world.World, master *world.Enemy) {
	endsWithMaster := func(e *world.Enemy) bool { return e != nil && e.Master == master.ID && !w.KindOf(e).IsHorde() }
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Owner == master.ID || endsWithMaster(w.Enemy(hazard.Owner)) {
			hazard.Delay, hazard.Life = 0, 0
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; endsWithMaster(e) {
			e.Action = world.Gone
		}
	}
}

// applyPull also moves downed heroes, so that a pull does not break a rescue. A pull that eats pickups reaches heroes at any
// distance.
func applyPull(w *world.World, hazard *world.Hazard, eatsPickups bool) {
	inward := func(pos fixed.Vec, speed fixed.Num) fixed.Vec {
		offset := hazard.Pos.Sub(pos)
		return w.MoveBody(pos, offset.WithLen(min(speed, offset.Len())))
	}
	for id := range w.SeatsOnMap().All() {
		if h := &w.Heroes[id]; (eatsPickups || h.Pos.IsWithin(hazard.Pos, hazard.Reach)) && w.Seats[id].Presence != world.Silent &&
			w.HasLineOfSight(hazard.Pos, h.Pos) {
			h.Pos = inward(h.Pos, hazard.Pull)
		}
	}
	eatsPickups = eatsPickups && w.TrySpendWork(len(w.Pickups))
	for i := 0; eatsPickups && i < len(w.Pickups); i++ {
		p := &w.Pickups[i]
		if p.FlightTimer > 0 || p.Kind == data.Chest || !p.Pos.IsWithin(hazard.Pos, hazard.Reach) {
			continue
		}
		if p.Pos = inward(p.Pos, hazard.Pull); p.Pos.IsWithin(hazard.Pos, hazard.Radius) {
			p.Kind = data.NoPickup
		}
	}
}

// hitHeroes reports whether a missile has ended on a hero.
func hitHeroes(w *world.World, hazard *world.Hazard, attack *data.Attack, exposed world.SeatSet) (spent bool) {
	for id := range exposed.All() {
		h := &w.Heroes[id]
		if !combat.IsVulnerable(w, h) || !hazard.Overlaps(h.Pos, w.Rules.Hero.Radius) || !w.HasLineOfSight(hazard.Pos, h.Pos) {
			continue
		}
		hazard.HitSeats |= id.AsSet()
		combat.ApplyHitEffect(w, h, &attack.HitEffect)
		owner := w.Enemy(hazard.Owner)
		if hazard.Damage > 0 {
			combat.DamageHero(w, h, owner, hazard.Damage)
		}
		if owner != nil {
			combat.HealEnemy(owner, hazard.Damage.Mul(attack.Lifesteal))
		}
		if attack.Behaviour == data.Breaker {
			shareBreakerHits(w, hazard)
		} else if hazard.Shape == world.Missile && !attack.Returns {
			return true
		}
	}
	return false
}

// scaledDamage scales a horde enemy's damage by the clock, the party and the tier. Other enemies' damage is not scaled.
func scaledDamage(w *world.World, e *world.Enemy, damage fixed.Num) fixed.Num {
	if !w.KindOf(e).IsHorde() {
		return damage
	}
	if e.IsElite() {
		damage = damage.Mul(w.Rules.Elites.Damage)
	}
	return scaleWithHordeDamage(w, damage.Mul(fixed.One+e.Strength))
}

func scaleWithHordeDamage(w *world.World, damage fixed.Num) fixed.Num {
	damage = damage.Mul(w.Tier().Damage).Mul(w.Mode().Pressure.Damage)
	return damage.Mul(w.HordeDamageGrowth()).Mul(w.Rules.Scaling.Damage.At(w.Run.Party.Size))
}

// ApplyContactDamage applies the highest damage among the enemies touching each hero. Each projectile hits separately, and is
// destroyed.
func ApplyContactDamage(w *world.World) {
	for id := range w.LivingSeats().All() {
		h := &w.Heroes[id]
		if !combat.IsVulnerable(w, h) {
			continue
		}
		var worst fixed.Num
		var attacker *world.Enemy
		for e := range w.EnemiesInCircle(h.Pos, w.Rules.Hero.Radius) {
			switch kind := w.KindOf(e); {
			case kind.Role == data.Projectile:
				combat.DamageHero(w, h, e, contactDamage(w, e))
				e.Action = world.Gone
			case kind.LatchInterval > 0:
				tryLatch(w, e, h)
			case e.CanAttack() && !w.IsLeaping(e) && h.ContactImmuneTimer == 0 && contactDamage(w, e) > worst:
				worst, attacker = contactDamage(w, e), e
			}
		}
		if worst > 0 {
			combat.DamageHero(w, h, attacker, worst)
		}
	}
}

// applyDashDamage hits the heroes that a fast dash would skip over between two contact checks.
func applyDashDamage(w *world.World, e *world.Enemy, step fixed.Num) {
	reach := w.RadiusOf(e) + w.Rules.Hero.Radius
	if step <= reach || e.Faded {
		return
	}
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; h.ContactImmuneTimer == 0 && h.Pos.IsNearSegment(e.Pos, e.Aim, step, reach) && w.HasLineOfSight(e.Pos, h.Pos) {
			combat.DamageHero(w, h, e, contactDamage(w, e))
		}
	}
}

func contactDamage(w *world.World, e *world.Enemy) fixed.Num {
	damage := w.KindOf(e).Damage
	if attack := &w.Rules.Attacks[e.Attack]; e.Action == world.Striking && attack.Behaviour == data.Dash {
		damage = max(damage, attack.Damage)
	}
	return scaledDamage(w, e, damage)
}
