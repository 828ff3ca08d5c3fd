package session

import (
	"errors"
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/savedrun"
	"altair/game/world"
)

func (m *machine) save() savedrun.Description {
	return savedrun.Describe(m.session, m.ConfirmedWorld())
}

func (p *party) continueRun(name string, saved savedrun.Description) *machine {
	p.t.Helper()
	w, err := saved.Restore(p.rules)
	if err != nil {
		p.t.Fatal(err)
	}
	session, _, _ := saved.Run.Parts()
	w.ContinueID = uint32(name[0]) + uint32(p.Now())
	return p.startMachine(p.rules, []string{name}, func(c Config) *Peer { return Continue(c, w, session, p.Now()) })
}

func (p *party) killAll() {
	for len(p.machines) > 0 {
		p.kill(p.machines[0])
	}
	p.RunFor(10 * time.Second)
}

func TestFriendsWhoBothContinueGatherInTheLaterCopy(t *testing.T) {
	for _, early := range []int{0, 1} {
		p := newParty(t, 1, homeNetwork)
		all := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
		stale := all[early].save()
		p.RunFor(8 * time.Second)
		latest, clock, heroes := all[1-early].save(), all[1-early].ConfirmedWorld().Run.Clock, all[1-early].ConfirmedWorld().Heroes
		p.killAll()

		p.continueRun(all[early].name, stale)
		p.join("Cat") // so the stale side is the larger
		p.runUntil(5*time.Second, "Cat is back", p.isUnited)
		p.continueRun(all[1-early].name, latest)
		p.runUntil(10*time.Second, "all are in one run", p.isUnited)
		w := p.hosts()[0].ConfirmedWorld()
		if !w.Run.IsGathering || w.Run.Clock != clock || w.Heroes[2].Pos != heroes[2].Pos || w.Heroes[2].ImmuneTimer != heroes[2].ImmuneTimer {
			t.Errorf("gathering %v at %v, and not %v", w.Run.IsGathering, w.Run.Clock, clock)
		}
		p.hosts()[0].SendCommand(0, world.Command{Kind: world.GoOn})
		p.runUntil(6*time.Second, "the run goes on", func() bool { return p.machines[0].ConfirmedWorld().Run.Clock > clock })
	}
}

func TestContinuingARunThatIsStillLiveJoinsIt(t *testing.T) {
	for _, leaver := range []int{0, 1} {
		p := newParty(t, 2, homeNetwork)
		all := p.fillLobbyAndStartRun("Ann", "Bob")
		saved := all[leaver].save()
		p.kill(all[leaver])
		p.RunFor(2 * time.Second)
		back := p.continueRun(all[leaver].name, saved)
		p.runUntil(10*time.Second, "both are in one run", p.isUnited)
		if w := back.ConfirmedWorld(); w.ContinueID != 0 || w.Run.IsGathering || !back.hero().Alive() || back.save().Run != saved.Run {
			t.Errorf("%s is in copy %d, with hero %v", back.name, w.ContinueID, back.hero().State)
		}
	}
}

func TestAContinuedCopyDoesNotUndoTheWipeOfThoseWhoPlayedOn(t *testing.T) {
	p := newParty(t, 3, goodNetwork)
	all := p.fillLobbyAndStartRun("Ann", "Bob")
	ann, saved := all[0], all[1].save()
	p.quit(all[1])
	p.RunFor(time.Second)
	ann.hero().HP = 0
	p.runUntil(time.Second, "Ann wipes", func() bool { return !ann.ConfirmedWorld().InRun() })

	bob := p.continueRun("Bob", saved)
	bob.SendCommand(0, world.Command{Kind: world.GoOn})
	if p.RunFor(8 * time.Second); ann.ConfirmedWorld().InRun() || !bob.ConfirmedWorld().InRun() || !bob.Status().OthersFinished {
		t.Fatalf("the two have merged\n%s", p)
	}

	p.quit(ann)
	ann = p.startMachine(p.rules, []string{"Ann"}, func(c Config) *Peer {
		c.MustWatch = func(world.Key, uint64, *world.World) bool { return true }
		return Join(c, p.Now())
	})
	p.runUntil(8*time.Second, "Ann has joined", func() bool {
		if bob.ConfirmedWorld().Heroes[0].Alive() {
			t.Fatal("Ann has her hero back")
		}
		return p.isUnited()
	})
	if w := ann.ConfirmedWorld(); ann.hero().State != world.NoHero || !w.HasSeenRunEnd(ann.status.Seats[0]) {
		t.Errorf("Ann's hero is in state %d", ann.hero().State)
	}
}

func TestABannedPlayerCannotContinueTheirWayBackIn(t *testing.T) {
	p := newParty(t, 4, goodNetwork)
	all := p.fillLobbyAndStartRun("Ann", "Bob")
	bobsCopy := all[1].save()
	all[0].SendCommand(0, world.Command{Kind: world.Ban, Machine: all[1].key})
	p.RunFor(time.Second)
	annsCopy := all[0].save()
	p.killAll()

	ann, bob := p.continueRun("Ann", annsCopy), p.continueRun("Bob", bobsCopy)
	bob.SendCommand(0, world.Command{Kind: world.GoOn})
	if p.RunFor(8 * time.Second); !ann.Status().Hosting || ann.ConfirmedWorld().OccupiedSeats().Count() != 1 {
		t.Errorf("the ban is gone\n%s", p)
	}
}

func TestTheRunsThatFollowAContinuedOneHaveNewIDs(t *testing.T) {
	p := newParty(t, 5, goodNetwork)
	saved, stamps := p.fillLobbyAndStartRun("Ann")[0].save(), map[uint64]bool{}
	for range 2 {
		p.killAll()
		ann := p.continueRun("Ann", saved)
		p.RunFor(time.Second)
		w := ann.ConfirmedWorld()
		w.Run.Outcome, w.Run.IsGathering, stamps[w.Run.Stamp] = world.Wiped, false, true
		p.startRun()
		stamps[w.Run.Stamp] = true
	}
	if len(stamps) != 3 {
		t.Errorf("three runs have %d IDs", len(stamps))
	}
}

func TestAServerTakesBackARunThatIsContinuedUnderItsCode(t *testing.T) {
	p := newParty(t, 6, goodNetwork)
	p.serve()
	ann := p.fillLobbyAndStartRun("Ann")[1]
	saved := ann.save()
	p.killAll()

	server := p.serve()
	p.RunFor(time.Second)
	ann = p.continueRun("Ann", saved)
	p.runUntil(15*time.Second, "the server hosts the run", func() bool { return p.isUnited() && server.Status().Hosting })
	ann.SendCommand(0, world.Command{Kind: world.GoOn})
	p.runUntil(time.Second, "the run goes on", func() bool { return !server.ConfirmedWorld().Run.IsGathering })
	if got := server.save().Run; got != saved.Run || !ann.hero().Alive() {
		t.Errorf("the server has the run %s", got)
	}
}

func TestNobodyTakesTheSeatOfAPlayerWhomAGatheringWaitsFor(t *testing.T) {
	p := newParty(t, 7, goodNetwork)
	all := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	saved := all[0].save()
	p.killAll()

	ann := p.continueRun("Ann", saved)
	p.join("Dan")
	p.runUntil(5*time.Second, "Dan has the fourth seat", p.isUnited)
	for _, names := range [][]string{{"Eve"}, {"Bob", "Eve"}} {
		refused := p.join(names...)
		p.runUntil(5*time.Second, "Eve is turned away", refused.Ended)
		if reason := refused.Status().EndReason; reason != Full {
			t.Errorf("%v: the reason is %v", names, reason)
		}
		p.kill(refused)
	}
	if _, err := ann.AddPlayer(newPlayer("Eve")); !errors.Is(err, world.ErrLobbyFull) {
		t.Errorf("Eve gets %v on the couch", err)
	}
	p.join("Bob")
	p.runUntil(5*time.Second, "Bob is back", p.isUnited)

	ann.SendCommand(0, world.Command{Kind: world.GoOn})
	p.RunFor(time.Second)
	p.join("Eve")
	p.runUntil(5*time.Second, "Eve has the seat that Cat did not come back to", p.isUnited)
}

func TestACopyIsNotGivenUpForOneThatIsFarEarlier(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob", "Cat"}, {"Bob", "Ann", "Cat"}} { // either may be the one to decide a split
		p := newParty(t, 8, goodNetwork)
		all := p.fillLobbyAndStartRun(names...)
		early := all[1].save()
		all[0].ConfirmedWorld().Run.Clock += 10 * fixed.Minute
		late := all[0].save()
		p.killAll()

		behind := p.continueRun(names[1], early)
		p.join("Cat")
		p.runUntil(5*time.Second, "Cat is back", p.isUnited)
		behind.SendCommand(0, world.Command{Kind: world.GoOn})
		p.RunFor(time.Second)
		ahead := p.continueRun(names[0], late)
		for range 2 { // while it gathers, and then as the smaller side
			p.RunFor(5 * time.Second)
			if ahead.ConfirmedWorld().Run.Clock < 10*fixed.Minute || ahead.Status().Party != Split || !behind.Status().Hosting {
				t.Fatalf("%s is at %v\n%s", ahead.name, ahead.ConfirmedWorld().Run.Clock, p)
			}
			ahead.SendCommand(0, world.Command{Kind: world.GoOn})
		}
	}
}
