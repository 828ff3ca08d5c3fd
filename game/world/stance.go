package world

import "altair/data"

// GuardOf is an enemy's shield, or that of a boss's phase. Its Arc is 0 if there is none.
func (w *World) GuardOf(e *Enemy) *data.Guard {
	kind := w.KindOf(e)
	if kind.IsBoss() {
		if fight := w.BossFightOf(e); fight != nil && w.BossPhase(fight).Guard.Arc > 0 {
			return &w.BossPhase(fight).Guard
		}
	}
	return &kind.Guard
}

// IsGuardedFrom reports whether an enemy's shield is between it and a hero. A stun lowers the shield.
func (w *World) IsGuardedFrom(e *Enemy, h *Hero) bool {
	guard := w.GuardOf(e)
	return guard.Arc > 0 && !e.Stunned && e.GuardHeading.WithinArc(h.Pos.Sub(e.Pos).Angle(), guard.Arc)
}

// IsFaced reports whether an enemy is of a kind that stops while a hero heads toward it, and one does.
func (w *World) IsFaced(e *Enemy) bool {
	facing := &w.KindOf(e).StopsIfFaced
	if facing.Arc == 0 {
		return false
	}
	for i := range w.Heroes {
		h := &w.Heroes[i]
		if h.Alive() && h.Steering.LenSquared() > 0 && h.Pos.IsWithin(e.Pos, facing.Within) &&
			h.Steering.Angle().WithinArc(e.Pos.Sub(h.Pos).Angle(), facing.Arc) {
			return true
		}
	}
	return false
}
