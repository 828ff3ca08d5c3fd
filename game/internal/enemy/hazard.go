package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// UpdateHazards counts telegraphs down, and then lets them harm.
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
		hazard.Life--
		hazard.Heading += hazard.TurnRate
		if hazard.Pull > 0 {
			applyPull(w, hazard, attack.EatsPickups)
		}
		moveHazard(w, hazard, attack, living)
	}
}

// moveHazard moves a hazard, if it flies, and harms whom it covers on the way.
func moveHazard(w *world.World, hazard *world.Hazard, attack *data.Attack, living world.SeatSet) {
	substeps := world.SubstepCount(hazard.Speed, hazard.Radius)
	for range substeps {
		path := w.Raycast(hazard.Pos, hazard.Pos.Add(hazard.Heading.Vec(hazard.Speed/fixed.Num(substeps))))
		hazard.Pos = path.Pos
		if spent := hitHeroes(w, hazard, attack, living&^hazard.HitSeats); spent || path.Blocked {
			hazard.Life = 0
			return
		}
	}
}

// followOwner moves a hazard that belongs on an enemy's body. It reports false if the attack has
// been cut short.
func followOwner(w *world.World, hazard *world.Hazard, attack *data.Attack) bool {
	onGround := hazard.Shape == world.Circle && (attack.Behaviour != data.Blast || attack.Aim != data.AtSelf)
	winding, isHalo := hazard.Delay > 0 && hazard.Source != 0, attack.Behaviour == data.Halo
	if onGround { // once it is let go, its later pulses need nobody
		winding = winding && hazard.TotalDelay-hazard.Delay < attack.Windup
	}
	needsOwner := winding || attack.HoldsStill && hazard.Shape != world.Missile
	if !needsOwner && !isHalo {
		return true
	}
	owner := w.Enemy(hazard.Owner)
	switch {
	case owner == nil || !owner.Alive() || needsOwner && owner.Action == world.Walking:
		return false
	case isHalo:
		hazard.Pos = w.MoveBody(owner.Pos, hazard.Heading.Vec(hazard.Reach))
	case !onGround:
		hazard.Pos = owner.Pos
	}
	return true
}

// CancelAttacks ends the attacks of a master and of its phylacteries, shots and all.
func CancelAttacks(w *world.World, master *world.Enemy) {
	serves := func(e *world.Enemy) bool { return e != nil && e.Master == master.ID && !w.KindOf(e).IsHorde() }
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; hazard.Owner == master.ID || serves(w.Enemy(hazard.Owner)) {
			hazard.Delay, hazard.Life = 0, 0
		}
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; serves(e) {
			e.Action = world.Gone
		}
	}
}

// applyPull moves the downed with the living, so that it does not by itself break a rescue. No
// hero is too far for one that devours.
func applyPull(w *world.World, hazard *world.Hazard, devours bool) {
	inward := func(pos fixed.Vec, speed fixed.Num) fixed.Vec {
		offset := hazard.Pos.Sub(pos)
		return w.MoveBody(pos, offset.WithLen(min(speed, offset.Len())))
	}
	for id := range w.SeatsOnMap().All() {
		if h := &w.Heroes[id]; (devours || h.Pos.IsWithin(hazard.Pos, hazard.Reach)) && w.Seats[id].Presence != world.Silent &&
			w.HasLineOfSight(hazard.Pos, h.Pos) {
			h.Pos = inward(h.Pos, hazard.Pull)
		}
	}
	devours = devours && w.TrySpendWork(len(w.Pickups))
	for i := 0; devours && i < len(w.Pickups); i++ {
		p := &w.Pickups[i]
		if p.FlightTimer > 0 || p.Kind == world.Chest || !p.Pos.IsWithin(hazard.Pos, hazard.Reach) {
			continue
		}
		if p.Pos = inward(p.Pos, hazard.Pull); p.Pos.IsWithin(hazard.Pos, hazard.Radius) {
			p.Kind = world.NoPickup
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
		combat.ApplyHitEffect(h, &attack.HitEffect)
		if hazard.Damage > 0 {
			combat.DamageHero(w, h, hazard.Damage)
		}
		if owner := w.Enemy(hazard.Owner); owner != nil {
			combat.HealEnemy(owner, hazard.Damage.Mul(attack.Lifesteal))
		}
		if hazard.Shape == world.Missile {
			return true
		}
	}
	return false
}
