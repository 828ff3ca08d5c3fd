package cli

import (
	"testing"
	"time"

	"altair/game/world"
)

func TestANewOutfitIsSentAtOnceAndAgainUntilItIsWorn(t *testing.T) {
	var bare, bought, more world.Outfit
	bought.Upgrades[0], more.Upgrades[0] = 1, 2
	var sender outfitSender
	now := time.Now()
	for _, step := range []struct {
		name         string
		after        time.Duration
		earned, worn world.Outfit
		want         bool
	}{
		{"nothing bought", 0, bare, bare, false},
		{"a purchase", pollInterval, bought, bare, true},
		{"on its way", pollInterval, bought, bare, false},
		{"lost", resendInterval, bought, bare, true},
		{"another purchase", pollInterval, more, bare, true},
		{"worn", resendInterval, more, more, false},
		{"a refund", pollInterval, bare, more, true},
	} {
		if now = now.Add(step.after); sender.due(step.earned, step.worn, now) != step.want {
			t.Errorf("%s: due is not %v", step.name, step.want)
		}
	}
}
