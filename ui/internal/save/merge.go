package save

import (
	"slices"

	"altair/game/profile"
)

// withProgressSince adds to a profile what was earned, from before to after, while it could not be read or
// locked. Upgrades that were bought meanwhile come back as coins.
func (s *profileFile) withProgressSince(before, after *profile.Progress) profileFile {
	sum := s.clone()
	earned := after.Coins + after.Spent - before.Coins - before.Spent
	sum.Runs += after.Runs - before.Runs
	for _, payment := range after.Ledger {
		i := slices.IndexFunc(sum.Ledger, func(p profile.Payment) bool { return p.Run == payment.Run })
		if i < 0 {
			sum.Ledger = append(sum.Ledger, payment)
			continue
		}
		// A run that both know of pays its higher total, once.
		counted := before.PaymentFor(payment.Run)
		earned -= int64(max(min(payment.Coins, sum.Ledger[i].Coins)-counted.Coins, 0))
		if counted.Run == "" {
			sum.Runs--
		}
		if payment.Coins > sum.Ledger[i].Coins {
			sum.Ledger[i] = payment
		}
	}
	sum.Coins = max(sum.Coins+earned, 0)
	sum.Classes, sum.Cleared = union(sum.Classes, after.Classes), union(sum.Cleared, after.Cleared)
	sum.Tier = max(sum.Tier, after.Tier)
	sum.UnlockProgress.AliveSeconds = max(sum.UnlockProgress.AliveSeconds, after.UnlockProgress.AliveSeconds)
	sum.UnlockProgress.Kills = max(sum.UnlockProgress.Kills, after.UnlockProgress.Kills)
	return sum
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
