package world

import "altair/data/fixed"

// Earnings is a hero's coins, by where they came from.
type Earnings struct {
	Collected  int32
	Chests     int32
	Bosses     int32
	Milestones int32
	Survival   int32
	Clear      int32
	FirstClear int32 // with this class

	SurvivalTime fixed.Ticks // toward the next coin
}

// IsAFK reports whether a hero is flagged for standing idle.
func (w *World) IsAFK(h *Hero) bool { return h.IdleTicks >= w.Rules.Presence.AFKFlag }

// PaysCoins reports whether the run earns coins. Practice, edited rules and changed terms do not.
func (w *World) PaysCoins() bool {
	return w.Mode().PaysCoins && !w.Run.IsPractice() && !w.RulesEdited && w.Run.MatchRules == w.Mode().MatchRules
}

// CoinFactor is what a hero's purse is multiplied by.
func (w *World) CoinFactor(h *Hero) fixed.Num {
	factor := h.Stats.Greed.Mul(w.Tier().Coins)
	if w.Run.DoubleTime {
		return factor.Mul(w.Rules.DoubleTime.Coins)
	}
	return factor
}

// Payout is the coins that leaving now would pay.
func (w *World) Payout(h *Hero) int32 {
	switch p := &h.Earnings; {
	case !w.PaysCoins():
		return 0
	case w.IsAFK(h):
		return h.IdlePayout
	default:
		return fixed.FromInt(p.Collected + p.Chests + p.Bosses + p.Milestones + p.Survival + p.Clear + p.FirstClear).Mul(w.CoinFactor(h)).Floor()
	}
}

// maxTotal leaves room to sum a purse, or a party's tallies.
const maxTotal = 100_000_000

// AddClamped adds to a count of coins, HP or points that edited rules could otherwise make wrap.
func AddClamped(total *int32, more int32) { *total = min(max(*total+more, -maxTotal), maxTotal) }
