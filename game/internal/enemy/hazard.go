package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// RunHazards counts telegraphs down, and then lets them harm.
func RunHazards(w *world.World) {
	living := w.Living()
	for i := range w.Hazards {
		hazard := &w.Hazards[i]
		attack := &w.Rules.Attacks[hazard.Attack]
		if !keepWithOwner(w, hazard, attack) {
			hazard.Delay, hazard.Life = 0, 0
			continue
		}
		if hazard.Delay > 0 {
			hazard.Delay--
			continue
		}
		if (hazard.Span - hazard.Life).Every(attack.Repeat) {
			hazard.Struck = 0
		}
		hazard.Life--
		hazard.Heading += hazard.Turn
		if hazard.Pull > 0 {
			pull(w, hazard, attack.Devours)
		}
		advance(w, hazard, attack, living)
	}
}

// advance moves a hazard, if it flies, and harms whom it covers on the way.
func advance(w *world.World, hazard *world.Hazard, attack *data.Attack, living world.SeatSet) {
	strides := world.Strides(hazard.Speed, hazard.Radius)
	for range strides {
		path := w.Trace(hazard.Pos, hazard.Pos.Add(hazard.Heading.Step(hazard.Speed/fixed.Num(strides))))
		hazard.Pos = path.Pos
		if spent := harm(w, hazard, attack, living&^hazard.Struck); spent || path.Blocked {
			hazard.Life = 0
			return
		}
	}
}

// keepWithOwner moves a hazard that belongs on an enemy's body. It reports false if the attack has
// been cut short.
func keepWithOwner(w *world.World, hazard *world.Hazard, attack *data.Attack) bool {
	onGround := hazard.Shape == world.Circle && (attack.Behaviour != data.Blast || attack.Aim != data.AtSelf)
	winding, isHalo := hazard.Delay > 0 && hazard.Source != 0, attack.Behaviour == data.Halo
	if onGround { // once it is let go, its later pulses need nobody
		winding = winding && hazard.Warning-hazard.Delay < attack.Windup
	}
	needsOwner := winding || attack.Holds && hazard.Shape != world.Missile
	if !needsOwner && !isHalo {
		return true
	}
	owner := w.Enemy(hazard.Owner)
	switch {
	case owner == nil || !owner.Alive() || needsOwner && owner.Action == world.Walking:
		return false
	case isHalo:
		hazard.Pos = w.Move(owner.Pos, hazard.Heading.Step(hazard.Reach))
	case !onGround:
		hazard.Pos = owner.Pos
	}
	return true
}

// Dispel ends the attacks of a master and of its phylacteries, shots and all.
func Dispel(w *world.World, master *world.Enemy) {
	serves := func(e *world.Enemy) bool { return e != nil && e.Master == master.ID && !w.KindOf(e).OfHorde() }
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

// pull moves the downed with the living, so that it does not by itself break a rescue. No
// hero is too far for one that devours.
func pull(w *world.World, hazard *world.Hazard, devours bool) {
	inward := func(pos fixed.Vec, speed fixed.Num) fixed.Vec {
		way := hazard.Pos.Sub(pos)
		return w.Move(pos, way.Resize(min(speed, way.Len())))
	}
	for id := range w.OnMap().All() {
		if h := &w.Heroes[id]; (devours || h.Pos.Near(hazard.Pos, hazard.Reach)) && w.Seats[id].Presence != world.Silent &&
			w.InSight(hazard.Pos, h.Pos) {
			h.Pos = inward(h.Pos, hazard.Pull)
		}
	}
	devours = devours && w.Afford(len(w.Pickups))
	for i := 0; devours && i < len(w.Pickups); i++ {
		p := &w.Pickups[i]
		if p.Flight > 0 || p.Kind == world.Chest || !p.Pos.Near(hazard.Pos, hazard.Reach) {
			continue
		}
		if p.Pos = inward(p.Pos, hazard.Pull); p.Pos.Near(hazard.Pos, hazard.Radius) {
			p.Kind = world.NoPickup
		}
	}
}

// harm reports whether a missile has ended on a hero.
func harm(w *world.World, hazard *world.Hazard, attack *data.Attack, exposed world.SeatSet) (spent bool) {
	for id := range exposed.All() {
		h := &w.Heroes[id]
		if !combat.Vulnerable(w, h) || !hazard.Covers(h.Pos, w.Rules.Hero.Radius) || !w.InSight(hazard.Pos, h.Pos) {
			continue
		}
		hazard.Struck |= id.Only()
		combat.Afflict(h, &attack.Harm)
		if hazard.Damage > 0 {
			combat.Hurt(w, h, hazard.Damage)
		}
		if owner := w.Enemy(hazard.Owner); owner != nil {
			combat.Mend(owner, hazard.Damage.Mul(attack.Feeds))
		}
		if hazard.Shape == world.Missile {
			return true
		}
	}
	return false
}
