package world

import (
	"iter"

	"altair/data"
	"altair/data/fixed"
)

// Slot is a part of a hero's build that can deal damage: the weapons, the abilities, the perks, and then these.
type Slot uint8

const (
	FirstPerkSlot Slot = data.WeaponSlots + data.AbilitySlots
	ReactionSlot       = FirstPerkSlot + data.PerkSlots
	BondSlot           = ReactionSlot + 1
	OtherSlot          = BondSlot + 1 // the class's own triggers, and aimed weapons
	SlotCount          = OtherSlot + 1
)

// HoldsAutoWeapon reports whether a slot is an index into Hero.AutoWeapons.
func (s Slot) HoldsAutoWeapon() bool { return s < FirstPerkSlot }

func (s Slot) HoldsPerk() bool { return s >= FirstPerkSlot && s < ReactionSlot }

// Perk is a talent, class card, relic or mastery that a hero holds. Level 0 is an empty slot, and only a mastery passes 1.
type Perk struct {
	ID          data.PerkID
	Level       uint8
	DamageDealt int64 // a talent's counts toward its weapon instead
}

// HeldPerks is in the order in which they were taken.
func (h *Hero) HeldPerks() []Perk {
	for i := range h.Perks {
		if h.Perks[i].Level == 0 {
			return h.Perks[:i]
		}
	}
	return h.Perks[:]
}

func (w *World) PerkCount(h *Hero, kind data.PerkKind) int32 {
	return Count(h.HeldPerks(), func(held *Perk) bool { return w.Rules.Perks[held.ID].Kind == kind })
}

// TalentOf is the talent of a weapon that the hero holds, or nil.
func (w *World) TalentOf(h *Hero, weapon *WeaponState) *data.Perk {
	if slot := w.TalentSlot(h, weapon); slot >= 0 {
		return &w.Rules.Perks[h.Perks[slot].ID]
	}
	return nil
}

// DamageBy is the total of a slot's damage, in thousandths of HP.
func (h *Hero) DamageBy(slot Slot) *int64 {
	switch {
	case slot.HoldsAutoWeapon():
		return &h.AutoWeapons[slot].DamageDealt
	case slot < ReactionSlot:
		return &h.Perks[slot-FirstPerkSlot].DamageDealt
	case slot == ReactionSlot:
		return &h.ReactionDamage
	case slot == BondSlot:
		return &h.BondDamage
	}
	return &h.DamageDealt
}

// TotalDamage is what the hero has dealt in every way, in thousandths of HP.
func (h *Hero) TotalDamage() (dealt int64) {
	for slot := range SlotCount {
		dealt += *h.DamageBy(slot)
	}
	return dealt
}

// TraitsOf yields what a hero has for the whole run: from the rules, the class and its perks, each with the slot that holds it.
func (w *World) TraitsOf(h *Hero) iter.Seq2[Slot, *data.Traits] {
	return func(yield func(Slot, *data.Traits) bool) {
		more := yield(OtherSlot, &w.Rules.Hero.Traits) && yield(OtherSlot, &w.Rules.Classes[h.Class].Traits)
		for i := 0; more && i < len(h.Perks) && h.Perks[i].Level > 0; i++ {
			more = yield(FirstPerkSlot+Slot(i), &w.Rules.Perks[h.Perks[i].ID].Traits)
		}
	}
}

// CreditedSlot is the slot that gives the level of what a slot's triggers cast, and gets the credit. A talent's is its weapon's.
func (w *World) CreditedSlot(h *Hero, slot Slot) Slot {
	if !slot.HoldsPerk() {
		return slot
	}
	perk := &w.Rules.Perks[h.Perks[slot-FirstPerkSlot].ID]
	for i := 0; perk.Kind == data.Talent && i < data.WeaponSlots; i++ {
		if weapon := &h.AutoWeapons[i]; weapon.Level > 0 && weapon.Is(perk.Weapon.ID) {
			return Slot(i)
		}
	}
	return slot
}

// eachChangeList visits the weapon changes of a hero's traits, and then those of its statuses.
func (w *World) eachChangeList(h *Hero, visit func([]data.WeaponChange)) {
	for _, traits := range w.TraitsOf(h) {
		if len(traits.Changes) > 0 {
			visit(traits.Changes)
		}
	}
	for _, status := range h.Statuses().Active() {
		if changes := w.Rules.Statuses[status.ID].Changes; len(changes) > 0 {
			visit(changes)
		}
	}
}

// SlotLevel is the level of whatever a slot casts. What is neither a weapon nor an ability grows with the hero.
func (w *World) SlotLevel(h *Hero, slot Slot) uint8 {
	if slot.HoldsAutoWeapon() {
		return max(h.AutoWeapons[slot].Level, 1)
	}
	return uint8(1 + h.Level/w.Rules.Hero.Levels.LevelsPerEffectLevel)
}

// ChangedWeapon is an auto weapon's row at a level, after a hero's talents, cards and relics, and before their stats.
type ChangedWeapon struct {
	data.WeaponParams
	Element data.Element
	Trail   *data.Ref[data.AutoWeaponID] // added to the row's own; nil for none
}

// ChangedWeaponOf is a row as a slot casts it. Its element is settled first, so that a change for the weapons of one element does
// not depend on the order in which the perks were taken.
func (w *World) ChangedWeaponOf(h *Hero, slot Slot, id data.AutoWeaponID) ChangedWeapon {
	row := &w.Rules.AutoWeapons[id]
	weapon := ChangedWeapon{WeaponParams: row.ParamsAtLevel(w.SlotLevel(h, slot), &w.Rules.Hero.Levels), Element: w.changedElement(h, slot, id)}
	for _, step := range row.StepLevels {
		if h.Level >= step {
			weapon.AddStep(&row.Step)
		}
	}
	if slot >= data.WeaponSlots && slot.HoldsAutoWeapon() { // an ability has steps of its own, so only its damage follows the levels
		weapon.Damage = row.ParamsAtLevel(w.SlotLevel(h, OtherSlot), &w.Rules.Hero.Levels).Damage
	}
	w.eachChangeList(h, func(changes []data.WeaponChange) {
		for i := range changes {
			if change := &changes[i]; change.Of.Matches(w.Rules, id, weapon.Element) {
				change.Apply(&weapon.WeaponParams)
				if change.Trail.Key != "" && !row.IsEffect { // or a trail could leave a trail
					weapon.Trail = &change.Trail
				}
			}
		}
	})
	return weapon
}

// changedElement gives an effect with no element that of the slot's weapon.
func (w *World) changedElement(h *Hero, slot Slot, id data.AutoWeaponID) data.Element {
	element := w.Rules.AutoWeapons[id].Element
	if element == data.NoElement && slot.HoldsAutoWeapon() && h.AutoWeapons[slot].ID != id {
		element = w.ElementOf(h, slot)
	}
	w.eachChangeList(h, func(changes []data.WeaponChange) {
		for i := range changes {
			if change := &changes[i]; change.Element != data.NoElement && change.Of.Matches(w.Rules, id, element) {
				element = change.Element
			}
		}
	})
	return element
}

// ElementOf is the element of a weapon or ability that a hero holds.
func (w *World) ElementOf(h *Hero, slot Slot) data.Element {
	if held := &h.AutoWeapons[slot]; held.Level > 0 {
		return w.changedElement(h, slot, held.ID)
	}
	return data.NoElement
}

// ElementsOf is the elements that the weapons and abilities of some heroes carry.
func (w *World) ElementsOf(seats SeatSet) (elements data.ElementSet) {
	for id := range seats.All() {
		for slot := range FirstPerkSlot {
			elements = elements.With(w.ElementOf(&w.Heroes[id], slot))
		}
	}
	return elements
}

// PartyOf is a seat and those of its teammates who are still in the run.
func (w *World) PartyOf(id SeatID) SeatSet { return w.SeatsOnMap()&w.TeamSeats(id) | id.AsSet() }

func (h *Hero) HasEvolution() bool {
	return Find(h.Weapons(), func(weapon *WeaponState) bool { return weapon.Evolved }) != nil
}

// BondElement is what a hero's side of a bond strikes with: an evolution's element, or else any that the hero carries.
func (w *World) BondElement(h *Hero) (element data.Element) {
	for slot := range FirstPerkSlot {
		if own := w.ElementOf(h, slot); own != data.NoElement && h.AutoWeapons[slot].Evolved {
			return own
		} else if element == data.NoElement {
			element = own
		}
	}
	return element
}

// Pair is what two teammates have done together in a run.
type Pair struct {
	IsBonded       bool
	BondTicks      fixed.Ticks
	Reactions      int32
	Rescues        int32
	Healing        int32 // whole HP
	ReactionDamage int64 // in thousandths of HP
	BondDamage     int64
}

const pairCount = data.MaxSeats * (data.MaxSeats - 1) / 2

// Pair is the same in either order. The seats must differ.
func (r *Run) Pair(a, b SeatID) *Pair {
	low, high := int(min(a, b)), int(max(a, b))
	return &r.Pairs[max(high*(high-1)/2+min(low, high-1), 0)]
}
