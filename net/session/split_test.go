package session

import (
	"slices"
	"testing"
	"time"
)

func (p *party) allSay(want Party) bool {
	return !slices.ContainsFunc(p.machines, func(m *machine) bool {
		return m.Status().Party != want || m.Status().Stage != Playing
	})
}

func TestGuestsWhoCannotReachEachOtherPlayOnAndAreTold(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob", "Cat"}, {"Ann", "Cat", "Bob", "Dan"}} {
		e := newEvening(t, 0, map[occasion]int{})
		e.Wall(player("Bob").Key, player("Cat").Key)
		for _, m := range e.gather(names...) {
			e.attend(m)
		}
		e.until(20*time.Second, "a run has paid", func() bool { return e.met[paid] == len(names) })
		e.kill(e.machines[0])
		t.Log(e.until(10*time.Second, "all are told of the split", func() bool { return e.allSay(Split) }))

		before := []int64{e.accounts["Bob"].Coins, e.accounts["Cat"].Coins}
		if e.Run(20 * time.Second); !e.allSay(Split) || e.accounts["Bob"].Coins <= before[0] || e.accounts["Cat"].Coins <= before[1] {
			t.Errorf("a side has stopped earning\n%s", e.party)
		}
		e.Heal()
		e.until(10*time.Second, "all are told of the reunion", func() bool { return e.allSay(Reunited) && e.united() })
		e.until(reunitedFor+time.Second, "that is old news", func() bool { return e.allSay(Together) })
		for _, fault := range e.audit() {
			t.Error(fault)
		}
	}
}

func TestAnOrdinaryChangeOfHostIsNoSplit(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	machines := p.play("Ann", "Bob", "Cat")
	p.kill(machines[0])
	p.everyTick(8*time.Second, func() {
		if machines[1].Status().Party != Together || machines[2].Status().Party != Together {
			t.Fatalf("%s", p)
		}
	})
}

func TestASplitIsForgottenOnceTheOtherSideHasLeft(t *testing.T) {
	p := newParty(t, 2, homeWeather)
	p.Wall(player("Bob").Key, player("Cat").Key)
	machines := p.gather("Ann", "Bob", "Cat")
	p.quit(machines[0])
	p.until(10*time.Second, "both are told", func() bool { return p.allSay(Split) })
	p.quit(machines[2])
	p.until(splitLapses+time.Second, "it is over", func() bool { return machines[1].Status().Party == Together })
}
