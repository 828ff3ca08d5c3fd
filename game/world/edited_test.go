package world_test

import (
	"testing"

	"altair/data"
	"altair/game/world"
)

func TestAGuestUsesTheHostsRulesEditedFlag(t *testing.T) {
	plain := data.BuiltIn()
	other, err := data.Load([]data.File{{Name: "hero.toml", Text: "radius = 13"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range [][2]*data.Rules{{plain, other}, {other, plain}} {
		host := world.New(rules[0], world.DefaultSettings(rules[0], 0))
		host.Run.Settings = host.Settings
		guest, err := world.Restore(rules[1], host.Snapshot())
		if err != nil {
			t.Fatal(err)
		}
		if want := rules[0] == plain; host.PaysCoins() != want || guest.PaysCoins() != want {
			t.Errorf("the host pays: %v, and the guest: %v; want %v", host.PaysCoins(), guest.PaysCoins(), want)
		}
	}
}
