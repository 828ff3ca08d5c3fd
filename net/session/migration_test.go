package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// measureStallAfter calls event, and returns the time until every running machine confirms ticks under one new host. It
// fails if any of them loses a confirmed tick.
func (p *party) measureStallAfter(event func()) time.Duration {
	p.t.Helper()
	before := p.machines[0].term
	event()
	ticks := map[*machine]fixed.Ticks{}
	return p.runUntil(10*time.Second, "all confirm ticks under a new host", func() bool {
		resumed := true
		for _, m := range p.machines {
			tick := m.ConfirmedWorld().Tick
			if tick < ticks[m] {
				p.t.Fatalf("%s went back from tick %d to %d", m.name, ticks[m], tick)
			}
			ticks[m] = tick
			resumed = resumed && m.term != before && m.term == p.machines[0].term && tick > m.term.StartTick
		}
		return resumed
	})
}

func TestRunContinuesAfterHostLeaves(t *testing.T) {
	for name, loss := range map[string]struct {
		event func(*party, *machine)
		limit time.Duration
	}{
		"quits":     {(*party).quit, 300 * time.Millisecond},
		"is killed": {(*party).kill, 1500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(5) {
				p := newParty(t, seed, homeNetwork)
				machines := p.fillLobbyAndStartRun("Dan", "Cat", "Bob", "Ann")
				p.RunFor(time.Duration(seed) * 310 * time.Millisecond)
				stall := p.measureStallAfter(func() { loss.event(p, machines[0]) })
				t.Log(stall)
				if stall > loss.limit || p.hosts()[0] != machines[1] {
					t.Errorf("seed %d: stalled for %v\n%s", seed, stall, p)
				}
				p.RunFor(6 * time.Second)
				if !p.isUnited() || machines[2].seatOf(machines[0]).Presence != world.Away {
					t.Errorf("seed %d: afterwards\n%s", seed, p)
				}
			}
		})
	}
}

func TestPerksBondsAndAnOpenHandSurviveAChangeOfHost(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	const kit = `.kit = { weapons = [%s], passives = ["laurel"], perks = ["winter-garlic", "thorn-crown"] }` + "\n"
	var classes string
	for _, class := range p.rules.Classes[:3] {
		classes += class.Key + fmt.Sprintf(kit, strings.Repeat(`"garlic", `, int(p.rules.Hero.Levels.WeaponMax)))
	}
	rules, err := data.Load([]data.File{
		{Name: "classes.toml", Text: classes},
		{Name: "hero.toml", Text: "bond = { range = 90000, break_range = 90000 }\nlevels.auto_pick = 600\n" +
			"triggers = [{ on = 'timer', every = 1, do = { xp = 50 }, cooldown = 600 }]"},
	})
	if err != nil {
		t.Fatal(err)
	}
	p.rules = rules
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	machines[2].picksNoCards = true
	p.runUntil(5*time.Second, "a hand is open", func() bool { return machines[2].ConfirmedWorld().Heroes[2].Offer.IsOpen() })
	before := machines[2].ConfirmedWorld().Clone()
	p.measureStallAfter(func() { p.kill(machines[0]) })
	p.RunFor(time.Second)
	for _, m := range machines[1:] {
		w := m.ConfirmedWorld()
		h, pair := &w.Heroes[2], w.Run.Pair(1, 2)
		if w.PerkCount(h, data.Relic) != 1 || w.TalentOf(h, &h.AutoWeapons[1]) == nil || h.Offer.Cards != before.Heroes[2].Offer.Cards {
			t.Errorf("%s sees the perks %v and the hand %v", m.name, h.HeldPerks(), h.Offer.DealtCards())
		}
		if played := w.Run.Clock - before.Run.Clock; !pair.IsBonded || pair.BondTicks != before.Run.Pair(1, 2).BondTicks+played {
			t.Errorf("%s sees the pair %+v after %d more ticks", m.name, *pair, played)
		}
	}
	machines[2].SendCommand(0, world.Command{Kind: world.PickCard, Serial: before.Heroes[2].Offer.Serial})
	p.runUntil(time.Second, "the new host takes the pick", func() bool {
		return machines[1].ConfirmedWorld().Heroes[2].Offer.Pending < before.Heroes[2].Offer.Pending
	})
}

func TestTheHostCanChangeDownToOnePlayerAndStillAdmit(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan")
	for _, m := range machines[:3] {
		p.kill(m)
		p.RunFor(3 * time.Second)
	}
	back := p.join("Ann")
	p.runUntil(5*time.Second, "the first host is back", p.isUnited)
	if p.hosts()[0] != machines[3] || back.status.Seats[0] != 0 || !back.hero().Alive() {
		t.Errorf("%s", p)
	}
}

func TestTheHostCanChangeInTheLobbyAndAtTheResults(t *testing.T) {
	p := newParty(t, 2, homeNetwork)
	p.endRunsAfter("3")
	machines := p.fillLobby("Ann", "Bob", "Cat", "Dan")
	p.measureStallAfter(func() { p.quit(machines[0]) })
	p.startRun()
	p.runUntil(5*time.Second, "the run is over", func() bool { return machines[3].ConfirmedWorld().PhaseOf(3) == world.AtResults })
	p.measureStallAfter(func() { p.kill(machines[1]) })

	if w := machines[3].ConfirmedWorld(); w.PhaseOf(3) != world.AtResults || w.Run.Outcome != world.Cleared {
		t.Errorf("the results are gone: %+v", w.Run)
	}
	p.RunFor(6 * time.Second)
	if p.startRun(); !machines[3].ConfirmedWorld().InRun() || machines[3].ConfirmedWorld().RunCount != 2 {
		t.Errorf("no second run\n%s", p)
	}
}

func TestASilentGuestStallsNobodyAndIsImmuneUntilDropped(t *testing.T) {
	p := newParty(t, 3, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	machines[1].setFrozen(true)
	for range 16 {
		tick := machines[2].ConfirmedWorld().Tick
		if p.RunFor(250 * time.Millisecond); machines[2].ConfirmedWorld().Tick == tick {
			t.Fatal("the others stalled")
		}
	}
	if seat := machines[2].seatOf(machines[1]); seat.Presence != world.Silent {
		t.Errorf("after 4 s the seat is %d", seat.Presence)
	}
	if p.RunFor(1300 * time.Millisecond); machines[2].seatOf(machines[1]).Presence != world.Away {
		t.Error("after 5 s the seat is not kept")
	}
}

func TestAGuestWhoIsCutOffPlaysOnAndComesBack(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Ann", "Bob"}} {
		p := newParty(t, 4, homeNetwork)
		machines := p.fillLobbyAndStartRun(names...)
		guest, term := machines[1], machines[0].term
		p.Isolate(guest.key)
		p.RunFor(3 * time.Second)
		if guest.Status().State != CutOff || guest.hero().ImmuneTimer == 0 {
			t.Errorf("%v: while cut off\n%s", names, p)
		}
		p.Heal()
		took := p.runUntil(5*time.Second, "it is back", p.isUnited)
		t.Log(took)
		if took > time.Second || guest.term != term {
			t.Errorf("%v: back after %v\n%s", names, took, p)
		}
	}
}

func TestAHostWhoseCableIsCutRejoinsTheLargerSide(t *testing.T) {
	for _, cut := range []time.Duration{3 * time.Second, 30 * time.Second} {
		p := newParty(t, 5, homeNetwork)
		p.settings.Invulnerable = true
		machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
		p.Isolate(machines[0].key)
		if p.RunFor(3 * time.Second); machines[0].Status().State != CutOff {
			t.Errorf("the old host is not told\n%s", p)
		}
		p.RunFor(cut - 3*time.Second)
		p.Heal()
		p.runUntil(6*time.Second, "all are together", p.isUnited)
		if p.hosts()[0] != machines[1] {
			t.Errorf("after a cut of %v\n%s", cut, p)
		}
	}
}

func TestCutOffGuestWhoseSeatWasTakenKeepsPlayingAlone(t *testing.T) {
	p := newParty(t, 11, homeNetwork)
	p.settings.MaxPlayers, p.settings.Invulnerable = 2, true
	machines := p.fillLobbyAndStartRun("Ann", "Bob")
	p.Isolate(machines[1].key)
	p.RunFor(guestDropTimeout + time.Second)
	p.Cut(machines[1].key, newPlayer("Cat").Key)
	newcomer := p.join("Cat")
	p.runUntil(5*time.Second, "the seat is taken", newcomer.holdsSeats)
	term := newcomer.term

	p.Heal()
	p.RunFor(20 * time.Second)
	if machines[1].Ended() || !machines[1].hero().Alive() || newcomer.term != term {
		t.Errorf("%s", p)
	}
}

func TestAMachineThatSleepsDoesNotSplitTheRun(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat"}, {"Cat", "Bob", "Ann"}} {
		for sleeper := range 2 {
			for _, sleep := range []time.Duration{3 * time.Second, 30 * time.Second} {
				p := newParty(t, 6, homeNetwork)
				p.settings.Invulnerable = true
				machines := p.fillLobbyAndStartRun(names...)
				machines[sleeper].setFrozen(true)
				p.RunFor(sleep)
				awake := machines[1-sleeper]
				term := awake.term
				machines[sleeper].setFrozen(false)
				p.RunFor(time.Second)
				p.runUntil(8*time.Second, "the sleeper is back", p.isUnited)
				if awake.term != term {
					t.Errorf("%v: after %s slept %v, the others lost their run\n%s", names, names[sleeper], sleep, p)
				}
			}
		}
	}
}

func TestBotSeatsSurviveMigrationAndAreNotDialled(t *testing.T) {
	p := newParty(t, 8, homeNetwork)
	machines := p.fillLobby("Ann", "Bob", "Cat")
	robot := newPlayer("Rob")
	robot.Bot = true
	machines[0].asHost().queueHostCommand(world.Command{Kind: world.Join, Player: robot})
	p.startRun()

	stall := p.measureStallAfter(func() { p.quit(machines[0]) })
	p.RunFor(guestDropTimeout + time.Second)
	if seat := machines[2].ConfirmedWorld().Seats[3]; !seat.Bot || seat.Presence != world.Present || stall > 300*time.Millisecond {
		t.Errorf("after a stall of %v, the bot's seat is %+v", stall, seat)
	}
	for _, m := range p.machines {
		if m.mesh[noMachine] != nil {
			t.Errorf("%s has dialled the bot", m.name)
		}
	}
}

func TestCommandsGivenWhileRejoiningDoNotBlockLaterOnes(t *testing.T) {
	p := newParty(t, 9, homeNetwork)
	machines := p.fillLobby("Ann", "Bob", "Cat")
	guest := machines[1]
	guest.SendCommand(0, world.Command{Kind: world.SetClass})
	p.RunFor(time.Second)
	guest.setFrozen(true)
	p.RunFor(guestDropTimeout + time.Second)
	guest.setFrozen(false)

	guest.afterAdvance = func() {
		if guest.Status().State == Reconnecting {
			guest.SendCommand(0, world.Command{Kind: world.SetClass})
		}
	}
	p.RunFor(8 * time.Second)
	guest.SendCommand(0, world.Command{Kind: world.SetReady, Value: 1})
	p.runUntil(5*time.Second, "it is ready", func() bool { return machines[0].seatOf(guest).Ready })
}

func TestAMachineLeftHostingAFullWorldTakesTheFirstFreeSeat(t *testing.T) {
	p := newParty(t, 10, goodNetwork)
	p.settings.MaxPlayers = 2
	machines := p.fillLobby("Ann", "Bob")
	full := machines[0].ConfirmedWorld().Clone()
	full.Seats[1].Key, full.Seats[1].Machine = newPlayer("Zed").Key, newPlayer("Zed").Key
	machines[1].resetToWorld(full)
	p.kill(machines[0])
	p.runUntil(10*time.Second, "it is seated", func() bool { return machines[1].Status().Hosting && machines[1].holdsSeats() })
}

func TestACrashedPlayerGetsTheirHeroBack(t *testing.T) {
	p := newParty(t, 7, homeNetwork)
	p.settings.DropIn, p.settings.StartAt = world.DropInNever, 2*fixed.Minute
	machines := p.fillLobbyAndStartRun("Ann", "Bob")
	p.RunFor(10 * time.Second)
	p.kill(machines[1])
	p.RunFor(8 * time.Second)
	kept := machines[0].ConfirmedWorld().Heroes[1]

	back := p.join("Bob")
	p.runUntil(5*time.Second, "they are back", p.isUnited)
	if h := back.hero(); !kept.Away || !h.Alive() || h.Level != kept.Level || h.HP != kept.HP ||
		h.Passives != kept.Passives || h.RunStats.Kills < kept.RunStats.Kills {
		t.Errorf("was %+v\nis %+v", kept, *h)
	}
}
