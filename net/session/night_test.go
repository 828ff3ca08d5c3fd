package session

import (
	"slices"
	"testing"
	"time"

	"altair/game/history"
	"altair/game/world"
)

// finishRun starts a run from any phase, and waits until every machine has this many results.
func (p *party) finishRun(number int) {
	p.t.Helper()
	for _, m := range p.machines {
		m.SendCommand(0, world.Command{Kind: world.LeaveResults})
	}
	p.RunFor(time.Second)
	p.startRun()
	p.runUntil(20*time.Second, "the run is over", func() bool {
		return !slices.ContainsFunc(p.machines, func(m *machine) bool { return len(m.ConfirmedWorld().Results) < number })
	})
}

func (m *machine) night() history.Night {
	var sessionLog history.SessionLog
	sessionLog.CopyFrom(m.Status().Session, m.ConfirmedWorld(), m.ConfirmedWorld().Seats[m.status.Seats[0]].Key, 0)
	return sessionLog.CurrentNight()
}

func TestNightHistorySurvivesMigrationAndReachesALateJoiner(t *testing.T) {
	p := newParty(t, 1, homeNetwork)
	p.endRunsAfter("3")
	machines := p.fillLobby("ann", "bob", "cat")
	p.finishRun(1)
	first := machines[0].night().Runs[0]

	p.kill(machines[0])
	p.runUntil(15*time.Second, "there is a new host", p.isUnited)
	late := p.join("dan")
	p.runUntil(15*time.Second, "dan is seated", p.isUnited)
	p.finishRun(2)

	for _, m := range p.machines {
		n := m.night()
		if !slices.Equal(m.ConfirmedWorld().Results, late.ConfirmedWorld().Results) {
			t.Error("two machines remember different results")
		}
		if len(n.Runs) != 2 || n.Runs[0].ID != first.ID || n.Runs[1].ID == first.ID || len(n.Totals()) != 4 {
			t.Errorf("a machine has %+v, want ann's run and then another, among four players", n)
		}
		if missed := n.Runs[0].LocalPlayer() == nil; missed != (m == late) || n.Runs[1].LocalPlayer() == nil {
			t.Errorf("a machine has the wrong runs for its own: %+v", n)
		}
	}
}
