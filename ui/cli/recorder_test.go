package cli

import (
	"testing"
	"time"

	"altair/game/world"
)

func TestNewUpgradesAreSentAtOnceAndResentUntilApplied(t *testing.T) {
	var bare, bought, more world.Upgrades
	bought.UpgradeLevels[0], more.UpgradeLevels[0] = 1, 2
	var sender upgradeSender
	now := time.Now()
	for _, step := range []struct {
		name         string
		after        time.Duration
		earned, worn world.Upgrades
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
		if now = now.Add(step.after); sender.shouldSend(step.earned, step.worn, now) != step.want {
			t.Errorf("%s: due is not %v", step.name, step.want)
		}
	}
}
