package boss

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// refillShield mends the shield of a boss that has been left alone, the faster for each player.
func refillShield(w *world.World, fight *world.Fight, e *world.Enemy) {
	if fight.Unhurt++; fight.Unhurt >= w.KindOf(e).ShieldRest {
		stage := w.Stage(fight)
		fight.Shield = min(fight.Shield.Plus(stage.ShieldRegen.Ratio(w.Living().Count(), int32(fixed.Second))), stage.Shield)
	}
}

// adapt has a boss resist the type of damage that has hurt it most, from all players together.
func adapt(w *world.World, fight *world.Fight, e *world.Enemy) {
	most := slices.Max(fight.Taken[:])
	if !(w.Run.Clock - fight.Began).Every(w.KindOf(e).AdaptsEvery) || most == 0 {
		return
	}
	fight.Adapted, fight.Resists = true, data.DamageType(slices.Index(fight.Taken[:], most))
	fight.Taken = [len(fight.Taken)]fixed.Num{}
	w.Emit(world.EventKey{Kind: world.BossAdapted, Subject: e.ID, Enemy: e.Kind}, e.Pos).Amount = fixed.Whole(int32(fight.Resists))
}

// raiseWard gives a boss its i-th phylactery, with a share of its HP for each player.
func raiseWard(w *world.World, fight *world.Fight, e *world.Enemy, i int, share fixed.Num) *world.Enemy {
	ward := enemy.SpawnWard(w, e, w.KindOf(e).Wards[i].ID)
	if ward != nil {
		combat.Rescale(ward, ward.MaxHP.Mul(share).Ratio(w.Living().Count(), 1))
		fight.Wards[i].ID, fight.Wards[i].Rest = ward.ID, 0
	}
	return ward
}

// tendWards notes each phylactery that breaks. In a phase that brings them back, each returns once
// for each player.
func tendWards(w *world.World, fight *world.Fight, e *world.Enemy) {
	share := w.Stage(fight).WardsReturn
	for i := range w.KindOf(e).Wards {
		slot := &fight.Wards[i]
		switch ward := w.Enemy(slot.ID); {
		case ward != nil && ward.Alive():
		case ward != nil:
			slot.ID = 0
			w.Emit(world.EventKey{Kind: world.WardBroken, Seat: ward.Killer, Enemy: ward.Kind}, ward.Pos)
		case share > 0 && slot.Returns < w.Living().Count():
			if slot.Rest++; slot.Rest < w.Rules.Director.Bosses.WardRest {
				continue
			}
			slot.Returns++
			if risen := raiseWard(w, fight, e, i, share); risen != nil {
				w.Emit(world.EventKey{Kind: world.EnemyRose, Subject: risen.ID, Enemy: risen.Kind}, risen.Pos)
			}
		}
	}
}
