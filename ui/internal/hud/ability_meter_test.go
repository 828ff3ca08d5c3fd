package hud

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestOnlyStacksFromTheHerosOwnAbilityHaveAMeter(t *testing.T) {
	f := newFixture(t, 2)
	rules, hero := f.world.Rules, &f.world.Heroes[0]
	id := data.StatusID(slices.IndexFunc(rules.Statuses, func(s data.Status) bool { return s.Key == "charged" }))
	meterFrom := func(owner world.SeatID, slot world.Slot) abilityMeter {
		clear(hero.Statuses())
		hero.Statuses().Put(world.Status{ID: id, Owner: owner, Slot: slot, Remaining: fixed.Second, Amount: fixed.FromInt(2)})
		return findAbilityMeter(rules, hero)
	}
	want := abilityMeter{&rules.AutoWeapons[hero.Abilities()[0].ID], 2, int(rules.Statuses[id].Stacks)}
	if got := meterFrom(0, data.WeaponSlots); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if meterFrom(1, data.WeaponSlots).ability != nil || meterFrom(0, world.FirstPerkSlot).ability != nil || meterFrom(0, 0).ability != nil {
		t.Error("a teammate's, a relic's or a weapon's status has a meter")
	}
}
