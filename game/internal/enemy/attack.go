package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// BeginAttack starts a wind-up and places its telegraphs. It reports false if the target is out of range.
func BeginAttack(w *world.World, e *world.Enemy, id data.AttackID) bool {
	attack := &w.Rules.Attacks[id]
	if attack.Range > 0 && !e.Pos.IsWithin(w.Heroes[e.Target].Pos, attack.Range) || w.LivingSeats() == 0 {
		return false
	}
	if attack.MaxAtOnce > 0 && isCrowdedOut(w, e, id) {
		return false
	}
	windup := newWindup(w, e, id)
	if !w.TrySpendWork(int(windup.count * w.LivingSeats().Count())) {
		return false
	}
	windup.attackAll(windup.chooseTargets())
	w.Emit(world.EventKey{Kind: world.EnemyWindupStarted, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos)
	if attack.KeepsMoving {
		applyAttackSideEffects(w, e, id)
	} else {
		e.Action, e.Timer, e.Attack, e.Aim = world.WindingUp, attack.Windup, id, windup.hazard.Heading
		e.Momentum = 0
	}
	return true
}

func AttackCooldown(w *world.World, id data.AttackID) fixed.Ticks {
	attack := &w.Rules.Attacks[id]
	if minCooldown := attack.Party.MinCooldown; minCooldown > 0 {
		return max(attack.Cooldown/fixed.Ticks(max(w.LivingSeats().Count(), 1)), minCooldown)
	}
	return attack.Cooldown
}

func scaledAttackCount(w *world.World, attack *data.Attack) int32 {
	return attack.Count + attack.Party.Count*w.LivingSeats().Count()
}

// updateAttack goes from wind-up through strike to recovery, and returns the enemy's step.
func updateAttack(w *world.World, e *world.Enemy) (step fixed.Vec) {
	attack := &w.Rules.Attacks[e.Attack]
	if e.Action == world.Striking && attack.Behaviour == data.Dash {
		step = e.Aim.Vec(attack.Speed.PerTick())
		applyDashDamage(w, e, attack.Speed.PerTick())
	}
	if e.Timer--; e.Timer > 0 {
		return step
	}
	switch e.Action {
	case world.WindingUp:
		e.Action, e.Timer = world.Striking, strikeDuration(attack)
		applyAttackSideEffects(w, e, e.Attack)
	case world.Striking:
		e.Action, e.Timer = world.Recovering, attack.Recover
		if attack.RecoveryVulnerability > 0 {
			w.Emit(world.EventKey{Kind: world.BossStaggered, Subject: e.ID, Enemy: e.Kind}, e.Pos)
		}
	default:
		e.Action = world.Walking
	}
	return step
}

func strikeDuration(attack *data.Attack) fixed.Ticks {
	const followThrough = fixed.Second / 5
	switch {
	case attack.Behaviour == data.Dash, attack.Behaviour == data.LeapAttack:
		return attack.TravelTime()
	case attack.HoldsStill:
		return attack.Duration + attack.Interval*fixed.Ticks(max(attack.Count-1, 0))
	}
	return followThrough
}

// applyAttackSideEffects applies the parts of an attack that aren't hazards.
func applyAttackSideEffects(w *world.World, e *world.Enemy, id data.AttackID) {
	attack := &w.Rules.Attacks[id]
	w.Emit(world.EventKey{Kind: world.EnemyAttacked, Subject: e.ID, Enemy: e.Kind, Attack: id}, e.Pos).Heading = e.Aim
	switch attack.Behaviour {
	case data.Summon:
		summonMinions(w, e, attack)
	case data.HealAllies:
		healAllies(w, e, attack)
	case data.Blink:
		Teleport(w, e, w.PlaceNear(e.Pos, chooseTeleportPos(w, e, attack.Reach).Sub(e.Pos)))
	}
	if attack.SelfDestructs && w.KindOf(e).IsHorde() && !e.IsElite() { // an elite would take its chest with it
		e.Action = world.Gone
	}
	if attack.StrengthBonus > 0 {
		for other := range w.EnemiesInCircle(e.Pos, attack.Reach) {
			if other != e && attack.SlowDuration > 0 {
				combat.ApplyEnemyStatus(w, other, combat.Application{ID: data.Empowered, Amount: attack.StrengthBonus, Duration: attack.SlowDuration})
			}
		}
	}
}

// chooseTeleportPos picks a position at a distance from the target. It avoids the target's teammates, who have had no warning.
func chooseTeleportPos(w *world.World, e *world.Enemy, distance fixed.Num) (pos fixed.Vec) {
	const tries = 8
	rng := w.RNG(world.ForAttack, e.ID)
	for range tries {
		pos = w.PlaceNear(w.Heroes[e.Target].Pos, rng.Angle().Vec(distance))
		if nearest := w.NearestHero(w.LivingSeats(), pos); nearest == nil || !nearest.Pos.IsWithin(pos, distance/2) {
			break
		}
	}
	return pos
}

func Teleport(w *world.World, e *world.Enemy, to fixed.Vec) {
	w.Emit(world.EventKey{Kind: world.EnemyBlinked, Subject: e.ID, Enemy: e.Kind}, to).From = e.Pos
	e.Pos = to
}

// windup places the hazards of one attack, for each target in turn.
type windup struct {
	*data.Attack
	w      *world.World
	enemy  *world.Enemy
	rng    fixed.RNG
	count  int32
	aimPos fixed.Vec
	hazard world.Hazard // the template for each hazard

	isShared bool // the current target is already in the way of another's copy
}

func newWindup(w *world.World, e *world.Enemy, id data.AttackID) windup {
	attack := &w.Rules.Attacks[id]
	u := windup{Attack: attack, w: w, enemy: e, rng: w.RNG(world.ForAttack, e.ID+world.ID(id)<<24), count: scaledAttackCount(w, attack)}
	u.hazard = world.Hazard{
		Entity: world.Entity{Pos: e.Pos}, Attack: id, Owner: e.ID,
		Radius: attack.Radius, Reach: attack.Reach, Arc: attack.Arc, Damage: scaledDamage(w, e, attack.Damage),
		TurnRate: fixed.Degrees(attack.TurnRate.PerTick()), Pull: attack.Pull.PerTick(), Delay: attack.Windup, Life: attack.Duration,
	}
	if attack.Party.SharedPull {
		u.hazard.Pull = u.hazard.Pull.Div(fixed.FromInt(w.LivingSeats().Count()).Sqrt())
	}
	if !attack.KeepsMoving {
		u.hazard.Source = e.ID
	}
	return u
}

// attackAll divides the party's limit on the count as evenly as it can.
func (u *windup) attackAll(targets world.SeatSet) {
	count, room, left, firstHazard := u.count, u.Party.MaxCount, targets.Count(), len(u.w.Hazards)
	var served world.SeatSet
	for id := range targets.All() {
		if u.Party.MaxCount > 0 {
			u.count = min(count, max(room/left, 1))
			room, left = room-u.count, left-1
		}
		target := &u.w.Heroes[id]
		if u.isShared = u.canShareCopy(target, served, u.w.Hazards[firstHazard:]); !u.isShared || u.Behaviour == data.Blast {
			u.aimAt(target)
			u.addHazards(target)
			served |= id.AsSet()
		}
	}
}

func (u *windup) chooseTargets() world.SeatSet {
	w, e, living := u.w, u.enemy, u.w.LivingSeats()
	switch u.Aim {
	case data.AtEach:
		return living
	case data.AtRandom:
		return living.Nth(u.rng.IntN(living.Count())).AsSet()
	case data.AtNextInTurn:
		e.TargetRotation++
		return living.Nth(int32(e.TargetRotation)).AsSet()
	case data.AtNextPair:
		first := 2 * int32(e.PairRotation)
		e.PairRotation++
		return living.Nth(first).AsSet() | living.Nth(first+1).AsSet()
	case data.AtFarthest:
		farthest := &w.Heroes[e.Target]
		for id := range living.All() {
			if h := &w.Heroes[id]; h.Pos.Sub(e.Pos).LenSquared() > farthest.Pos.Sub(e.Pos).LenSquared() {
				farthest = h
			}
		}
		return farthest.Seat.AsSet()
	default:
		return e.Target.AsSet()
	}
}

func (u *windup) aimAt(h *world.Hero) {
	u.aimPos = h.Pos
	if u.LeadsTarget {
		u.aimPos = u.w.MoveBody(h.Pos, h.Vel.MulDiv(int32(u.Windup), 1))
	}
	u.hazard.Heading = u.aimPos.Sub(u.enemy.Pos).Angle()
	u.aimPos = u.w.Raycast(u.enemy.Pos, u.aimPos).Pos
}

func (u *windup) addHazards(target *world.Hero) {
	hazard := u.hazard
	switch u.Behaviour {
	case data.Dash:
		u.addSpikes(u.TravelTime() / fixed.Ticks(max(u.count, 1)))
		hazard.Shape, hazard.Radius, hazard.Life = world.Lane, u.w.RadiusOf(u.enemy), 0 // only a telegraph: contact deals the damage
		u.w.AddHazard(hazard)
	case data.Shoot:
		hazard.Shape, hazard.Speed, hazard.Life = world.Missile, u.Speed.PerTick(), u.TravelTime()
		if u.Returns {
			hazard.Life *= 2
		}
		u.addHazardFan(hazard, u.Arc)
	case data.Cleave:
		hazard.Shape = world.Fan
		u.addHazardFan(hazard, 0)
	case data.Ray:
		hazard.Shape = world.Lane
		u.addHazardFan(hazard, (360*fixed.One).MulDiv(1, u.count))
	case data.Halo:
		hazard.Shape = world.Missile
		u.addHazardFan(hazard, (360*fixed.One).MulDiv(1, u.count))
	case data.Hook:
		hazard.Shape = world.Lane
		u.addHazardFan(hazard, u.Arc)
	case data.LeapAttack:
		u.addLandingCircle()
	case data.Breaker:
		u.addBreaker()
	case data.Barricade:
		u.addBarricade(target)
	case data.Avalanche:
		u.addAvalanche()
	case data.Refuge:
		u.addRefuge()
	case data.Spikes:
		u.addSpikes(u.Interval)
	case data.Blast:
		u.addBlasts()
	case data.Rings:
		u.addRings()
	case data.Cross:
		u.addCross()
	case data.Bars:
		u.addBars()
	case data.Blink:
		hazard.Shape = world.Circle
		u.w.AddHazard(hazard)
	}
}

// addHazardFan adds count hazards, spacing degrees and one interval apart. One always points straight at the target, or standing
// still would dodge an even count.
func (u *windup) addHazardFan(hazard world.Hazard, spacing fixed.Num) {
	ahead, count := hazard.Heading, max(u.count, 1)
	for i := range count {
		hazard.Heading = ahead + fixed.Degrees(spacing.MulDiv(i-(count-1)/2, 1))
		u.w.AddHazard(hazard)
		hazard.Delay += u.Interval
	}
}

// addSpikes puts a line of circles ahead, which rise one after another.
func (u *windup) addSpikes(interval fixed.Ticks) {
	spike := u.hazard
	spike.Shape = world.Circle
	for i := range u.count {
		spike.Pos = u.w.Raycast(u.enemy.Pos, u.enemy.Pos.Add(spike.Heading.Vec(u.Reach.MulDiv(i+1, u.count)))).Pos
		spike.Delay += interval
		u.w.AddHazard(spike)
	}
}

// addBlasts puts a circle on the target, or on the enemy itself, and scatters the rest within reach. A target who shares a
// teammate's circle has all of theirs scattered.
func (u *windup) addBlasts() {
	blast, center := u.hazard, u.enemy.Pos
	if blast.Shape = world.Circle; u.Aim != data.AtSelf {
		center = u.aimPos
	}
	for i := range max(u.count, 1) {
		if blast.Pos = center; i > 0 || u.isShared {
			blast.Pos = u.w.MoveFlier(center, u.rng.Angle().Vec(u.rng.NumBetween(min(u.Radius, u.Reach), u.Reach)))
		}
		u.w.AddHazard(blast)
		blast.Delay += u.Interval
	}
}
