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
		{Run: "first", Classes: []string{"berserker"}},
		{Run: "first", Classes: []string{"berserker"}},
		{},
		{Run: "second", Classes: []string{"hemomancer"}},
	} {
		keys = append(keys, told.newUnlocks(paid)...)
	}
	if !slices.Equal(keys, []string{"berserker", "hemomancer"}) {
		t.Errorf("announced %q", keys)
	}
}
