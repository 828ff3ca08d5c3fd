package session

import (
	"slices"
	"testing"
	"time"
)

func (p *party) allReport(want PartyState) bool {
	return !slices.ContainsFunc(p.machines, func(m *machine) bool {
		return m.Status().Party != want || m.Status().State != Playing
	})
}

func TestGuestsWhoCannotReachEachOtherPlayOnAndAreTold(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob", "Cat"}, {"Ann", "Cat", "Bob", "Dan"}} {
		sc := newChaosScenario(t, 0, map[coverageCase]int{})
		sc.BlockDirect(newPlayer("Bob").Key, newPlayer("Cat").Key)
		for _, m := range sc.fillLobby(names...) {
			sc.attachHooks(m)
		}
		sc.runUntil(20*time.Second, "a run has paid", func() bool { return sc.coverage[runPaid] == len(names) })
		sc.kill(sc.machines[0])
		t.Log(sc.runUntil(10*time.Second, "all are told of the split", func() bool { return sc.allReport(Split) }))

		before := []int64{sc.accounts["Bob"].Coins, sc.accounts["Cat"].Coins}
		if sc.RunFor(20 * time.Second); !sc.allReport(Split) || sc.accounts["Bob"].Coins <= before[0] || sc.accounts["Cat"].Coins <= before[1] {
			t.Errorf("a side has stopped earning\n%s", sc.party)
		}
		sc.Heal()
		sc.runUntil(10*time.Second, "all are told of the reunion", func() bool { return sc.allReport(Reunited) && sc.isUnited() })
		sc.runUntil(reunitedNoticeDuration+time.Second, "the notice has expired", func() bool { return sc.allReport(Together) })
		for _, problem := range sc.auditBanks() {
			t.Error(problem)
		}
	}
}

func TestAnOrdinaryChangeOfHostIsNoSplit(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	p.kill(machines[0])
	p.everyTick(8*time.Second, func() {
		if machines[1].Status().Party != Together || machines[2].Status().Party != Together {
			t.Fatalf("%s", p)
		}
	})
}

func TestASplitIsForgottenOnceTheOtherSideHasLeft(t *testing.T) {
	p := newParty(t, 2, homeNetwork)
	p.BlockDirect(newPlayer("Bob").Key, newPlayer("Cat").Key)
	machines := p.fillLobby("Ann", "Bob", "Cat")
	p.quit(machines[0])
	p.runUntil(10*time.Second, "both are told", func() bool { return p.allReport(Split) })
	p.quit(machines[2])
	p.runUntil(splitTimeout+time.Second, "it is over", func() bool { return machines[1].Status().Party == Together })
}
