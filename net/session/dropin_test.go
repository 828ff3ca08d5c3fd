package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

func TestLateDropInDoesNotStallOtherGuests(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.StartAt, p.settings.Invulnerable = 19*fixed.Minute, true
	machines := p.fillLobbyAndStartRun("Ann", "Bob")
	p.RunFor(10 * time.Second)

	newcomer, watched := p.join("Cat"), machines[1]
	var tick fixed.Ticks
	var tickAt time.Duration
	p.runUntil(3*time.Second, "the newcomer plays", func() bool {
		if latest := watched.ConfirmedWorld().Tick; latest != tick {
			tick, tickAt = latest, p.Now()
		} else if p.Now()-tickAt > 200*time.Millisecond {
			t.Fatal("a guest stalled")
		}
		return p.isUnited()
	})
	h, host := newcomer.hero(), &newcomer.ConfirmedWorld().Heroes[0]
	if !h.Alive() || h.ImmuneTimer < 2*fixed.Second || !h.Pos.IsWithin(host.Pos, 150*fixed.One) || h.Level < host.Level-4 {
		t.Errorf("arrived as %+v", *h)
	}
}

func TestALatecomerWatchesAndPlaysTheNextRun(t *testing.T) {
	p := newParty(t, 2, homeNetwork)
	p.endRunsAfter("8")
	p.settings.DropIn = world.DropInNever
	p.fillLobbyAndStartRun("Ann")
	late := p.join("Bob")
	if p.runUntil(3*time.Second, "they are seated", p.isUnited); late.hero().State != world.NoHero {
		t.Error("the latecomer has a hero")
	}
	p.runUntil(10*time.Second, "the run is over", func() bool { return !late.ConfirmedWorld().InRun() })
	if p.startRun(); !late.hero().Alive() {
		t.Error("the latecomer is left out of the next run")
	}
}

func TestAnIdleGuestIsRemovedAndAnIdleHostGoesOnHosting(t *testing.T) {
	p := newParty(t, 3, goodNetwork)
	p.settings.Invulnerable = true
	machines := p.fillLobbyAndStartRun("Bob", "Eve", "Hal")
	for _, m := range machines[:2] {
		m.inputOverride = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	}
	p.RunFor(62 * time.Second)
	if machines[1].Status().EndReason != Idled || !machines[0].Status().Hosting || !machines[0].hero().Away || !machines[2].hero().Alive() {
		t.Errorf("%s", p)
	}
}
