package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Status is a row of statuses.toml on an enemy or a hero. It is all zero in an unused entry.
type Status struct {
	ID        data.StatusID
	Owner     SeatID // the hero who applied it
	Slot      Slot   // of that hero, which gets the credit for its damage
	Charges   uint8  // for a status that attacks spend
	Remaining fixed.Ticks
	Amount    fixed.Num
}

// Statuses is a fixed number of entries, with the used ones first.
type Statuses []Status

// Active is the used entries.
func (list Statuses) Active() Statuses {
	for i := range list {
		if list[i].Remaining <= 0 {
			return list[:i]
		}
	}
	return list
}

// Find is nil if the list does not hold the status.
func (list Statuses) Find(id data.StatusID) *Status {
	for i := 0; i < len(list) && list[i].Remaining > 0; i++ {
		if list[i].ID == id {
			return &list[i]
		}
	}
	return nil
}

// Get is all zero if the list does not hold the status.
func (list Statuses) Get(id data.StatusID) Status {
	if found := list.Find(id); found != nil {
		return *found
	}
	return Status{}
}

func (list Statuses) Has(id data.StatusID) bool { return list.Find(id) != nil }

// Put adds a status, or replaces the entry with its ID. In a full list, it replaces the one that would end first. It reports
// whether an amount has changed.
func (list Statuses) Put(status Status) (changed bool) {
	entry := list.Find(status.ID)
	if entry == nil {
		entry = &list[0]
		for i := range list {
			if list[i].Remaining < entry.Remaining {
				entry = &list[i]
			}
		}
	}
	changed = entry.Remaining <= 0 || entry.ID != status.ID || entry.Amount != status.Amount
	*entry = status
	return changed
}

// RemoveWhere reports whether it removed any.
func (list Statuses) RemoveWhere(matches func(*Status) bool) (removed bool) {
	active := list.Active()
	kept := len(removeEnded(active, matches))
	clear(active[kept:])
	return kept < len(active)
}

// CountDown ages the statuses by a tick, and reports whether any has ended.
func (list Statuses) CountDown() (ended bool) {
	count := 0
	for ; count < len(list) && list[count].Remaining > 0; count++ {
		ended = list[count].Remaining.CountDown() || ended
	}
	if ended {
		clear(list[len(removeEnded(list[:count], func(s *Status) bool { return s.Remaining == 0 })):count])
	}
	return ended
}

// StatusTotals is what an enemy's statuses add up to. The rules read it on every tick, so it is recomputed only on a change.
type StatusTotals struct {
	Slow          fixed.Num
	Strength      fixed.Num // the share by which it is empowered, or weakened
	Vulnerability fixed.Num
	Stunned       bool
	Disarmed      bool
	TakesDamage   bool // over time
	Elements      data.ElementSet
}

func (e *Enemy) Statuses() Statuses { return e.StatusList[:] }

func (h *Hero) Statuses() Statuses { return h.StatusList[:] }

// CanAttack is false for an enemy that is stunned or disarmed.
func (e *Enemy) CanAttack() bool { return !e.Stunned && !e.Disarmed }

// SumEnemyStatuses must follow any change to an enemy's statuses.
func (w *World) SumEnemyStatuses(e *Enemy) {
	var t StatusTotals
	for _, status := range e.Statuses().Active() {
		row := &w.Rules.Statuses[status.ID]
		t.Slow = t.Slow.AddSat(row.Slow.Mul(status.Amount))
		t.Strength = t.Strength.AddSat(row.Strength.Mul(status.Amount))
		t.Vulnerability = t.Vulnerability.AddSat(row.Vulnerability.Mul(status.Amount))
		t.Stunned, t.Disarmed, t.TakesDamage = t.Stunned || row.Stuns, t.Disarmed || row.Disarms, t.TakesDamage || row.Damage > 0
		t.Elements = t.Elements.With(status.ID.Element())
	}
	t.Slow = min(t.Slow, w.Rules.Director.MaxSlow)
	t.Strength, t.Vulnerability = min(max(t.Strength, -fixed.One), data.MaxValue), min(max(t.Vulnerability, -fixed.One), data.MaxValue)
	e.StatusTotals = t
}

// SumHeroStatuses must follow any change to a hero's statuses or base stats.
func (w *World) SumHeroStatuses(h *Hero) {
	h.Stats, h.Stunned, h.Silenced = h.BaseStats, false, false
	active := h.Statuses().Active()
	for _, status := range active {
		row := &w.Rules.Statuses[status.ID]
		h.Stats.AddScaled(&row.Bonus, status.Amount)
		h.Stunned, h.Silenced = h.Stunned || row.Stuns, h.Silenced || row.Silences
	}
	for _, status := range active {
		h.Stats.Scale(&w.Rules.Statuses[status.ID].Scale, status.Amount)
	}
	if h.Stats != h.BaseStats {
		// Only the limits that keep the arithmetic safe: a status may take a stat past those of hero.toml.
		h.Stats.Clamp(&data.Stats{}, &data.Stats{})
	}
}

// StatusShield is the damage that a hero's statuses can still absorb.
func (w *World) StatusShield(h *Hero) (shield fixed.Num) {
	for _, status := range h.Statuses().Active() {
		if w.Rules.Statuses[status.ID].Absorbs {
			shield = shield.AddSat(status.Amount)
		}
	}
	return shield
}

// XPFactor is how many times its usual XP an enemy drops.
func (w *World) XPFactor(e *Enemy) fixed.Num {
	factor := fixed.One
	for _, status := range e.Statuses().Active() {
		factor = max(factor, w.Rules.Statuses[status.ID].XP.Mul(status.Amount))
	}
	return factor
}
