package sessionui

import (
	"slices"
	"testing"

	"altair/game/profile"
)

func TestEachUnlockIsAnnouncedOnce(t *testing.T) {
	var told announced
	var keys []string
	for _, paid := range []profile.Payment{
		{Run: "first"},
		{Run: "first", Classes: []string{"berserker"}},
		{Run: "first", Classes: []string{"berserker"}, Stages: []string{"fen"}},
		{Run: "first", Classes: []string{"berserker"}, Stages: []string{"fen"}},
		{Run: "continued", Classes: []string{"tinker"}},
		{Run: "continued", Classes: []string{"tinker", "hemomancer"}},
	} {
		classes, stages := told.newUnlocks(paid.Run, paid)
		keys = slices.Concat(keys, classes, stages)
	}
	if !slices.Equal(keys, []string{"berserker", "fen", "hemomancer"}) {
		t.Errorf("announced %q", keys)
	}
}
