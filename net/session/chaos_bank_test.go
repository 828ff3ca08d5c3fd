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

// quickCoins makes totals differ between worlds that are a moment apart.
var quickCoins = data.File{Name: "multiplayer/economy.toml", Text: "alive_coin_per = 0.1\ndead_coin_per = 0.2"}

const (
	paid              occasion = "a run that paid"
	paidAcrossRestart occasion = "a run that paid a player before and after a restart"
	paidAcrossHosts   occasion = "a run that paid under two hosts"
	setBack           occasion = "a total that was less than one confirmed before"
)

// account is a player's bank, beside the evening's own record of what it should hold.
type account struct {
	profile.Progress
	teller  func(*profile.Progress, *machine)
	runs    map[profile.RunID]*earnings
	cleared bool
}

// earnings is what a player has seen confirmed of one run.
type earnings struct {
	highest, latest int32
	firstClear      bool
	machine         *machine
	host            world.Key
}

func honestTeller(p *profile.Progress, m *machine) { bankAs(m.Status().Session, p, m) }

func bankAs(session uint64, p *profile.Progress, m *machine) {
	for seat := range m.ownSeat().All() {
		p.Bank(session, m.Confirmed(), seat)
	}
}

// ownSeat is the first player's in the confirmed world, kept or occupied, if there is one.
func (m *machine) ownSeat() world.SeatSet {
	return m.Confirmed().SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == m.key })
}

// bank returns a function that shows a machine's confirmed world to its player's bank and record.
func (e *evening) bank(m *machine) func() {
	if e.accounts[m.name] == nil {
		e.accounts[m.name] = &account{teller: honestTeller, runs: map[profile.RunID]*earnings{}}
	}
	a := e.accounts[m.name]
	return func() {
		before := a.Coins
		if a.teller(&a.Progress, m); a.Coins < before {
			e.t.Errorf("%s's bank fell from %d to %d", m.name, before, a.Coins)
		}
		for seat := range m.ownSeat().All() {
			a.witness(m, m.Confirmed().Heroes[seat], e.met)
		}
	}
}

func (a *account) witness(m *machine, h world.Hero, met map[occasion]int) {
	w := m.Confirmed()
	if w.Payout(&h) == 0 {
		return
	}
	id := profile.IDOf(m.session, w.Run.Stamp)
	run := a.runs[id]
	if run == nil {
		run = &earnings{machine: m, host: w.Host}
		a.runs[id] = run
	}
	if h.Purse.FirstClear > 0 && !a.cleared { // each player keeps to one class
		a.cleared, run.firstClear = true, true
	}
	if !run.firstClear {
		h.Purse.FirstClear = 0
	}
	total := w.Payout(&h)
	note := func(o occasion, happened bool) {
		if happened {
			met[o]++
		}
	}
	note(paid, run.highest == 0)
	note(paidAcrossRestart, run.machine != m)
	note(paidAcrossHosts, run.host != w.Host)
	note(setBack, total < run.latest)
	run.highest, run.latest, run.machine, run.host = max(run.highest, total), total, m, w.Host
}

// audit finds the banks that do not hold each run's highest confirmed total, once.
func (e *evening) audit() (faults []string) {
	for name, a := range e.accounts {
		var due int64
		for id, run := range a.runs {
			due += int64(run.highest)
			if got := a.Paid(id).Coins; got != run.highest {
				faults = append(faults, fmt.Sprintf("run %s paid %s %d of %d", id, name, got, run.highest))
			}
		}
		if a.Coins != due || len(e.rules.Edits) > 0 && a.Coins != 0 {
			faults = append(faults, fmt.Sprintf("%s has %d coins, and is due %d", name, a.Coins, due))
		}
	}
	slices.Sort(faults)
	return faults
}

func TestTheAuditCatchesABankThatDoublesOrLosesCoins(t *testing.T) {
	var running *machine
	for _, c := range []struct {
		name   string
		teller func(*profile.Progress, *machine)
		sound  bool
	}{
		{"honest", honestTeller, true},
		{"forgets its ledger on a restart", func(p *profile.Progress, m *machine) {
			if m != running {
				p.Ledger, running = nil, m
			}
			honestTeller(p, m)
		}, false},
		{"names a run by its host", func(p *profile.Progress, m *machine) {
			bankAs(m.Status().Session+uint64(m.term.Number), p, m)
		}, false},
		{"waits for the results", func(p *profile.Progress, m *machine) {
			if !m.Confirmed().InRun() {
				honestTeller(p, m)
			}
		}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := newEvening(t, 0, map[occasion]int{})
			e.accounts["Ann"] = &account{teller: c.teller, runs: map[profile.RunID]*earnings{}}
			machines := e.gather("Ann", "Bob")
			for _, m := range machines {
				e.attend(m)
			}
			e.until(20*time.Second, "a run has paid", func() bool { return e.met[paid] == 2 })
			e.quit(machines[0])
			e.Run(time.Second)
			e.attend(e.join("Ann"))
			e.until(5*time.Second, "Ann is paid again", func() bool { return e.met[paidAcrossRestart] > 0 })
			if faults := e.audit(); (len(faults) == 0) != c.sound {
				t.Errorf("the audit found %q", faults)
			}
		})
	}
}
