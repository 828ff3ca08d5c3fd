package session

import (
	"testing"
	"time"

	"altair/data/fixed"
	"altair/game/world"
)

func TestDropInLateStuttersNobody(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	p.settings.StartAt, p.settings.Invulnerable = 19*fixed.Minute, true
	machines := p.play("Ann", "Bob")
	p.Run(10 * time.Second)

	newcomer, watched := p.join("Cat"), machines[1]
	var tick fixed.Ticks
	var tickAt time.Duration
	p.until(3*time.Second, "the newcomer plays", func() bool {
		if latest := watched.Confirmed().Tick; latest != tick {
			tick, tickAt = latest, p.Now()
		} else if p.Now()-tickAt > 200*time.Millisecond {
			t.Fatal("a guest stalled")
		}
		return p.united()
	})
	h, host := newcomer.hero(), &newcomer.Confirmed().Heroes[0]
	if !h.Alive() || h.ImmuneFor < 2*fixed.Second || !h.Pos.Near(host.Pos, 150*fixed.One) || h.Level < host.Level-4 {
		t.Errorf("arrived as %+v", *h)
	}
}

func TestALatecomerWatchesAndPlaysTheNextRun(t *testing.T) {
	p := newParty(t, 2, homeWeather)
	p.endRunsAfter("8")
	p.settings.DropIn = world.DropInNever
	p.play("Ann")
	late := p.join("Bob")
	if p.until(3*time.Second, "they are seated", p.united); late.hero().State != world.NoHero {
		t.Error("the latecomer has a hero")
	}
	p.until(10*time.Second, "the run is over", func() bool { return !late.Confirmed().InRun() })
	if p.startRun(); !late.hero().Alive() {
		t.Error("the latecomer is left out of the next run")
	}
}

func TestAnIdleGuestIsRemovedAndAnIdleHostGoesOnHosting(t *testing.T) {
	p := newParty(t, 3, fairWeather)
	p.settings.Invulnerable = true
	machines := p.play("Bob", "Eve", "Hal")
	for _, m := range machines[:2] {
		m.steer = func(world.SeatID, *world.World) world.Input { return world.Input{} }
	}
	p.Run(62 * time.Second)
	if machines[1].Status().Ending != Idled || !machines[0].Status().Hosting || !machines[0].hero().Away || !machines[2].hero().Alive() {
		t.Errorf("%s", p)
	}
}
