package world

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// ShrineVisit is a hero's dealings with shrines.
type ShrineVisit struct {
	Kind   data.StageEventID // of the shrine that it last walked up to
	Number uint32            // of that event
	IsDue  bool              // its hand opens as soon as no other is open
	Chosen Card              // picked, and yet to take effect
	// UsedUp is one more than the number of the event at which it last chose. StageEvent.Visited would forget it in another seat.
	UsedUp uint32

	MaxHPShare fixed.Num // by which boons have changed its max HP

	Trial      data.BoonID
	TrialTicks fixed.Ticks // how long the trial has lasted, from 1; 0 with none on

	Challengers     [data.MaxBoonElites]ID // the elites that stand between it and an epic card
	ChallengeNumber uint32                 // of the event that summoned them
}

// ChallengersLeft counts the elites of a hero's challenge that are alive, and all that were summoned.
func (w *World) ChallengersLeft(visit *ShrineVisit) (alive, summoned int32) {
	for _, id := range visit.Challengers {
		if e := w.Enemy(id); e != nil && e.Alive() {
			alive++
		}
		summoned += int32(BoolToByte(id != 0))
	}
	return alive, summoned
}

// TrialCoins is how many coins a boon has paid after a time.
func TrialCoins(boon *data.Boon, ticks fixed.Ticks) int32 {
	return int32(int64(boon.Coins) * int64(ticks) / int64(max(boon.Do.Duration, 1)))
}

// CanTakeBoon reports whether a boon would do something for a hero.
func (w *World) CanTakeBoon(h *Hero, boon *data.Boon) bool {
	hasCards := w.Mode().Loadout.Cards
	switch {
	case !hasCards && (boon.Relics+boon.LevelUps+boon.Rerolls+boon.Elites > 0 || boon.Weapon != data.NoWeaponAction),
		boon.Relics > 0 && w.PerkCount(h, data.Relic)+h.Offer.PendingRelics >= data.RelicSlots,
		boon.Elites > 0 && h.Shrine.Challengers[0] != 0,
		boon.HasTrial() && h.Shrine.TrialTicks > 0:
		return false
	}
	return boon.Weapon == data.NoWeaponAction || Find(h.Weapons(), func(s *WeaponState) bool { return w.BoonAppliesTo(h, boon, s) }) != nil
}

// BoonAppliesTo reports whether a boon's action could be done to one of a hero's weapon slots.
func (w *World) BoonAppliesTo(h *Hero, boon *data.Boon, weapon *WeaponState) bool {
	if boon.Weapon == data.SwapTalent {
		_, hasOther := w.NextTalent(h, weapon)
		return hasOther
	}
	return boon.Weapon == data.DropWeapon && weapon.Level > 0 && weapon != &h.AutoWeapons[0]
}

// NextTalent is the talent after the one that a weapon has, round the table. It reports false if the weapon has none, or no other.
func (w *World) NextTalent(h *Hero, weapon *WeaponState) (next data.PerkID, exists bool) {
	slot := w.TalentSlot(h, weapon)
	for step := 1; slot >= 0 && step < len(w.Rules.Perks); step++ {
		next = data.PerkID((int(h.Perks[slot].ID) + step) % len(w.Rules.Perks))
		if perk := &w.Rules.Perks[next]; perk.Kind == data.Talent && weapon.Is(perk.Weapon.ID) {
			return next, true
		}
	}
	return 0, false
}

// TalentSlot is the index of a weapon's talent in Hero.Perks, or -1.
func (w *World) TalentSlot(h *Hero, weapon *WeaponState) int {
	return slices.IndexFunc(h.HeldPerks(), func(held Perk) bool {
		perk := &w.Rules.Perks[held.ID]
		return perk.Kind == data.Talent && weapon.Level > 0 && weapon.Is(perk.Weapon.ID)
	})
}

// WeaponOfCard is the slot of the weapon that a card names, or nil.
func (h *Hero) WeaponOfCard(card Card) *WeaponState {
	return Find(h.Weapons(), func(s *WeaponState) bool { return s.Level > 0 && s.Is(card.Weapon) })
}

// Refund is how many hands of cards a boon gives for dropping a weapon.
func Refund(boon *data.Boon, weapon *WeaponState) int32 {
	return boon.Refund.MulDiv(int32(weapon.Level), 1).Ceil()
}
