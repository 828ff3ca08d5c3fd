package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// applyBossDefences is what is left of a blow after resistance and shield. It also notes who struck,
// and with what.
func applyBossDefences(w *world.World, e *world.Enemy, hit *AutoHit, damage fixed.Num) fixed.Num {
	fight := w.BossFightOf(e)
	if fight == nil {
		return damage
	}
	damageType := w.Rules.AutoWeapons[hit.Weapon].Type
	if hit.IsPoisonTick {
		damageType = data.OverTime
	}
	if fight.Adapted && fight.Resists == damageType {
		damage = damage.Mul(w.KindOf(e).AdaptedShare)
	}
	if e.Action == world.Recovering {
		damage = damage.Mul(fixed.One + w.Rules.Attacks[e.Attack].RecoveryVulnerability)
	}
	threat := &fight.Threat[hit.By.Seat][0]
	*threat, fight.DamageByType[damageType], fight.TicksSinceHit = threat.AddSat(damage), fight.DamageByType[damageType].AddSat(damage), 0

	absorbed := min(damage, fight.Shield)
	if fight.Shield -= absorbed; absorbed > 0 && fight.Shield == 0 {
		w.Emit(world.EventKey{Kind: world.ShieldBroken, Seat: hit.By.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
	return damage - absorbed
}
