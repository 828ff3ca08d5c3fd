package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// pastBossDefences is what is left of a blow after resistance and shield. It also notes who struck,
// and with what.
func pastBossDefences(w *world.World, e *world.Enemy, blow *Blow, damage fixed.Num) fixed.Num {
	fight := w.FightOf(e)
	if fight == nil {
		return damage
	}
	damageType := w.Rules.Powers[blow.Power].Type
	if blow.Poison {
		damageType = data.OverTime
	}
	if fight.Adapted && fight.Resists == damageType {
		damage = damage.Mul(w.KindOf(e).AdaptedShare)
	}
	if e.Action == world.Recovering {
		damage = damage.Mul(fixed.One + w.Rules.Attacks[e.Attack].Exposes)
	}
	threat := &fight.Threat[blow.By.Seat][0]
	*threat, fight.Taken[damageType], fight.Unhurt = threat.Plus(damage), fight.Taken[damageType].Plus(damage), 0

	absorbed := min(damage, fight.Shield)
	if fight.Shield -= absorbed; absorbed > 0 && fight.Shield == 0 {
		w.Emit(world.EventKey{Kind: world.ShieldBroken, Seat: blow.By.Seat, Subject: e.ID, Enemy: e.Kind}, e.Pos)
	}
	return damage - absorbed
}
