package session

import (
	"testing"
	"time"

	"altair/game/world"
)

func TestAHandOverUndoesNoTickAndTheOldHostStays(t *testing.T) {
	for seed := range uint64(8) {
		p := newParty(t, seed, homeWeather)
		p.Weather.Loss = 0.02 * float64(seed)
		machines := p.gather("Ann", "Bob", "Cat", "Dan")
		if seed%2 == 0 {
			p.startRun()
		}
		for _, pair := range [][2]int{{0, 2}, {2, 3}, {3, 0}} {
			old, heir := machines[pair[0]], machines[pair[1]]
			records := []*record{machines[0].record, machines[1].record, machines[2].record, machines[3].record}
			stall := p.stallAfter(func() { old.rule(world.HandOver, heir) })
			t.Log(stall)
			if p.Run(2 * time.Second); stall > 600*time.Millisecond || !p.united() || !heir.Status().Hosting || !heir.leads() {
				t.Fatalf("seed %d: after a stall of %v\n%s", seed, stall, p)
			}
			for i, m := range machines {
				if m.record != records[i] {
					t.Errorf("seed %d: %s loaded a snapshot", seed, m.name)
				}
			}
		}
	}
}

func TestTheOldHostCarriesOnIfItsHeirHasDied(t *testing.T) {
	p := newParty(t, 1, homeWeather)
	machines := p.play("Ann", "Bob", "Cat")
	stall := p.stallAfter(func() {
		machines[0].rule(world.HandOver, machines[2])
		p.kill(machines[2])
	})
	if p.Run(time.Second); stall > 1500*time.Millisecond || !p.united() || !machines[0].Status().Hosting {
		t.Errorf("after a stall of %v\n%s", stall, p)
	}
}
