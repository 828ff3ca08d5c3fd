package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

// quickCoins pays coins so fast that worlds a moment apart have different totals.
var quickCoins = data.File{Name: "multiplayer/economy.toml", Text: "alive_coin_per = 0.1\ndead_coin_per = 0.2"}

const (
	runPaid           coverageCase = "a run that paid"
	paidAcrossRestart coverageCase = "a run that paid a player before and after a restart"
	paidAcrossHosts   coverageCase = "a run that paid under two hosts"
	totalDecreased    coverageCase = "a total that was less than one confirmed before"
)

// account is a player's bank, with the test's own record of what it should hold.
type account struct {
	profile.Progress
	deposit func(*profile.Progress, *machine)
	runs    map[profile.RunID]*earnings
	cleared bool
}

// earnings is a player's confirmed earnings from one run.
type earnings struct {
	highest, latest int32
	firstClear      bool
	machine         *machine
	host            world.Key
}

func depositCorrectly(p *profile.Progress, m *machine) { depositForSession(m.Status().Session, p, m) }

func depositForSession(session uint64, p *profile.Progress, m *machine) {
	for seat := range m.ownSeat().All() {
		p.BankEarnings(session, m.ConfirmedWorld(), seat)
	}
}

// ownSeat returns the first player's seat in the confirmed world, reserved or occupied, if there is one.
func (m *machine) ownSeat() world.SeatSet {
	return m.ConfirmedWorld().SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == m.key })
}

// newBanker returns a function that banks a machine's confirmed earnings, and updates the test's record of them.
func (sc *chaosScenario) newBanker(m *machine) func() {
	if sc.accounts[m.name] == nil {
		sc.accounts[m.name] = &account{deposit: depositCorrectly, runs: map[profile.RunID]*earnings{}}
	}
	a := sc.accounts[m.name]
	return func() {
		before := a.Coins
		if a.deposit(&a.Progress, m); a.Coins < before {
			sc.t.Errorf("%s's bank fell from %d to %d", m.name, before, a.Coins)
		}
		for seat := range m.ownSeat().All() {
			a.recordEarnings(m, m.ConfirmedWorld().Heroes[seat], sc.coverage)
		}
	}
}

func (a *account) recordEarnings(m *machine, h world.Hero, coverage map[coverageCase]int) {
	w := m.ConfirmedWorld()
	if w.Payout(&h) == 0 {
		return
	}
	id := profile.NewRunID(m.session, w.Run.Stamp)
	run := a.runs[id]
	if run == nil {
		run = &earnings{machine: m, host: w.Host}
		a.runs[id] = run
	}
	if h.Earnings.FirstClear > 0 && !a.cleared { // each player keeps to one class
		a.cleared, run.firstClear = true, true
	}
	if !run.firstClear {
		h.Earnings.FirstClear = 0
	}
	total := w.Payout(&h)
	record := func(c coverageCase, happened bool) {
		if happened {
			coverage[c]++
		}
	}
	record(runPaid, run.highest == 0)
	record(paidAcrossRestart, run.machine != m)
	record(paidAcrossHosts, run.host != w.Host)
	record(totalDecreased, total < run.latest)
	run.highest, run.latest, run.machine, run.host = max(run.highest, total), total, m, w.Host
}

// auditBanks lists the banks that weren't paid each run's highest confirmed total exactly once.
func (sc *chaosScenario) auditBanks() (problems []string) {
	for name, a := range sc.accounts {
		var due int64
		for id, run := range a.runs {
			due += int64(run.highest)
			if got := a.PaymentFor(id).Coins; got != run.highest {
				problems = append(problems, fmt.Sprintf("run %s paid %s %d of %d", id, name, got, run.highest))
			}
		}
		if a.Coins != due || len(sc.rules.Edits) > 0 && a.Coins != 0 {
			problems = append(problems, fmt.Sprintf("%s has %d coins, and is due %d", name, a.Coins, due))
		}
	}
	slices.Sort(problems)
	return problems
}

func TestTheAuditCatchesABankThatDoublesOrLosesCoins(t *testing.T) {
	var running *machine
	for _, c := range []struct {
		name    string
		deposit func(*profile.Progress, *machine)
		correct bool
	}{
		{"honest", depositCorrectly, true},
		{"forgets its ledger on a restart", func(p *profile.Progress, m *machine) {
			if m != running {
				p.Ledger, running = nil, m
			}
			depositCorrectly(p, m)
		}, false},
		{"names a run by its host", func(p *profile.Progress, m *machine) {
			depositForSession(m.Status().Session+uint64(m.term.Number), p, m)
		}, false},
		{"waits for the results", func(p *profile.Progress, m *machine) {
			if !m.ConfirmedWorld().InRun() {
				depositCorrectly(p, m)
			}
		}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			sc := newChaosScenario(t, 0, map[coverageCase]int{})
			sc.accounts["Ann"] = &account{deposit: c.deposit, runs: map[profile.RunID]*earnings{}}
			machines := sc.fillLobby("Ann", "Bob")
			for _, m := range machines {
				sc.attachHooks(m)
			}
			sc.runUntil(20*time.Second, "a run has paid", func() bool { return sc.coverage[runPaid] == 2 })
			sc.quit(machines[0])
			sc.RunFor(time.Second)
			sc.attachHooks(sc.join("Ann"))
			sc.runUntil(5*time.Second, "Ann is paid again", func() bool { return sc.coverage[paidAcrossRestart] > 0 })
			if problems := sc.auditBanks(); (len(problems) == 0) != c.correct {
				t.Errorf("the audit found %q", problems)
			}
		})
	}
}
