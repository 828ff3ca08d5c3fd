// Package boss runs boss fights: spawning, targeting, phases, defences and rewards.
package boss

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/internal/hero"
	"altair/game/internal/pickup"
	"altair/game/world"
)

func Spawn(w *world.World, planned world.PlannedBoss, near *world.Hero) {
	kind := planned.Kind
	fight := world.Find(w.Run.BossFights[:], func(f *world.BossFight) bool { return f.Boss == 0 })
	if fight == nil {
		return
	}
	e := enemy.Spawn(w, kind, spawnPos(w, near), near.Seat)
	if e == nil {
		return
	}
	e.MaxHP = scaledMaxHP(w, e)
	e.HP = e.MaxHP
	*fight = world.BossFight{Boss: e.ID, Kind: kind, DueAt: planned.At, StartTick: w.Run.Clock}
	if planned.IsLast {
		raiseFence(w, e, near.Pos)
		keepInsideFence(w)
	}
	enterPhase(w, fight, e)
	for i := range w.KindOf(e).Phylacteries {
		spawnPhylactery(w, fight, e, i, fixed.One)
	}
	w.Emit(world.EventKey{Kind: world.BossArrived, Subject: e.ID, Enemy: kind}, e.Pos)
}

// spawnPos is to one side of the hero, where the view is wide enough to show it.
func spawnPos(w *world.World, near *world.Hero) fixed.Vec {
	rng := w.RNG(world.ForWave, 0)
	side := fixed.HalfTurn * fixed.Angle(rng.IntN(2))
	return w.PlaceNear(near.Pos, side.Vec(w.Rules.Director.Bosses.Distance))
}

func scaledMaxHP(w *world.World, e *world.Enemy) fixed.Num {
	hp := w.KindOf(e).HP.Mul(w.Rules.BossScaling.HP.At(w.Run.Party.Size)).Mul(w.Tier().HP).Mul(w.Mode().Pressure.BossHP)
	if w.Run.DoubleTime {
		hp = hp.Mul(w.Rules.DoubleTime.BossHP)
	}
	return max(hp, 1)
}

func UpdateFights(w *world.World) {
	keepInsideFence(w)
	for i := range w.Run.BossFights {
		fight := &w.Run.BossFights[i]
		e := w.Enemy(fight.Boss)
		if fight.IsActive() && e != nil && e.Alive() && w.LivingSeats() != 0 {
			fight.StaggerTimer.CountDown()
			combat.SetEnemyMaxHP(e, scaledMaxHP(w, e))
			checkHPThresholds(w, fight, e)
			regenerateShield(w, fight, e)
			adaptResistance(w, fight, e)
			updateWeakPoint(w, fight, e)
			updatePhylacteries(w, fight, e)
			openNextPhylactery(w, fight)
			chooseTarget(w, fight, e)
			chooseAttack(w, fight, e)
		}
	}
}

// EndWonFights runs after everything that deals damage, so that a fight ends in the tick in which its boss dies.
func EndWonFights(w *world.World) {
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.IsActive() {
			if e := w.Enemy(fight.Boss); e != nil && !e.Alive() {
				endFightInVictory(w, fight, e)
			}
		}
	}
}

// endFightInVictory pays every player, the dead too. Chests go to the living.
func endFightInVictory(w *world.World, fight *world.BossFight, e *world.Enemy) {
	fight.Won, fight.EndTick = true, w.Run.Clock
	enemy.CancelAttacks(w, e)
	for id := range w.PlayingSeats().All() {
		h := &w.Heroes[id]
		h.Earn(&h.Earnings.Bosses, w.KindOf(e).Coins)
	}
	if w.Run.BossRevives {
		hero.ReviveAllDead(w, &w.Heroes[e.Killer])
	}
	pickup.DropBossRewards(w, e.Pos)
	w.Emit(world.EventKey{Kind: world.BossKilled, Seat: e.Killer, Subject: e.ID, Enemy: e.Kind}, e.Pos)
}

// chooseTarget picks the hero who has recently dealt the most damage, if in range. A boss that everyone has outrun teleports to
// the nearest.
func chooseTarget(w *world.World, fight *world.BossFight, e *world.Enemy) {
	scaling, living := &w.Rules.BossScaling, w.TargetableSeats()
	if w.Run.Clock.IsMultipleOf(scaling.AggroWindow / fixed.Ticks(len(fight.Threat[0]))) {
		for id := range fight.Threat {
			recent := &fight.Threat[id]
			copy(recent[1:], recent[:])
			recent[0] = 0
		}
	}
	nearest := w.NearestHero(living, e.Pos)
	if !e.Pos.IsWithin(nearest.Pos, scaling.Leash) {
		enemy.Teleport(w, e, spawnPos(w, nearest))
	}
	primary, highest := nearest, int64(0)
	for id := range living.All() {
		var threat int64
		for _, damage := range fight.Threat[id] {
			threat += int64(damage)
		}
		if threat > highest {
			primary, highest = &w.Heroes[id], threat
		}
	}
	if !e.Pos.IsWithin(primary.Pos, scaling.AggroRange) {
		primary = nearest
	}
	e.Target = primary.Seat
}

func checkHPThresholds(w *world.World, fight *world.BossFight, e *world.Enemy) {
	left, phases := e.HP.Div(e.MaxHP), w.Rules.Enemies[fight.Kind].Phases
	if threshold := fixed.One - w.Rules.BossScaling.FeedHPStep.MulDiv(fight.HPMilestones+1, 1); left < threshold && threshold < fixed.One {
		fight.HPMilestones++
		w.Emit(world.EventKey{Kind: world.BossHPMilestone, Enemy: e.Kind}, e.Pos).Amount = threshold
	}
	next, isUnwarded := int(fight.Phase)+1, len(w.KindOf(e).Phylacteries) > 0 && fight.StandingPhylacteries() == 0
	if next < len(phases) && (left < phases[next].HPThreshold || phases[next].StartsUnwarded && isUnwarded) {
		fight.Phase++
		enterPhase(w, fight, e)
		w.Emit(world.EventKey{Kind: world.BossPhaseChanged, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
}

// enterPhase starts each cooldown half over, so that the attacks do not all come at once.
func enterPhase(w *world.World, fight *world.BossFight, e *world.Enemy) {
	phase := w.BossPhase(fight)
	e.Speed = w.KindOf(e).Speed.Mul(phase.Speed).PerTick()
	e.Submerges, e.Faded = phase.Submerges || w.KindOf(e).Submerges, false
	fight.PhaseStartTick, fight.OpeningUsed, fight.Shield = w.Run.Clock, phase.Opening.Key == "", phase.Shield
	for i, attack := range phase.Attacks {
		fight.Cooldowns[i] = enemy.AttackCooldown(w, attack.ID) / 2
	}
}

// chooseAttack uses the phase's opening first, and then prefers later attacks in the list, which are rarer. An attack with
// KeepsMoving can start during another, unless the boss is staggered.
func chooseAttack(w *world.World, fight *world.BossFight, e *world.Enemy) {
	if !e.Alive() || w.IsStaggered(e) {
		return
	}
	phase, ticks := w.BossPhase(fight), enemy.CooldownTicksElapsed(w, fight)
	if !fight.OpeningUsed && e.Action == world.Walking {
		fight.OpeningUsed = enemy.BeginAttack(w, e, phase.Opening.ID)
	}
	for i, attack := range slices.Backward(phase.Attacks) {
		cooldown, able := &fight.Cooldowns[i], e.Action == world.Walking || w.Rules.Attacks[attack.ID].KeepsMoving
		if *cooldown = max(*cooldown-ticks, 0); *cooldown == 0 && able && enemy.BeginAttack(w, e, attack.ID) {
			*cooldown = enemy.AttackCooldown(w, attack.ID)
		}
	}
}

// regenerateShield refills the shield of a boss that has not been hit for a while. The rate is per player.
func regenerateShield(w *world.World, fight *world.BossFight, e *world.Enemy) {
	if fight.TicksSinceHit++; fight.TicksSinceHit >= w.KindOf(e).ShieldRegenDelay {
		phase := w.BossPhase(fight)
		fight.Shield = min(fight.Shield.AddSat(phase.ShieldRegen.MulDiv(w.LivingSeats().Count(), int32(fixed.Second))), phase.Shield)
	}
}

// adaptResistance has a boss resist the type of damage that has hurt it most, from all players together.
func adaptResistance(w *world.World, fight *world.BossFight, e *world.Enemy) {
	highest := slices.Max(fight.DamageByType[:])
	if !(w.Run.Clock - max(fight.StartTick, fight.WeakPoint.BrokenAt)).IsMultipleOf(w.KindOf(e).AdaptInterval) || highest == 0 {
		return
	}
	fight.Adapted, fight.Resists = true, data.DamageType(slices.Index(fight.DamageByType[:], highest))
	fight.DamageByType = [len(fight.DamageByType)]fixed.Num{}
	openWeakPoint(w, fight, e)
	w.Emit(world.EventKey{Kind: world.BossAdapted, Subject: e.ID, Enemy: e.Kind}, e.Pos).Amount = fixed.FromInt(int32(fight.Resists))
}

// spawnPhylactery spawns a boss's i-th phylactery, with a share of its HP per player.
func spawnPhylactery(w *world.World, fight *world.BossFight, e *world.Enemy, i int, share fixed.Num) *world.Enemy {
	phylactery := enemy.SpawnPhylactery(w, e, w.KindOf(e).Phylacteries[i].ID)
	if phylactery != nil {
		combat.SetEnemyMaxHP(phylactery, phylactery.MaxHP.Mul(share).MulDiv(w.LivingSeats().Count(), 1))
		fight.Phylacteries[i].ID, fight.Phylacteries[i].BrokenTicks = phylactery.ID, 0
		phylactery.Faded = w.IsSealed(phylactery)
	}
	return phylactery
}

// updatePhylacteries records each phylactery that breaks. In a phase that respawns them, each comes back once per player.
func updatePhylacteries(w *world.World, fight *world.BossFight, e *world.Enemy) {
	share := w.BossPhase(fight).PhylacteryRespawnHP
	for i := range w.KindOf(e).Phylacteries {
		slot := &fight.Phylacteries[i]
		switch phylactery := w.Enemy(slot.ID); {
		case phylactery != nil && phylactery.Alive():
		case phylactery != nil:
			slot.ID = 0
			broken := w.Emit(world.EventKey{Kind: world.PhylacteryBroken, Seat: phylactery.Killer, Enemy: phylactery.Kind}, phylactery.Pos)
			broken.Amount = fixed.FromInt(fight.StandingPhylacteries())
			sufferBreak(w, fight, e, &w.Heroes[phylactery.Killer], phylactery.Pos)
		case share > 0 && slot.Respawns < w.LivingSeats().Count():
			if slot.BrokenTicks++; slot.BrokenTicks < w.Rules.Director.Bosses.PhylacteryRespawnDelay {
				continue
			}
			slot.Respawns++
			if respawned := spawnPhylactery(w, fight, e, i, share); respawned != nil {
				w.Emit(world.EventKey{Kind: world.EnemyRevived, Subject: respawned.ID, Enemy: respawned.Kind}, respawned.Pos)
			}
		}
	}
}
