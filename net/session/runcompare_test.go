package session

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// startRunWithOneSurvivor begins a run with no enemies and a wait of 20 s, in which all but the survivor are dead.
func startRunWithOneSurvivor(t *testing.T, dedicated bool, survivor string, names ...string) (*party, *machine) {
	t.Helper()
	p := newParty(t, 1, homeNetwork)
	rules, err := data.Load([]data.File{
		{Name: "modes/survival.toml", Text: "spawning = 'none'"},
		{Name: "multiplayer/presence.toml", Text: "link_wait = 20\nafk_removal = 600"},
	})
	if err != nil {
		t.Fatal(err)
	}
	if p.rules = rules; dedicated {
		p.serve()
	}
	p.fillLobbyAndStartRun(names...)
	for _, name := range names {
		if name != survivor {
			p.editWorlds(p.machines, func(w *world.World) { w.Heroes[p.machineNamed(name).status.Seats[0]].State = world.Dead })
		}
	}
	return p, p.machineNamed(survivor)
}

func (p *party) machineNamed(name string) *machine {
	return p.machines[slices.IndexFunc(p.machines, func(m *machine) bool { return m.name == name })]
}

// editWorlds changes the worlds of a host and its guests alike, between two checksums.
func (p *party) editWorlds(side []*machine, change func(*world.World)) {
	p.runUntil(2*time.Second, "it is between checksums", func() bool { return side[0].ConfirmedWorld().Tick%checksumInterval == checksumInterval/2 })
	for _, m := range side {
		m.desyncs = []string{} // a resync fixes any difference due to the exact tick
		change(m.ConfirmedWorld())
	}
	p.RunFor(2 * time.Second)
}

func (p *party) machinesExcept(m *machine) []*machine {
	return slices.DeleteFunc(slices.Clone(p.machines), func(other *machine) bool { return other == m })
}

func (p *party) expectRun(stamp uint64, living *machine) {
	p.t.Helper()
	p.runUntil(25*time.Second, "all play the run together", func() bool {
		return p.isUnited() && !slices.ContainsFunc(p.machines, func(m *machine) bool {
			w := m.ConfirmedWorld()
			return !w.InRun() || w.Run.Stamp != stamp || w.IsPaused() || w.LivingSeats() != living.status.Seats[0].AsSet() || len(w.Results) > 0
		})
	})
}

func TestRunSurvivesAnyOneLostLink(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Cat", "Ann", "Bob"}, {"Ann", "Dan", "Cat", "Bob"}} {
		for variant := range 16 {
			survivor, lost, freezes, dedicated := names[variant&1], names[variant>>1&1], variant&4 != 0, variant&8 != 0
			if dedicated && len(names) > 2 {
				continue
			}
			t.Run(fmt.Sprintf("%v/%s stands/%s lost/frozen %t/server %t", names, survivor, lost, freezes, dedicated), func(t *testing.T) {
				p, living := startRunWithOneSurvivor(t, dedicated, survivor, names...)
				p.expectRunSurvivesLostLink(living, p.machineNamed(lost), freezes)
			})
		}
	}
}

// expectRunSurvivesLostLink disconnects a machine for 7 s. Every side without the living player must wait.
func (p *party) expectRunSurvivesLostLink(living, gone *machine, freezes bool) {
	stamp := living.ConfirmedWorld().Run.Stamp
	if gone.setFrozen(freezes); !freezes {
		p.Isolate(gone.key)
	}
	p.RunFor(7 * time.Second)
	for _, m := range p.machines {
		apart := (m == gone) != (living == gone)
		if w := m.ConfirmedWorld(); !m.frozen && (!w.InRun() || (w.WaitingFor != 0) != apart) {
			p.t.Fatalf("%s has outcome %d, and waits for %b", m.name, w.Run.Outcome, w.WaitingFor)
		}
	}
	reached := living.ConfirmedWorld().Run.Clock
	gone.setFrozen(false)
	p.Heal()
	p.expectRun(stamp, living)
	if clock := living.ConfirmedWorld().Run.Clock; clock < reached-fixed.Second/4 {
		p.t.Errorf("the survivor was set back from %v to %v", reached, clock)
	}
}

func TestAWipedSideJoinsTheLiveRunWhateverItsSize(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat", "Dan"}, {"Dan", "Cat", "Bob", "Ann"}} {
		for variant := range 4 {
			p, living := startRunWithOneSurvivor(t, false, names[variant&1], names...)
			stamp, dead := living.ConfirmedWorld().Run.Stamp, p.machinesExcept(living)[0]
			if living.setFrozen(variant&2 != 0); !living.frozen {
				p.Isolate(living.key)
			}
			p.runUntil(25*time.Second, "the wait runs out", func() bool { return dead.ConfirmedWorld().Run.Outcome == world.Wiped })
			p.RunFor(2 * time.Second)
			living.setFrozen(false)
			p.Heal()
			p.expectRun(stamp, living)
		}
	}
}

func TestLoneMachinesNewRunYieldsToTheLiveRun(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}} {
		p, living := startRunWithOneSurvivor(t, false, names[1], names...)
		stamp, dead := living.ConfirmedWorld().Run.Stamp, p.machines[0]
		p.Isolate(dead.key)
		p.RunFor(6 * time.Second)
		dead.SendCommand(0, world.Command{Kind: world.EndWait})
		dead.SendCommand(0, world.Command{Kind: world.StartRun})
		p.runUntil(time.Second, "the next run begins", func() bool { return dead.ConfirmedWorld().RunCount == 2 })
		p.Heal()
		p.expectRun(stamp, living)
	}
}

func TestCutOffPlayerMayFinishARunThatThePartyHasEnded(t *testing.T) {
	for name, moveOn := range map[string]func(p *party, leader, other *machine){
		"the leader ended the wait":  func(_ *party, leader, _ *machine) { leader.SendCommand(0, world.Command{Kind: world.EndWait}) },
		"the leader ended the match": func(_ *party, leader, _ *machine) { leader.SendCommand(0, world.Command{Kind: world.EndMatch}) },
		"the next run has begun": func(p *party, leader, other *machine) {
			p.RunFor(20 * time.Second)
			other.SendCommand(0, world.Command{Kind: world.SetReady, Value: 1})
			p.RunFor(time.Second)
			leader.SendCommand(0, world.Command{Kind: world.StartRun})
		},
		"it was cleared": func(p *party, leader, other *machine) {
			p.editWorlds([]*machine{leader, other}, func(w *world.World) {
				w.Run.Outcome, w.WaitingFor = world.Cleared, 0
				w.RecordResult()
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, living := startRunWithOneSurvivor(t, false, "Cat", "Ann", "Bob", "Cat")
			stamp, leader := living.ConfirmedWorld().Run.Stamp, p.machines[0]
			p.Isolate(living.key)
			p.RunFor(6 * time.Second)
			moveOn(p, leader, p.machines[1])
			p.RunFor(time.Second)
			p.Heal()
			p.runUntil(20*time.Second, "the player is told", func() bool { return living.Status().OthersFinished })
			p.RunFor(5 * time.Second)
			if w := living.ConfirmedWorld(); !w.InRun() || w.Run.Stamp != stamp || len(leader.ConfirmedWorld().Results) != 1 {
				t.Fatalf("a side lost its world\n%s", p)
			}
			living.hero().HP = 0
			p.runUntil(5*time.Second, "they meet once the run is over", p.isUnited)
		})
	}
}

func TestDeadPlayerCannotUndoAWipeByDisconnecting(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}} {
		p, living := startRunWithOneSurvivor(t, false, names[1], names...)
		p.Isolate(p.machines[0].key)
		p.RunFor(7 * time.Second)
		living.hero().HP = 0
		p.RunFor(time.Second)
		p.Heal()
		p.runUntil(10*time.Second, "they meet", p.isUnited)
		if outcome := living.ConfirmedWorld().Run.Outcome; outcome != world.Wiped {
			t.Errorf("%v: the outcome is %d", names, outcome)
		}
	}
}

func TestASmallerSideCannotBringBackThoseWhoDiedWithoutIt(t *testing.T) {
	p, living := startRunWithOneSurvivor(t, false, "Cat", "Ann", "Bob", "Cat")
	stamp := living.ConfirmedWorld().Run.Stamp
	p.editWorlds(p.machines, func(w *world.World) { w.Heroes[0].State = world.Alive })
	p.Isolate(living.key)
	p.RunFor(6 * time.Second)
	p.editWorlds(p.machinesExcept(living), func(w *world.World) { w.Heroes[0].State = world.Dead })
	p.RunFor(5 * time.Second)
	p.Heal()
	p.expectRun(stamp, living)
}

func TestASurvivorWhoQuitsIsNotWaitedFor(t *testing.T) {
	for _, c := range []struct {
		survivor string
		silent   time.Duration
	}{{"Ann", 0}, {"Bob", 0}, {"Bob", time.Second}, {"Bob", guestDropTimeout + 300*time.Millisecond}} {
		p, living := startRunWithOneSurvivor(t, false, c.survivor, "Ann", "Bob", "Cat")
		living.frozen = true // its links stay up
		p.RunFor(c.silent)
		p.quit(living)
		p.runUntil(2*time.Second, "the run is over", func() bool { return p.machineNamed("Cat").ConfirmedWorld().Run.Outcome == world.Wiped })
	}
}

func TestAGuestWhoKeepsFreezingDoesNotShieldTheHost(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Bob", "Ann")
	var immune time.Duration
	for tick := range fixed.Minute {
		machines[1].setFrozen(tick%(4*fixed.Second) < 9*fixed.Second/10)
		if p.RunFor(tickDuration); machines[0].hero().ImmuneTimer > 0 {
			immune += tickDuration
		}
	}
	if immune == 0 || immune > 5*time.Second {
		t.Errorf("the host was immune for %v", immune)
	}
}

func TestTheRunWaitsForASurvivorWhoIsTooSlowToStay(t *testing.T) {
	p, survivor := startRunWithOneSurvivor(t, false, "Bob", "Ann", "Bob")
	survivor.stepCost = 40 * time.Millisecond
	p.runUntil(30*time.Second, "the survivor gives up", survivor.Ended)
	p.RunFor(guestDropTimeout + time.Second)
	if w := p.machines[0].ConfirmedWorld(); survivor.Status().EndReason != TooSlow || !w.InRun() || w.WaitingFor == 0 {
		t.Errorf("outcome %d, waiting for %b\n%s", w.Run.Outcome, w.WaitingFor, p)
	}
}

func TestNewcomerTakesADisconnectedPlayersSeatLast(t *testing.T) {
	p, lost := startRunWithOneSurvivor(t, false, "Bob", "Ann", "Bob", "Cat", "Dan")
	p.editWorlds(p.machines, func(w *world.World) { w.Heroes[0].State = world.Alive })
	p.quit(p.machineNamed("Dan"))
	lost.setFrozen(true)
	p.RunFor(guestDropTimeout + time.Second)
	newcomer := p.join("Eve")
	if p.runUntil(5*time.Second, "the newcomer is seated", newcomer.holdsSeats); newcomer.status.Seats[0] != 3 {
		t.Errorf("%s", p)
	}
}
