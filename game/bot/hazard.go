package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// hazardMargin is the distance that a bot tries to keep from a hazard's edge.
const hazardMargin = 14 * fixed.One

// danger is a hazard as predicted for one sample.
type danger struct {
	world.Hazard
	cost int64
}

// addHazardDanger predicts a hazard for each sample, and keeps those that the hero could walk into.
func (p *planner) addHazardDanger(hazard *world.Hazard) {
	w := p.w
	if hazard.Pull > 0 && hazard.Delay <= p.reactionDelay*w.TicksPerFrame() && hazard.Pos.IsWithin(p.from, hazard.Reach) {
		p.pull = p.pull.Add(hazard.Pos.Sub(p.from).WithLen(hazard.Pull * fixed.Num(w.TicksPerFrame())))
	}
	baseCost := hazardCost(w, hazard)
	for i := range p.dangers {
		ticks := (p.reactionDelay + fixed.Ticks(i+1)*sampleInterval) * w.TicksPerFrame()
		if ticks > hazard.Delay+hazard.Life+horizon {
			return
		}
		d := danger{p.predictHazard(*hazard, max(ticks-hazard.Delay, 0)), baseCost}
		d.Radius += hazard.Pull * fixed.Num(horizon) // allow for how far the hero will be pulled
		extent := d.Radius + hazardMargin + w.Rules.Hero.Radius + p.speed*fixed.Num(2*horizon)
		if d.Shape == world.Fan || d.Shape == world.Lane || d.Shape == world.Surround || d.Shape == world.Hoop {
			extent += d.Reach
		}
		if d.Pos.IsWithin(p.from, extent) {
			p.dangers[i] = append(p.dangers[i], d)
		}
	}
}

// addProjectileDanger avoids the blast of a rocket or grenade. Other projectiles are too fast to dodge.
func (p *planner) addProjectileDanger(shot *world.Projectile) {
	const perHP = 6
	w, weapon := p.w, &p.w.Rules.AimedWeapons[shot.Weapon]
	harmless := !w.AreOpponents(shot.Owner, p.hero.Seat) && w.Run.FriendlyFire != data.FriendlyFireOn
	if weapon.BlastRadius == 0 || harmless || shot.Owner == p.hero.Seat && weapon.Behaviour != data.AimedGrenade || !p.canSee(shot.Pos) {
		return
	}
	for i := range p.dangers {
		ticks := min((p.reactionDelay+fixed.Ticks(i+1)*sampleInterval)*w.TicksPerFrame(), shot.Life)
		explosion := world.Hazard{Shape: world.Circle, Radius: weapon.BlastRadius * 2 / 3}
		explosion.Pos = w.Raycast(shot.Pos, shot.Pos.Add(shot.Vel.MulDiv(int32(ticks), 1))).Pos
		p.dangers[i] = append(p.dangers[i], danger{explosion, perHP * int64(weapon.Damage.Ceil())})
	}
}

func (p *planner) predictHazard(hazard world.Hazard, ticks fixed.Ticks) world.Hazard {
	hazard.Heading += hazard.TurnRate * fixed.Angle(ticks)
	if hazard.Shape == world.Hoop {
		hazard.Reach = max(hazard.Reach+hazard.Speed*fixed.Num(min(ticks, hazard.Life)), 0)
		return hazard
	}
	hazard.Pos = hazard.Pos.Add(hazard.Heading.Vec(hazard.Speed * fixed.Num(ticks)))
	if p.w.Rules.Attacks[hazard.Attack].Behaviour == data.Halo {
		if owner := p.w.Enemy(hazard.Owner); owner != nil {
			hazard.Pos = owner.Pos.Add(hazard.Heading.Vec(hazard.Reach))
		}
	}
	return hazard
}

// hazardCost is the cost of standing in a hazard. It is low if the hazard deals no damage, since avoiding that isn't
// worth taking a hit.
func hazardCost(w *world.World, hazard *world.Hazard) int64 {
	const perHP, minHP, disabling = 60, 15, 3
	damage := hazard.Damage
	if owner := w.Enemy(hazard.Owner); owner != nil && w.Rules.Attacks[hazard.Attack].Behaviour == data.Dash {
		damage = max(damage, w.KindOf(owner).Damage)
	}
	if damage == 0 {
		return perHP * disabling
	}
	return perHP * int64(max(damage.Ceil(), minHP))
}

// dangerCostAt grows toward the middle of a hazard, so that a bot heads for the edge even if it can't get out within the
// planning horizon.
func dangerCostAt(dangers []danger, pos fixed.Vec, body fixed.Num) (cost int64) {
	const doubling = 60 // the depth in pixels at which the cost doubles
	for i := range dangers {
		d := &dangers[i]
		if !d.Overlaps(pos, body+hazardMargin) {
			continue
		}
		var depth fixed.Num
		switch d.Shape {
		case world.Circle:
			depth = d.Radius - d.Pos.Sub(pos).ApproxLen()
		case world.Surround:
			depth = d.Pos.Sub(pos).ApproxLen() - d.Radius
		case world.Fan:
			depth = d.Reach - d.Pos.Sub(pos).ApproxLen()
		}
		cost += d.cost * int64(doubling+max(depth.Floor(), 0)) / doubling
	}
	return cost
}

// remainingDashLane is the rest of a dashing enemy's path, which is still dangerous after the telegraph has gone.
func remainingDashLane(w *world.World, e *world.Enemy) world.Hazard {
	kind := w.KindOf(e)
	return world.Hazard{
		Entity: e.Entity, Shape: world.Lane, Attack: e.Attack, Heading: e.Aim, Radius: w.RadiusOf(e), Damage: kind.Damage,
		Reach: w.Rules.Attacks[e.Attack].Speed.PerTick().MulDiv(int32(e.Timer), 1), Life: e.Timer,
	}
}
