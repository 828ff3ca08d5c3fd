package session

import (
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
)

func TestEightMachinesPlayThroughTheDeathOfTheHost(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.settings.MaxPlayers = data.MaxSeats
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
	p.RunFor(2 * time.Second)
	if stall := p.measureStallAfter(func() { p.kill(machines[0]) }); stall > 1500*time.Millisecond || p.hosts()[0] != machines[1] {
		t.Errorf("stalled for %v\n%s", stall, p)
	}
	p.RunFor(6 * time.Second)
	back := p.join("Ann")
	p.runUntil(5*time.Second, "Ann is back", func() bool { return p.isUnited() && back.hero().Alive() })
	p.RunFor(2 * time.Second)
	for _, m := range p.machines {
		if w := m.ConfirmedWorld(); m.Status().Resyncs != 0 || w.LivingSeats() != world.AllSeats {
			t.Errorf("%s has had %d resyncs, and sees heroes %08b", m.name, m.Status().Resyncs, w.LivingSeats())
		}
	}
}
