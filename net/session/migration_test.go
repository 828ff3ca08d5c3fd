package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

// stallAfter does something, and measures how long it is until every machine that still runs confirms
// ticks under one host again. It fails if any of them loses a confirmed tick.
func (p *party) stallAfter(event func()) time.Duration {
	p.t.Helper()
	before := p.machines[0].term
	event()
	ticks := map[*machine]fixed.Ticks{}
	return p.until(10*time.Second, "all confirm ticks under a new host", func() bool {
		resumed := true
		for _, m := range p.machines {
			tick := m.Confirmed().Tick
			if tick < ticks[m] {
				p.t.Fatalf("%s went back from tick %d to %d", m.name, ticks[m], tick)
			}
			ticks[m] = tick
			resumed = resumed && m.term != before && m.term == p.machines[0].term && tick > m.term.Since
		}
		return resumed
	})
}

func TestTheRunOutlivesItsHost(t *testing.T) {
	for name, loss := range map[string]struct {
		event func(*party, *machine)
		limit time.Duration
	}{
		"quits":     {(*party).quit, 300 * time.Millisecond},
		"is killed": {(*party).kill, 1500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(5) {
				p := newParty(t, seed, homeWeather)
				machines := p.play("Dan", "Cat", "Bob", "Ann")
				p.Run(time.Duration(seed) * 310 * time.Millisecond)
				stall := p.stallAfter(func() { loss.event(p, machines[0]) })
				t.Log(stall)
				if stall > loss.limit || p.hosts()[0] != machines[1] {
					t.Errorf("seed %d: stalled for %v\n%s", seed, stall, p)
				}
				p.Run(6 * time.Second)
				if !p.united() || machines[2].seatOf(machines[0]).Presence != world.Away {
					t.Errorf("seed %d: afterwards\n%s", seed, p)
				}
			}
		})
	}
}

func TestTheHostCanChangeDownToOnePlayerAndStillAdmit(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	machines := p.play("Ann", "Bob", "Cat", "Dan")
	for _, m := range machines[:3] {
		p.kill(m)
		p.Run(3 * time.Second)
	}
	back := p.join("Ann")
	p.until(5*time.Second, "the first host is back", p.united)
	if p.hosts()[0] != machines[3] || back.status.Seats[0] != 0 || !back.hero().Alive() {
		t.Errorf("%s", p)
	}
}

func TestTheHostCanChangeInTheLobbyAndAtTheResults(t *testing.T) {
	p := newParty(t, 2, homeWeather)
	p.endRunsAfter("3")
	machines := p.gather("Ann", "Bob", "Cat", "Dan")
	p.stallAfter(func() { p.quit(machines[0]) })
	p.startRun()
	p.until(5*time.Second, "the run is over", func() bool { return machines[3].Confirmed().PhaseOf(3) == world.AtResults })
	p.stallAfter(func() { p.kill(machines[1]) })

	if w := machines[3].Confirmed(); w.PhaseOf(3) != world.AtResults || w.Run.Outcome != world.Cleared {
		t.Errorf("the results are gone: %+v", w.Run)
	}
	p.Run(6 * time.Second)
	if p.startRun(); !machines[3].Confirmed().InRun() || machines[3].Confirmed().Runs != 2 {
		t.Errorf("no second run\n%s", p)
	}
}

func TestASilentGuestStallsNobodyAndIsImmuneUntilDropped(t *testing.T) {
	p := newParty(t, 3, homeWeather)
	machines := p.play("Ann", "Bob", "Cat")
	machines[1].freeze(true)
	for range 16 {
		tick := machines[2].Confirmed().Tick
		if p.Run(250 * time.Millisecond); machines[2].Confirmed().Tick == tick {
			t.Fatal("the others stalled")
		}
	}
	if seat := machines[2].seatOf(machines[1]); seat.Presence != world.Silent {
		t.Errorf("after 4 s the seat is %d", seat.Presence)
	}
	if p.Run(1300 * time.Millisecond); machines[2].seatOf(machines[1]).Presence != world.Away {
		t.Error("after 5 s the seat is not kept")
	}
}

func TestAGuestWhoIsCutOffPlaysOnAndComesBack(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Ann", "Bob"}} {
		p := newParty(t, 4, homeWeather)
		machines := p.play(names...)
		guest, term := machines[1], machines[0].term
		p.Isolate(guest.key)
		p.Run(3 * time.Second)
		if guest.Status().Stage != CutOff || guest.hero().ImmuneFor == 0 {
			t.Errorf("%v: while cut off\n%s", names, p)
		}
		p.Heal()
		took := p.until(5*time.Second, "it is back", p.united)
		t.Log(took)
		if took > time.Second || guest.term != term {
			t.Errorf("%v: back after %v\n%s", names, took, p)
		}
	}
}

func TestAHostWhoseCableIsCutRejoinsTheLargerSide(t *testing.T) {
	for _, cut := range []time.Duration{3 * time.Second, 30 * time.Second} {
		p := newParty(t, 5, homeWeather)
		p.settings.Invulnerable = true
		machines := p.play("Ann", "Bob", "Cat")
		p.Isolate(machines[0].key)
		if p.Run(3 * time.Second); machines[0].Status().Stage != CutOff {
			t.Errorf("the old host is not told\n%s", p)
		}
		p.Run(cut - 3*time.Second)
		p.Heal()
		p.until(6*time.Second, "all are together", p.united)
		if p.hosts()[0] != machines[1] {
			t.Errorf("after a cut of %v\n%s", cut, p)
		}
	}
}

func TestWhoeverFindsTheirSeatTakenPlaysOnApart(t *testing.T) {
	p := newParty(t, 11, homeWeather)
	p.settings.MaxPlayers, p.settings.Invulnerable = 2, true
	machines := p.play("Ann", "Bob")
	p.Isolate(machines[1].key)
	p.Run(guestDropped + time.Second)
	p.Cut(machines[1].key, player("Cat").Key)
	newcomer := p.join("Cat")
	p.until(5*time.Second, "the seat is taken", newcomer.holdsSeats)
	term := newcomer.term

	p.Heal()
	p.Run(20 * time.Second)
	if machines[1].Ended() || !machines[1].hero().Alive() || newcomer.term != term {
		t.Errorf("%s", p)
	}
}

func TestAMachineThatSleepsDoesNotSplitTheRun(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Bob", "Ann"}} {
		for sleeper := range 2 {
			for _, nap := range []time.Duration{3 * time.Second, 30 * time.Second} {
				p := newParty(t, 6, homeWeather)
				p.settings.Invulnerable = true
				machines := p.play(names...)
				machines[sleeper].freeze(true)
				p.Run(nap)
				awake := machines[1-sleeper]
				term := awake.term
				machines[sleeper].freeze(false)
				p.Run(time.Second)
				p.until(8*time.Second, "the sleeper is back", p.united)
				if awake.term != term {
					t.Errorf("%v: after %s slept %v, the others lost their run\n%s", names, names[sleeper], nap, p)
				}
			}
		}
	}
}

func TestBotsSeatsOutlastTheHostAndAreNotDialled(t *testing.T) {
	p := newParty(t, 8, homeWeather)
	machines := p.gather("Ann", "Bob", "Cat")
	robot := player("Rob")
	robot.Bot = true
	machines[0].asHost().decree(world.Command{Kind: world.Join, Player: robot})
	p.startRun()

	stall := p.stallAfter(func() { p.quit(machines[0]) })
	p.Run(guestDropped + time.Second)
	if seat := machines[2].Confirmed().Seats[3]; !seat.Bot || seat.Presence != world.Present || stall > 300*time.Millisecond {
		t.Errorf("after a stall of %v, the bot's seat is %+v", stall, seat)
	}
	for _, m := range p.machines {
		if m.mesh[nobody] != nil {
			t.Errorf("%s has dialled the bot", m.name)
		}
	}
}

func TestCommandsGivenWhileRejoiningDoNotBlockLaterOnes(t *testing.T) {
	p := newParty(t, 9, homeWeather)
	machines := p.gather("Ann", "Bob", "Cat")
	guest := machines[1]
	guest.Do(0, world.Command{Kind: world.SetClass})
	p.Run(time.Second)
	guest.freeze(true)
	p.Run(guestDropped + time.Second)
	guest.freeze(false)

	guest.afterAdvance = func() {
		if guest.Status().Stage == Reconnecting {
			guest.Do(0, world.Command{Kind: world.SetClass})
		}
	}
	p.Run(8 * time.Second)
	guest.Do(0, world.Command{Kind: world.SetReady, Value: 1})
	p.until(5*time.Second, "it is ready", func() bool { return machines[0].seatOf(guest).Ready })
}

func TestAMachineLeftHostingAFullWorldTakesTheFirstFreeSeat(t *testing.T) {
	p := newParty(t, 10, fairWeather)
	p.settings.MaxPlayers = 2
	machines := p.gather("Ann", "Bob")
	full := machines[0].Confirmed().Clone()
	full.Seats[1].Key, full.Seats[1].Machine = player("Zed").Key, player("Zed").Key
	machines[1].begin(full)
	p.kill(machines[0])
	p.until(10*time.Second, "it is seated", func() bool { return machines[1].Status().Hosting && machines[1].holdsSeats() })
}

func TestACrashedPlayerGetsTheirHeroBack(t *testing.T) {
	p := newParty(t, 7, homeWeather)
	p.settings.DropIn, p.settings.StartAt = world.DropInNever, 2*fixed.Minute
	machines := p.play("Ann", "Bob")
	p.Run(10 * time.Second)
	p.kill(machines[1])
	p.Run(8 * time.Second)
	kept := machines[0].Confirmed().Heroes[1]

	back := p.join("Bob")
	p.until(5*time.Second, "they are back", p.united)
	if h := back.hero(); !kept.Away || !h.Alive() || h.Level != kept.Level || h.HP != kept.HP || h.Passives != kept.Passives || h.Tally.Kills < kept.Tally.Kills {
		t.Errorf("was %+v\nis %+v", kept, *h)
	}
}
