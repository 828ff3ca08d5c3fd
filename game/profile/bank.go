package profile

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// ledgerLength is how many runs are remembered in detail. Earlier ones move to PastRuns.
const ledgerLength = 32

// RunID is the same on every machine, and on both sides of a split.
type RunID string

// NewRunID names a run by its session and its stamp.
func NewRunID(session, stamp uint64) RunID { return RunID(fmt.Sprintf("%016x-%016x", session, stamp)) }

// Parts is the reverse of NewRunID.
func (id RunID) Parts() (session, stamp uint64, isValid bool) {
	_, err := fmt.Sscanf(string(id), "%16x-%16x", &session, &stamp)
	return session, stamp, err == nil && NewRunID(session, stamp) == id
}

// Payment is what one run has paid so far.
type Payment struct {
	Run        RunID    `toml:"run"`
	Coins      int32    `toml:"coins"`
	FirstClear bool     `toml:"first_clear,omitempty"` // this run got the first-clear bonus
	Classes    []string `toml:"classes,omitempty"`     // those that it unlocked
	Stages     []string `toml:"stages,omitempty"`      // likewise
	OpenedTier bool     `toml:"opened_tier,omitempty"`
}

// BankEarnings banks what a seat has earned in a confirmed world. It can be called at any time and
// repeatedly, with worlds from either side of a split: a run pays its highest total, once. Look the seat
// up in this world by the player's key, since the machine's last seat may belong to someone else by now.
func (p *Progress) BankEarnings(session uint64, w *world.World, seat world.SeatID) {
	h := &w.Heroes[seat]
	if h.State == world.NoHero || !w.PaysCoins() {
		return
	}
	payment := p.findOrAddPayment(NewRunID(session, w.Run.Stamp))
	if h.Earnings.FirstClear > 0 && !payment.FirstClear {
		payment.FirstClear = addUnique(&p.Cleared, w.Rules.Classes[h.Class].Key)
	}
	if payment.FirstClear {
		p.payUpTo(payment, w.Payout(h))
	} else { // the bonus went to another run, which this world may not know
		p.payUpTo(payment, payoutWithoutFirstClear(w, h))
	}
	for class := range data.ClassID(len(w.Rules.Classes)) {
		if key := w.Rules.Classes[class].Key; h.RunStats.EarnedClasses.Has(class) && addUnique(&p.Classes, key) {
			payment.Classes = append(slices.Clip(payment.Classes), key)
		}
	}
	p.bankStages(payment, w, h)
	if !w.IsAttended(h) { // everything above was earned before the player went idle or stepped away
		return
	}
	if next := min(w.Run.Tier+1, data.TierID(len(w.Rules.Tiers)-1)); h.Earnings.Clear > 0 && next > p.Tier {
		p.Tier, payment.OpenedTier = next, true
	}
	p.UnlockProgress.update(w, h)
	if w.Mode().UnlocksClasses && w.Stage().IsStage() {
		p.RecordTimeOn(w.Stage().Key, int32(h.RunStats.AliveTicks/fixed.Second))
	}
}

func payoutWithoutFirstClear(w *world.World, h *world.Hero) int32 {
	adjusted := *h
	adjusted.Earnings.FirstClear = 0
	adjusted.IdlePayout -= fixed.FromInt(h.Earnings.FirstClear).Mul(w.CoinFactor(h)).Ceil()
	return w.Payout(&adjusted)
}

func (p *Progress) payUpTo(payment *Payment, total int32) {
	if total > payment.Coins {
		p.Coins += int64(total - payment.Coins)
		payment.Coins = total
	}
}

// findOrAddPayment adds a payment if the run is new.
func (p *Progress) findOrAddPayment(run RunID) *Payment {
	if i := p.ledgerIndex(run); i >= 0 {
		return &p.Ledger[i]
	}
	past := p.PastRuns.find(run)
	if !past.isPaid {
		p.Runs++
	}
	for ; len(p.Ledger) >= ledgerLength; p.Ledger = p.Ledger[1:] {
		p.PastRuns.addPayment(&p.Ledger[0])
	}
	p.Ledger = append(p.Ledger, Payment{Run: run, Coins: past.coins, FirstClear: past.firstClear})
	return &p.Ledger[len(p.Ledger)-1]
}

// PaymentFor is what a run has paid. It is zero for an unknown run.
func (p *Progress) PaymentFor(run RunID) Payment {
	if i := p.ledgerIndex(run); i >= 0 {
		return p.Ledger[i]
	}
	if past := p.PastRuns.find(run); past.isPaid {
		return Payment{Run: run, Coins: past.coins, FirstClear: past.firstClear}
	}
	return Payment{}
}

func (p *Progress) ledgerIndex(run RunID) int {
	return slices.IndexFunc(p.Ledger, func(payment Payment) bool { return payment.Run == run })
}
