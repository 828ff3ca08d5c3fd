package session

import (
	"testing"
	"time"

	"altair/game/world"
)

func TestAHandoverUndoesNoTickAndTheOldHostStays(t *testing.T) {
	for seed := range uint64(8) {
		p := newParty(t, seed, homeNetwork)
		p.Conditions.Loss = 0.02 * float64(seed)
		machines := p.fillLobby("Ann", "Bob", "Cat", "Dan")
		if seed%2 == 0 {
			p.startRun()
		}
		for _, pair := range [][2]int{{0, 2}, {2, 3}, {3, 0}} {
			old, successor := machines[pair[0]], machines[pair[1]]
			logs := []*frameLog{machines[0].log, machines[1].log, machines[2].log, machines[3].log}
			stall := p.measureStallAfter(func() { old.sendLeaderCommand(world.TransferHost, successor) })
			t.Log(stall)
			if p.RunFor(2 * time.Second); stall > 600*time.Millisecond || !p.isUnited() || !successor.Status().Hosting || !successor.isLeader() {
				t.Fatalf("seed %d: after a stall of %v\n%s", seed, stall, p)
			}
			for i, m := range machines {
				if m.log != logs[i] {
					t.Errorf("seed %d: %s loaded a snapshot", seed, m.name)
				}
			}
		}
	}
}

func TestOldHostResumesIfItsSuccessorHasDied(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	machines := p.fillLobbyAndStartRun("Ann", "Bob", "Cat")
	stall := p.measureStallAfter(func() {
		machines[0].sendLeaderCommand(world.TransferHost, machines[2])
		p.kill(machines[2])
	})
	if p.RunFor(time.Second); stall > 1500*time.Millisecond || !p.isUnited() || !machines[0].Status().Hosting {
		t.Errorf("after a stall of %v\n%s", stall, p)
	}
}
