package world

import (
	"cmp"
	"slices"

	"altair/data"
)

// DamageSource is one line of a hero's damage table.
type DamageSource struct {
	Slot Slot
	// Key is a row's, or "reactions", "bonds" or "other". An evolution has the key of the weapon that it came from.
	Key   string
	Row   *data.Entry // of the weapon, ability or perk; nil for the slots after those
	Dealt int64       // in thousandths of HP
}

// DamageSources lists a hero's weapons, and all else that has dealt damage, highest first. They add up to Hero.TotalDamage.
// It allocates, so it is for reports and not for a tick.
func (w *World) DamageSources(h *Hero) (sources []DamageSource) {
	for slot := range SlotCount {
		source := DamageSource{Slot: slot, Dealt: *h.DamageBy(slot)}
		if source.Dealt == 0 && (slot >= data.WeaponSlots || h.AutoWeapons[slot].Level == 0) {
			continue
		}
		switch {
		case slot.HoldsAutoWeapon():
			weapon := &h.AutoWeapons[slot]
			source.Key, source.Row = w.Rules.AutoWeapons[weapon.Card().Weapon].Key, &w.Rules.AutoWeapons[weapon.ID].Entry
		case slot < ReactionSlot:
			source.Row = &w.Rules.Perks[h.Perks[slot-FirstPerkSlot].ID].Entry
			source.Key = source.Row.Key
		default:
			source.Key = [...]string{"reactions", "bonds", "other"}[slot-ReactionSlot]
		}
		sources = append(sources, source)
	}
	slices.SortStableFunc(sources, func(a, b DamageSource) int { return cmp.Compare(b.Dealt, a.Dealt) })
	return sources
}

// PerksOf is the rows of one kind that a hero holds, in the order in which they were taken. It allocates too.
func (w *World) PerksOf(h *Hero, kind data.PerkKind) (rows []*data.Perk) {
	for _, held := range h.HeldPerks() {
		if row := &w.Rules.Perks[held.ID]; row.Kind == kind {
			rows = append(rows, row)
		}
	}
	return rows
}

// TeammatePairs lists each two of the given seats that are on one team, with the lower seat first. It allocates too.
func (w *World) TeammatePairs(seats SeatSet) (pairs [][2]SeatID) {
	for a := range seats.All() {
		for b := range seats.All() {
			if a < b && !w.AreOpponents(a, b) { // TeamSeats would leave out those who have gone, as bots do when a run ends
				pairs = append(pairs, [2]SeatID{a, b})
			}
		}
	}
	return pairs
}
