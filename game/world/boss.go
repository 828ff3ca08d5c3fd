package world

import "altair/data/fixed"

// WeakPoint is the ring in which heroes stand to strip a boss's resistance.
type WeakPoint struct {
	IsOpen   bool
	Pos      fixed.Vec
	Held     fixed.Ticks // summed over the heroes who have stood in it
	BrokenAt fixed.Ticks // by the run's clock
}

// WeakPointHolders is the heroes who stand in a fight's weak point.
func (w *World) WeakPointHolders(f *BossFight) SeatSet {
	if !f.WeakPoint.IsOpen {
		return 0
	}
	radius := w.Rules.Enemies[f.Kind].WeakPoint.Radius
	return w.ActiveSeats() & w.HeroesWhere(func(h *Hero) bool { return h.Pos.IsWithin(f.WeakPoint.Pos, radius) })
}

// WeakPointProgress runs from 0 to 1. A party needs longer, so that each player's time counts for the same at every size.
func (w *World) WeakPointProgress(f *BossFight) fixed.Num {
	hold := w.Rules.Enemies[f.Kind].WeakPoint.Hold
	needed := hold + hold*fixed.Ticks(max(w.ActiveSeats().Count()-1, 0))/2
	return min(fixed.One.MulDiv(int32(max(f.WeakPoint.Held, 0)), int32(max(needed, 1))), fixed.One)
}

// IsStaggered reports whether an enemy is reeling from a break, or resting after an attack that leaves it vulnerable.
func (w *World) IsStaggered(e *Enemy) bool {
	if e.Action == Recovering && w.Rules.Attacks[e.Attack].RecoveryVulnerability > 0 {
		return true
	}
	if !w.KindOf(e).IsBoss() {
		return false
	}
	fight := w.BossFightOf(e)
	return fight != nil && fight.StaggerTimer > 0
}

// StandingPhylacteries counts those that are not broken.
func (f *BossFight) StandingPhylacteries() int32 {
	return Count(f.Phylacteries[:], func(p *Phylactery) bool { return p.ID != 0 })
}

// IsSealed reports whether a phylactery must wait for its turn to be broken.
func (w *World) IsSealed(phylactery *Enemy) bool {
	master := w.Enemy(phylactery.Master)
	if master == nil || !w.KindOf(master).PhylacteriesInTurn {
		return false
	}
	fight := w.BossFightOf(master)
	return fight != nil && fight.OpenPhylactery != phylactery.ID
}

func (w *World) IsBossFightOn() bool {
	return Find(w.Run.BossFights[:], (*BossFight).IsActive) != nil
}
