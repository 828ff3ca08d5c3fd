package combat

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// DamageByStage deals damage that no weapon caused, such as that of a fire or a trap, and credits it to a hero. It grows as the
// horde's HP does.
func DamageByStage(w *world.World, e *world.Enemy, credited world.SeatID, damage fixed.Num) {
	ApplyAutoHit(w, e, &AutoHit{
		Source: world.Source{Owner: credited, Slot: world.OtherSlot}, From: e.Pos, Damage: ScaleWithHordeHP(w, damage),
		IsStatusTick: true, Status: data.Fire.Status(),
	})
}

// ScaleWithHordeHP scales an amount by the clock, the party, the tier and the game type.
func ScaleWithHordeHP(w *world.World, amount fixed.Num) fixed.Num {
	amount = amount.Mul(w.HordeHPGrowth()).Mul(w.Rules.Scaling.HP.At(w.Run.Party.Size))
	return amount.Mul(w.Tier().HP).Mul(w.Mode().Pressure.HP)
}
