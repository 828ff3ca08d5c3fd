package hero

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// DealBoons offers those of a shrine's choices that would do something for the hero.
func DealBoons(w *world.World, h *world.Hero, boons []data.Ref[data.BoonID]) {
	startHand(w, h, world.ShrineHand)
	count := 0
	for _, boon := range boons {
		if w.CanTakeBoon(h, &w.Rules.Boons[boon.ID]) {
			h.Offer.Cards[count], count = world.Card{Kind: world.BoonCard, Boon: boon.ID}, count+1
		}
	}
}

// DealBoonWeapons offers the weapons that a boon could change. If they overfill a hand, it leaves out those that have dealt the most
// damage, which a player is least likely to want changed.
func DealBoonWeapons(w *world.World, h *world.Hero, id data.BoonID) {
	startHand(w, h, world.ShrineHand)
	for i := range h.Offer.Cards {
		var weakest *world.WeaponState
		for slot := range h.Weapons() {
			weapon := &h.AutoWeapons[slot]
			isDealt := slices.ContainsFunc(h.Offer.DealtCards(), func(card world.Card) bool { return card.Weapon == weapon.ID })
			if !isDealt && w.BoonAppliesTo(h, &w.Rules.Boons[id], weapon) && (weakest == nil || weapon.DamageDealt < weakest.DamageDealt) {
				weakest = weapon
			}
		}
		if weakest != nil {
			h.Offer.Cards[i] = world.Card{Kind: world.BoonWeaponCard, Boon: id, Weapon: weakest.ID}
		}
	}
}

// GrantBoon gives a hero the parts of a boon that change its build. The weapon is nil for a boon that needs none.
func GrantBoon(w *world.World, h *world.Hero, boon *data.Boon, weapon *world.WeaponState) {
	const leastMaxHP = fixed.One / 10
	levelUps := boon.LevelUps
	switch boon.Weapon {
	case data.SwapTalent:
		next, _ := w.NextTalent(h, weapon)
		h.Perks[w.TalentSlot(h, weapon)].ID = next
		w.Emit(world.EventKey{Kind: world.PerkTaken, Seat: h.Seat, Perk: next}, h.Pos)
	case data.DropWeapon:
		levelUps += world.Refund(boon, weapon)
		dropWeapon(w, h, weapon)
	}
	addFreeLevelUps(h, levelUps)
	world.AddClamped(&h.Offer.PendingRelics, boon.Relics)
	world.AddClamped(&h.Offer.ExtraRerolls, boon.Rerolls)
	share := &h.Shrine.MaxHPShare
	*share = min(max(fixed.One.AddSat(*share).Mul(fixed.One+boon.MaxHP), leastMaxHP), data.MaxValue) - fixed.One
	recalculateStats(w, h)
}

// dropWeapon also takes its talent, and keeps its damage in the hero's total.
func dropWeapon(w *world.World, h *world.Hero, weapon *world.WeaponState) {
	h.DamageDealt += weapon.DamageDealt
	if talent := w.TalentSlot(h, weapon); talent >= 0 {
		_ = slices.Delete(h.Perks[:], talent, talent+1) // which zeroes the last
		renumberSlots(w, h, world.FirstPerkSlot+world.Slot(talent), world.ReactionSlot)
	}
	slot := slices.Index(h.Weapons(), *weapon)
	_ = slices.Delete(h.Weapons(), slot, slot+1)
	renumberSlots(w, h, world.Slot(slot), data.WeaponSlots)
}

// renumberSlots follows the removal of a slot, after which the rest up to end have moved down. The removed one's shots end.
func renumberSlots(w *world.World, h *world.Hero, removed, end world.Slot) {
	renumber := func(owner world.SeatID, slot *world.Slot) (wasRemoved bool) {
		switch {
		case owner != h.Seat || *slot < removed || *slot >= end:
		case *slot == removed:
			*slot, wasRemoved = world.OtherSlot, true
		default:
			*slot--
		}
		return wasRemoved
	}
	renumberStatuses := func(list world.Statuses) {
		for i := range list.Active() {
			renumber(list[i].Owner, &list[i].Slot)
		}
	}
	for i := range w.Shots {
		if s := &w.Shots[i]; renumber(s.Owner, &s.Slot) {
			s.Life = 0
		}
	}
	for i := range w.TriggerEvents {
		renumber(w.TriggerEvents[i].Owner, &w.TriggerEvents[i].Slot)
	}
	for i := range w.Enemies {
		renumberStatuses(w.Enemies[i].Statuses())
	}
	for i := range w.Heroes {
		renumberStatuses(w.Heroes[i].Statuses())
	}
}
