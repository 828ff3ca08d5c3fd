package session

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

var chaosSeeds = flag.Uint64("chaos", 24, "how many seeds TestChaos runs")

// onceFailed are the seeds that have found a fault.
var onceFailed = []uint64{11, 19, 45, 75}

// keptSeeds always run too, with every kind of fault. Each has found a bug, or meets a rare occasion.
var keptSeeds = []uint64{44, 56, 119, 167, 272, 696}

// TestChaos plays whole evenings in which anything may happen to anyone. Once the network heals,
// there must be one host, one world and one seat for each player, and each run must have paid once.
// An inspector checks the other invariants on every tick.
func TestChaos(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	seeds := slices.Concat(onceFailed, keptSeeds)
	for seed := range *chaosSeeds {
		seeds = append(seeds, seed)
	}
	seeds = slices.Compact(slices.Sorted(slices.Values(seeds)))
	met, evenings := map[occasion]int{}, 0
	for _, seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			evenings++
			e := newEvening(t, seed, met)
			e.invite()
			e.watchForHangs()
			strains := e.newStrains(seed)
			for range 12 {
				if e.couches {
					e.fidget()
				}
				if e.deadly {
					e.endanger()
				}
				e.mishap()
				e.changeAddress(seed)
				strains.add()
				e.pause()
			}
			strains.lift()
			e.settle()
			e.checkNoWarnings()
			for _, fault := range e.audit() {
				t.Error(fault)
			}
		})
	}
	t.Logf("%d evenings: %v", evenings, met)
	for _, o := range []occasion{
		toldTooSlow, toldSlowHost, toldSlowLink, changedAddress, inLobby, inRun, atResults, acrossPhases,
		paid, paidAcrossRestart, paidAcrossHosts, setBack, handedOver, reinstated, showedOut, toldOfSplit, grewACouch, couchOutlast,
		waitedOut, waitPaidOff, wipeUndone, awayDowned, backDead, shieldUsedUp, finishedAlone,
	} {
		if evenings == len(seeds) && met[o] == 0 { // unless -run has picked some
			t.Errorf("no evening had %s", o)
		}
	}
	if left := runtime.NumGoroutine() - goroutines; left > 1 { // the last subtest's may still be ending
		t.Errorf("%d goroutines are left", left)
	}
}

// shortEvening has a boss that changes phase within seconds, in a run that is soon over.
var shortEvening = []data.File{
	{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = 8"},
	{Name: "bosses.toml", Text: "[hollow-king]\nfrom = 0\nhp = 20\nspeed = 400\ndamage = 2"},
}

// occasion is something that the evenings must meet, for their checks to mean anything.
type occasion string

const (
	inLobby      occasion = "a new host in the lobby"
	inRun        occasion = "a new host in a run"
	atResults    occasion = "a new host at the results"
	acrossPhases occasion = "a new host within a second of a boss's change of phase"
	handedOver   occasion = "a hand-over"
	reinstated   occasion = "a server that hosted again"
	showedOut    occasion = "a kick or a ban"
	toldOfSplit  occasion = "a split that was announced"
	stayedApart  occasion = "a side that stayed apart by the rules"
)

var screens = map[world.Phase]occasion{world.InLobby: inLobby, world.InRun: inRun, world.AtResults: atResults}

type evening struct {
	*party
	dice      *rand.Rand
	met       map[occasion]int
	accounts  map[string]*account // by name, so that they outlast a machine
	expelled  map[string]bool     // those whom some leader has tried to kick or ban
	dedicated bool                // a server opened the lobby
	couches   bool                // some machines have several players
	deadly    bool                // heroes fall
	locked    bool                // some leader has tried to lock it
}

func newEvening(t *testing.T, seed uint64, met map[occasion]int) *evening {
	e := &evening{party: newParty(t, seed, homeWeather), dice: rand.New(rand.NewPCG(seed, 1)), met: met, accounts: map[string]*account{}}
	e.expelled, e.dedicated = map[string]bool{}, seed%3 == 2
	// A few evenings have edited rules, which must reach each guest and pay nothing.
	edited, files := slices.Contains(onceFailed, seed), shortEvening
	if e.deadly = seed%2 == 1 && !edited; e.deadly {
		files = deadlyRules
	}
	if !edited {
		files = append(slices.Clip(files), quickCoins)
	}
	if e.couches = seed%4 == 2; e.couches {
		files, e.settings.MaxPlayers = append(files, roomForCouches), data.MaxSeats
	}
	rules, err := data.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if !edited {
		rules.Edits, e.brought = nil, rules
	}
	e.rules, e.settings.Terms, e.settings.StartWith = rules, rules.Modes[0].Terms, 1
	return e
}

func (e *evening) invite() {
	names := e.absent()
	e.dice.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	if e.dedicated {
		e.attend(e.serve())
	}
	for _, m := range e.gather(names[:2+e.dice.IntN(3)]...) {
		e.attend(m)
	}
}

// attend has a player dawdle through the results and the lobby, so that mishaps meet every screen.
func (e *evening) attend(m *machine) {
	tally, bank, inspector := e.tally(m), e.bank(m), &inspector{evening: e, machine: m}
	m.afterAdvance = func() {
		if m.Ended() || m.isNewcomer() {
			return
		}
		inspector.inspect()
		if tally(); m.server != nil {
			return
		}
		if bank(); e.dice.IntN(int(3*fixed.Second)) > 0 {
			return
		}
		switch m.Confirmed().PhaseOf(m.status.Seats[0]) {
		case world.AtResults:
			m.Do(0, world.Command{Kind: world.LeaveResults})
		case world.InLobby:
			m.Do(0, world.Command{Kind: world.SetReady, Value: 1})
		default:
			m.Do(0, world.Command{Kind: world.PlacePing})
		}
	}
}

// tally returns a function that counts the occasions on which a machine takes over as host.
func (e *evening) tally(m *machine) func() {
	term, tookOverAt, enragedAt, wasEnraged := m.term, time.Duration(0), time.Duration(0), false
	party := Together
	return func() {
		enraged := m.scene().enraged
		if enraged && !wasEnraged {
			enragedAt = e.Now()
		}
		if m.term != term && m.term.Host == m.key {
			tookOverAt = e.Now()
			switch {
			case m.server != nil && m.Confirmed().Joins > 0:
				e.met[reinstated]++
			case m.server != nil:
			case m.Confirmed().Leader == m.key:
				e.met[handedOver]++
			default:
				e.met[screens[m.Confirmed().PhaseOf(m.status.Seats[0])]]++
			}
		}
		if m.split.party == Split && party != Split {
			e.met[toldOfSplit]++
		}
		if enragedAt > 0 && tookOverAt > 0 && (enragedAt-tookOverAt).Abs() <= time.Second {
			e.met[acrossPhases]++
			enragedAt = 0
		}
		term, wasEnraged, party = m.term, enraged, m.split.party
	}
}

// pause ends early at a change of screen or of a boss's phase, so that the next mishap falls on it.
func (e *evening) pause() {
	end := e.Now() + time.Duration(e.dice.ExpFloat64()*float64(1500*time.Millisecond))
	if e.dice.IntN(4) == 0 {
		end = e.Now() + 6*time.Second // long enough for one to come
	}
	m := e.anyone()
	for before := m.scene(); e.Now() < end && m.scene() == before; {
		e.Run(tickTime)
	}
}

type scene struct{ inRun, enraged bool }

func (m *machine) scene() scene {
	w := m.Confirmed()
	if w == nil || !w.InRun() {
		return scene{}
	}
	return scene{inRun: true, enraged: w.Run.Fights[0].Phase > 0}
}

func (e *evening) absent() []string {
	return slices.DeleteFunc([]string{"Ann", "Bob", "Cat", "Dan"}, e.runs)
}

func (e *evening) runs(name string) bool {
	return slices.ContainsFunc(e.machines, func(m *machine) bool { return m.name == name })
}

func (e *evening) anyone() *machine { return e.machines[e.dice.IntN(len(e.machines))] }

func (e *evening) note(format string, args ...any) {
	e.t.Logf("%6.2f s: %s", e.Now().Seconds(), fmt.Sprintf(format, args...))
}
