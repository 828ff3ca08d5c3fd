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

// regressionSeeds once found bugs. They replay unchanged, without the newer kinds of fault.
var regressionSeeds = []uint64{11, 19, 45, 75}

// keptSeeds always run too, with every kind of fault. Each has found a bug, or hits a rare coverage case.
var keptSeeds = []uint64{44, 56, 119, 167, 272, 696}

// TestChaos plays long sessions with random faults. Once the network heals, there must be one host, one world and one
// seat for each player, and each run must have paid once. invariantChecker checks every tick along the way.
func TestChaos(t *testing.T) {
	goroutines := runtime.NumGoroutine()
	seeds := slices.Concat(regressionSeeds, keptSeeds)
	for seed := range *chaosSeeds {
		seeds = append(seeds, seed)
	}
	seeds = slices.Compact(slices.Sorted(slices.Values(seeds)))
	coverage, scenarios := map[coverageCase]int{}, 0
	for _, seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			scenarios++
			sc := newChaosScenario(t, seed, coverage)
			sc.startMachines()
			sc.watchForHangs()
			slowdowns := sc.newSlowdowns(seed)
			for range 12 {
				if sc.couches {
					sc.addOrRemoveCouchPlayers()
				}
				if sc.deadly {
					sc.injectDeathFault()
				}
				sc.stepAwayOrComeBack(seed)
				sc.injectRandomFault()
				sc.changeAddress(seed)
				slowdowns.maybeAdd()
				sc.runUntilNextFault()
			}
			slowdowns.removeAll()
			sc.healAndCheckConvergence()
			sc.checkNoWarnings()
			for _, problem := range sc.auditBanks() {
				t.Error(problem)
			}
		})
	}
	t.Logf("%d scenarios: %v", scenarios, coverage)
	for _, c := range []coverageCase{
		leftTooSlow, warnedSlowHost, warnedSlowLink, changedAddress, newHostInLobby, newHostInRun, newHostAtResults, newHostAtPhaseChange,
		runPaid, paidAcrossRestart, paidAcrossHosts, totalDecreased, handedOver, serverHostedAgain, playerExpelled,
		splitReported, newHostWhileAway, couchPlayerAdded, couchSeatedAtEnd,
		waitExpired, waitEndedByReturn, wipeUndone, downedWhileAway, rejoinedDead, immunityUsedUp, finishedAlone,
	} {
		if scenarios == len(seeds) && coverage[c] == 0 { // skipped if -run selected only some scenarios
			t.Errorf("no scenario had %s", c)
		}
	}
	if left := runtime.NumGoroutine() - goroutines; left > 1 { // the last subtest's goroutine may still be exiting
		t.Errorf("%d goroutines are left", left)
	}
}

// shortRunRules has a boss that changes phase within seconds, in a run that is soon over.
var shortRunRules = []data.File{
	{Name: "modes/survival.toml", Text: "overtime = 0\ntime_limit = 8"},
	{Name: "bosses.toml", Text: "[hollow-king]\nfrom = 0\nhp = 20\ndamage_share = 0.2\nspeed = 400\ndamage = 2"},
}

// coverageCase is something that must happen in some scenario, for the checks to mean anything.
type coverageCase string

const (
	newHostInLobby       coverageCase = "a new host in the lobby"
	newHostInRun         coverageCase = "a new host in a run"
	newHostAtResults     coverageCase = "a new host at the results"
	newHostAtPhaseChange coverageCase = "a new host within a second of a boss's change of phase"
	handedOver           coverageCase = "a handover"
	serverHostedAgain    coverageCase = "a server that hosted again"
	playerExpelled       coverageCase = "a kick or a ban"
	splitReported        coverageCase = "a split that was announced"
	stayedApart          coverageCase = "a side that stayed apart by the rules"
)

var newHostCaseByPhase = map[world.Phase]coverageCase{world.InLobby: newHostInLobby, world.InRun: newHostInRun, world.AtResults: newHostAtResults}

type chaosScenario struct {
	*party
	rng       *rand.Rand
	coverage  map[coverageCase]int
	accounts  map[string]*account // by name, so that they outlast a machine
	expelled  map[string]bool     // players that some leader has tried to kick or ban
	dedicated bool                // a server opened the lobby
	couches   bool                // some machines have several players
	deadly    bool                // heroes die
	locked    bool                // some leader has tried to lock the lobby

	atPhaseChange bool // a boss has just changed phase
}

func newChaosScenario(t *testing.T, seed uint64, coverage map[coverageCase]int) *chaosScenario {
	sc := &chaosScenario{party: newParty(t, seed, homeNetwork), rng: rand.New(rand.NewPCG(seed, 1)), coverage: coverage, accounts: map[string]*account{}}
	sc.expelled, sc.dedicated = map[string]bool{}, seed%3 == 2
	// A few scenarios have edited rules, which must reach each guest and pay no coins.
	edited, files := slices.Contains(regressionSeeds, seed), shortRunRules
	if sc.deadly = seed%2 == 1 && !edited; sc.deadly {
		files = deadlyRules
	}
	if !edited {
		files = append(slices.Clip(files), quickCoins)
	}
	if sc.couches = seed%4 == 2; sc.couches {
		files, sc.settings.MaxPlayers = append(files, eightPlayerRules), data.MaxSeats
	}
	rules, err := data.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	if !edited {
		rules.Edits, sc.joinerRules = nil, rules
	}
	sc.rules, sc.settings.MatchRules, sc.settings.AutoStartPlayers = rules, rules.Modes[0].MatchRules, 1
	return sc
}

func (sc *chaosScenario) startMachines() {
	names := sc.absentNames()
	sc.rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	if sc.dedicated {
		sc.attachHooks(sc.serve())
	}
	for _, m := range sc.fillLobby(names[:2+sc.rng.IntN(3)]...) {
		sc.attachHooks(m)
	}
}

// attachHooks adds the checks to a machine, and makes its player linger in the results and the lobby, so that faults
// hit every phase.
func (sc *chaosScenario) attachHooks(m *machine) {
	countTakeOvers, bank, checker := sc.newTakeOverCounter(m), sc.newBanker(m), &invariantChecker{chaosScenario: sc, machine: m}
	m.afterAdvance = func() {
		if m.Ended() || m.isNewcomer() {
			return
		}
		checker.checkNewTicks()
		if countTakeOvers(); m.server != nil {
			return
		}
		if bank(); sc.rng.IntN(int(3*fixed.Second)) > 0 {
			return
		}
		switch m.ConfirmedWorld().PhaseOf(m.status.Seats[0]) {
		case world.AtResults:
			m.SendCommand(0, world.Command{Kind: world.LeaveResults})
		case world.InLobby:
			m.SendCommand(0, world.Command{Kind: world.SetReady, Value: 1})
		default:
			m.SendCommand(0, world.Command{Kind: world.PlacePing})
		}
	}
}

// newTakeOverCounter returns a function that records the coverage cases for a machine taking over as host.
func (sc *chaosScenario) newTakeOverCounter(m *machine) func() {
	term, tookOverAt, enragedAt, wasEnraged := m.term, time.Duration(0), time.Duration(0), false
	party := Together
	return func() {
		enraged := m.scene().enraged
		if enraged && !wasEnraged {
			enragedAt = sc.Now()
		}
		if m.term != term && m.term.Host == m.key {
			tookOverAt = sc.Now()
			switch {
			case m.server != nil && m.ConfirmedWorld().JoinCount > 0:
				sc.coverage[serverHostedAgain]++
			case m.server != nil:
			case m.ConfirmedWorld().Leader == m.key:
				sc.coverage[handedOver]++
			default:
				sc.coverage[newHostCaseByPhase[m.ConfirmedWorld().PhaseOf(m.status.Seats[0])]]++
			}
		}
		if m.split.state == Split && party != Split {
			sc.coverage[splitReported]++
		}
		if enragedAt > 0 && tookOverAt > 0 && (enragedAt-tookOverAt).Abs() <= time.Second {
			sc.coverage[newHostAtPhaseChange]++
			enragedAt = 0
		}
		term, wasEnraged, party = m.term, enraged, m.split.state
	}
}

// runUntilNextFault returns early when a run starts or ends or a boss changes phase, so that the next fault hits that
// moment.
func (sc *chaosScenario) runUntilNextFault() {
	end := sc.Now() + time.Duration(sc.rng.ExpFloat64()*float64(1500*time.Millisecond))
	if sc.rng.IntN(4) == 0 {
		end = sc.Now() + 6*time.Second // long enough for one of those changes
	}
	m := sc.randomMachine()
	for before := m.scene(); sc.Now() < end && m.scene() == before; {
		sc.RunFor(tickDuration)
		sc.atPhaseChange = m.scene().enraged && !before.enraged
	}
}

type scene struct{ inRun, enraged bool }

func (m *machine) scene() scene {
	w := m.ConfirmedWorld()
	if w == nil || !w.InRun() {
		return scene{}
	}
	return scene{inRun: true, enraged: w.Run.BossFights[0].Phase > 0}
}

func (sc *chaosScenario) absentNames() []string {
	return slices.DeleteFunc([]string{"Ann", "Bob", "Cat", "Dan"}, sc.isRunning)
}

func (sc *chaosScenario) isRunning(name string) bool {
	return slices.ContainsFunc(sc.machines, func(m *machine) bool { return m.name == name })
}

func (sc *chaosScenario) randomMachine() *machine { return sc.machines[sc.rng.IntN(len(sc.machines))] }

func (sc *chaosScenario) logf(format string, args ...any) {
	sc.t.Logf("%6.2f s: %s", sc.Now().Seconds(), fmt.Sprintf(format, args...))
}
