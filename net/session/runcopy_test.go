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

// newLastStand begins a run with no enemies and a wait of 20 s, in which all but the survivor are dead.
func newLastStand(t *testing.T, dedicated bool, survivor string, names ...string) (*party, *machine) {
	t.Helper()
	p := newParty(t, 1, homeWeather)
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
	p.play(names...)
	for _, name := range names {
		if name != survivor {
			p.alter(p.machines, func(w *world.World) { w.Heroes[p.named(name).status.Seats[0]].State = world.Dead })
		}
	}
	return p, p.named(survivor)
}

func (p *party) named(name string) *machine {
	return p.machines[slices.IndexFunc(p.machines, func(m *machine) bool { return m.name == name })]
}

// alter changes the worlds of a host and its guests alike, between two checksums.
func (p *party) alter(side []*machine, change func(*world.World)) {
	p.until(2*time.Second, "it is between checksums", func() bool { return side[0].Confirmed().Tick%checkEvery == checkEvery/2 })
	for _, m := range side {
		m.desyncs = []string{} // whatever hangs on the exact tick is mended
		change(m.Confirmed())
	}
	p.Run(2 * time.Second)
}

func (p *party) except(m *machine) []*machine {
	return slices.DeleteFunc(slices.Clone(p.machines), func(other *machine) bool { return other == m })
}

func (p *party) expectRun(stamp uint64, living *machine) {
	p.t.Helper()
	p.until(25*time.Second, "all play the run together", func() bool {
		return p.united() && !slices.ContainsFunc(p.machines, func(m *machine) bool {
			w := m.Confirmed()
			return !w.InRun() || w.Run.Stamp != stamp || w.Stopped() || w.Living() != living.status.Seats[0].Only() || len(w.Night) > 0
		})
	})
}

func TestARunOutlastsAnyOneLostLink(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Cat", "Ann", "Bob"}, {"Ann", "Dan", "Cat", "Bob"}} {
		for variant := range 16 {
			survivor, lost, freezes, dedicated := names[variant&1], names[variant>>1&1], variant&4 != 0, variant&8 != 0
			if dedicated && len(names) > 2 {
				continue
			}
			t.Run(fmt.Sprintf("%v/%s stands/%s lost/frozen %t/server %t", names, survivor, lost, freezes, dedicated), func(t *testing.T) {
				p, living := newLastStand(t, dedicated, survivor, names...)
				p.outlastLostLink(living, p.named(lost), freezes)
			})
		}
	}
}

// outlastLostLink takes a machine away for 7 s. Whoever is parted from the living player must wait.
func (p *party) outlastLostLink(living, gone *machine, freezes bool) {
	stamp := living.Confirmed().Run.Stamp
	if gone.freeze(freezes); !freezes {
		p.Isolate(gone.key)
	}
	p.Run(7 * time.Second)
	for _, m := range p.machines {
		apart := (m == gone) != (living == gone)
		if w := m.Confirmed(); !m.frozen && (!w.InRun() || (w.Awaited != 0) != apart) {
			p.t.Fatalf("%s has outcome %d, and awaits %b", m.name, w.Run.Outcome, w.Awaited)
		}
	}
	reached := living.Confirmed().Run.Clock
	gone.freeze(false)
	p.Heal()
	p.expectRun(stamp, living)
	if clock := living.Confirmed().Run.Clock; clock < reached-fixed.Second/4 {
		p.t.Errorf("the survivor was set back from %v to %v", reached, clock)
	}
}

func TestAWipedSideJoinsTheLiveRunWhateverItsSize(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob", "Cat", "Dan"}, {"Dan", "Cat", "Bob", "Ann"}} {
		for variant := range 4 {
			p, living := newLastStand(t, false, names[variant&1], names...)
			stamp, dead := living.Confirmed().Run.Stamp, p.except(living)[0]
			if living.freeze(variant&2 != 0); !living.frozen {
				p.Isolate(living.key)
			}
			p.until(25*time.Second, "the wait runs out", func() bool { return dead.Confirmed().Run.Outcome == world.Wiped })
			p.Run(2 * time.Second)
			living.freeze(false)
			p.Heal()
			p.expectRun(stamp, living)
		}
	}
}

func TestALoneMachinesNextRunGivesWayToTheLiveOne(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}} {
		p, living := newLastStand(t, false, names[1], names...)
		stamp, dead := living.Confirmed().Run.Stamp, p.machines[0]
		p.Isolate(dead.key)
		p.Run(6 * time.Second)
		dead.Do(0, world.Command{Kind: world.EndWait})
		dead.Do(0, world.Command{Kind: world.StartRun})
		p.until(time.Second, "the next run begins", func() bool { return dead.Confirmed().Runs == 2 })
		p.Heal()
		p.expectRun(stamp, living)
	}
}

func TestACutOffPlayerMayFinishARunThatThePartyHasPutBehindIt(t *testing.T) {
	for name, moveOn := range map[string]func(p *party, leader, other *machine){
		"the leader ended the wait": func(_ *party, leader, _ *machine) { leader.Do(0, world.Command{Kind: world.EndWait}) },
		"the next run has begun": func(p *party, leader, other *machine) {
			p.Run(20 * time.Second)
			other.Do(0, world.Command{Kind: world.SetReady, Value: 1})
			p.Run(time.Second)
			leader.Do(0, world.Command{Kind: world.StartRun})
		},
		"it was cleared": func(p *party, leader, other *machine) {
			p.alter([]*machine{leader, other}, func(w *world.World) {
				w.Run.Outcome, w.Awaited = world.Cleared, 0
				w.RememberMatch()
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, living := newLastStand(t, false, "Cat", "Ann", "Bob", "Cat")
			stamp, leader := living.Confirmed().Run.Stamp, p.machines[0]
			p.Isolate(living.key)
			p.Run(6 * time.Second)
			moveOn(p, leader, p.machines[1])
			p.Run(time.Second)
			p.Heal()
			p.until(20*time.Second, "the player is told", func() bool { return living.Status().OthersFinished })
			p.Run(5 * time.Second)
			if w := living.Confirmed(); !w.InRun() || w.Run.Stamp != stamp || len(leader.Confirmed().Night) != 1 {
				t.Fatalf("a side lost its world\n%s", p)
			}
			living.hero().HP = 0
			p.until(5*time.Second, "they meet once the run is over", p.united)
		})
	}
}

func TestADeadPlayersPulledCableIsNoSavedGame(t *testing.T) {
	for _, names := range [][]string{{"Ann", "Bob"}, {"Bob", "Ann"}} {
		p, living := newLastStand(t, false, names[1], names...)
		p.Isolate(p.machines[0].key)
		p.Run(7 * time.Second)
		living.hero().HP = 0
		p.Run(time.Second)
		p.Heal()
		p.until(10*time.Second, "they meet", p.united)
		if outcome := living.Confirmed().Run.Outcome; outcome != world.Wiped {
			t.Errorf("%v: the outcome is %d", names, outcome)
		}
	}
}

func TestASmallerSideCannotBringBackThoseWhoDiedWithoutIt(t *testing.T) {
	p, living := newLastStand(t, false, "Cat", "Ann", "Bob", "Cat")
	stamp := living.Confirmed().Run.Stamp
	p.alter(p.machines, func(w *world.World) { w.Heroes[0].State = world.Alive })
	p.Isolate(living.key)
	p.Run(6 * time.Second)
	p.alter(p.except(living), func(w *world.World) { w.Heroes[0].State = world.Dead })
	p.Run(5 * time.Second)
	p.Heal()
	p.expectRun(stamp, living)
}

func TestASurvivorWhoQuitsIsNotWaitedFor(t *testing.T) {
	for _, c := range []struct {
		survivor string
		silent   time.Duration
	}{{"Ann", 0}, {"Bob", 0}, {"Bob", time.Second}, {"Bob", guestDropped + 300*time.Millisecond}} {
		p, living := newLastStand(t, false, c.survivor, "Ann", "Bob", "Cat")
		living.frozen = true // its links stay up
		p.Run(c.silent)
		p.quit(living)
		p.until(2*time.Second, "the run is over", func() bool { return p.named("Cat").Confirmed().Run.Outcome == world.Wiped })
	}
}

func TestAGuestWhoKeepsFreezingDoesNotShieldTheHost(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.settings.Invulnerable = true
	machines := p.play("Bob", "Ann")
	var immune time.Duration
	for tick := range fixed.Minute {
		machines[1].freeze(tick%(4*fixed.Second) < 9*fixed.Second/10)
		if p.Run(tickTime); machines[0].hero().ImmuneFor > 0 {
			immune += tickTime
		}
	}
	if immune == 0 || immune > 5*time.Second {
		t.Errorf("the host was immune for %v", immune)
	}
}

func TestTheRunWaitsForASurvivorWhoIsTooSlowToStay(t *testing.T) {
	p, survivor := newLastStand(t, false, "Bob", "Ann", "Bob")
	survivor.stepCost = 40 * time.Millisecond
	p.until(30*time.Second, "the survivor gives up", survivor.Ended)
	p.Run(guestDropped + time.Second)
	if w := p.machines[0].Confirmed(); survivor.Status().Ending != TooSlow || !w.InRun() || w.Awaited == 0 {
		t.Errorf("outcome %d, awaited %b\n%s", w.Run.Outcome, w.Awaited, p)
	}
}

func TestANewcomerTakesTheSeatOfALostLinkLast(t *testing.T) {
	p, lost := newLastStand(t, false, "Bob", "Ann", "Bob", "Cat", "Dan")
	p.alter(p.machines, func(w *world.World) { w.Heroes[0].State = world.Alive })
	p.quit(p.named("Dan"))
	lost.freeze(true)
	p.Run(guestDropped + time.Second)
	newcomer := p.join("Eve")
	if p.until(5*time.Second, "the newcomer is seated", newcomer.holdsSeats); newcomer.status.Seats[0] != 3 {
		t.Errorf("%s", p)
	}
}
