package boss

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// regenerateShield mends the shield of a boss that has been left alone, the faster for each player.
func regenerateShield(w *world.World, fight *world.BossFight, e *world.Enemy) {
	if fight.TicksSinceHit++; fight.TicksSinceHit >= w.KindOf(e).ShieldRegenDelay {
		phase := w.BossPhase(fight)
		fight.Shield = min(fight.Shield.AddSat(phase.ShieldRegen.MulDiv(w.LivingSeats().Count(), int32(fixed.Second))), phase.Shield)
	}
}

// adaptResistance has a boss resist the type of damage that has hurt it most, from all players together.
func adaptResistance(w *world.World, fight *world.BossFight, e *world.Enemy) {
	highest := slices.Max(fight.DamageByType[:])
	if !(w.Run.Clock - fight.StartTick).IsMultipleOf(w.KindOf(e).AdaptInterval) || highest == 0 {
		return
	}
	fight.Adapted, fight.Resists = true, data.DamageType(slices.Index(fight.DamageByType[:], highest))
	fight.DamageByType = [len(fight.DamageByType)]fixed.Num{}
	w.Emit(world.EventKey{Kind: world.BossAdapted, Subject: e.ID, Enemy: e.Kind}, e.Pos).Amount = fixed.FromInt(int32(fight.Resists))
}

// spawnPhylactery gives a boss its i-th phylactery, with a share of its HP for each player.
func spawnPhylactery(w *world.World, fight *world.BossFight, e *world.Enemy, i int, share fixed.Num) *world.Enemy {
	phylactery := enemy.SpawnPhylactery(w, e, w.KindOf(e).Phylacteries[i].ID)
	if phylactery != nil {
		combat.SetEnemyMaxHP(phylactery, phylactery.MaxHP.Mul(share).MulDiv(w.LivingSeats().Count(), 1))
		fight.Phylacteries[i].ID, fight.Phylacteries[i].BrokenTicks = phylactery.ID, 0
	}
	return phylactery
}

// updatePhylacteries notes each phylactery that breaks. In a phase that brings them back, each returns once
// for each player.
func updatePhylacteries(w *world.World, fight *world.BossFight, e *world.Enemy) {
	share := w.BossPhase(fight).PhylacteryRespawnHP
	for i := range w.KindOf(e).Phylacteries {
		slot := &fight.Phylacteries[i]
		switch phylactery := w.Enemy(slot.ID); {
		case phylactery != nil && phylactery.Alive():
		case phylactery != nil:
			slot.ID = 0
			w.Emit(world.EventKey{Kind: world.PhylacteryBroken, Seat: phylactery.Killer, Enemy: phylactery.Kind}, phylactery.Pos)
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
