package session

import (
	"slices"
	"time"

	"altair/game/world"
)

// removeEndedMachines removes newcomers that found no host, and machines that were expelled, locked out or too slow.
// Any other ending fails the test.
func (sc *chaosScenario) removeEndedMachines() {
	for _, m := range slices.Clone(sc.machines) {
		if status := m.Status(); status.State == Ended {
			switch reason := status.EndReason; {
			case (reason == Kicked || reason == Banned) && sc.expelled[m.name]:
				sc.coverage[playerExpelled]++
			case sc.leftBecauseSlow(m):
			case reason == Locked && sc.locked: // a newcomer, or a player whose seat was freed by a new run
			case status.Seats != nil || reason != NotFound && reason != NoRoute:
				sc.t.Fatalf("%s ended with %d\n%s", m.name, status.EndReason, sc.party)
			}
			sc.kill(m)
		}
	}
	if len(sc.machines) == 0 {
		sc.t.Skip("the last player was sent away, so there is no party left to check")
	}
}

// hasConverged reports whether all machines share one host and report no split. If a server is running, it must be that host.
func (sc *chaosScenario) hasConverged() bool {
	return sc.isUnited() && !slices.ContainsFunc(sc.machines, func(m *machine) bool {
		return m.Status().Party == Split || m.server != nil && !m.Status().Hosting
	})
}

func (sc *chaosScenario) healAndCheckConvergence() {
	sc.logf("the network has healed for good\n%s", sc.party)
	sc.Heal()
	for _, m := range sc.machines {
		m.setFrozen(false)
	}
	var since time.Duration
	reconcileTimer := intervalTimer{next: sc.Now() + 10*time.Second}
	sc.runUntil(100*time.Second, "the party has stayed united", func() bool {
		if reconcileTimer.fireIfDue(sc.Now(), 10*time.Second) {
			sc.reconcileSplitSides()
		}
		if sc.removeEndedMachines(); !sc.hasConverged() || since == 0 {
			since = sc.Now()
		}
		return sc.Now()-since > guestDropTimeout+time.Second
	})

	host := sc.hosts()[0]
	players := slices.DeleteFunc(slices.Clone(sc.machines), func(m *machine) bool { return m.server != nil })
	people := 0
	for _, m := range players {
		people += sc.checkCouch(m, host.ConfirmedWorld())
	}
	if seated := host.ConfirmedWorld().OccupiedSeats().Count(); people > 0 && int(seated) != people {
		sc.t.Errorf("%d seats for %d players\n%s", seated, people, sc.party)
	}
	for _, m := range players {
		if host.asHost().hasExpelled(m.key) {
			sc.t.Errorf("%s plays on, though expelled\n%s", m.name, sc.party)
		}
		checked := m.ConfirmedWorld().Tick / checksumInterval * checksumInterval
		if m.log.entryAt(checked).Checksum != host.log.entryAt(checked).Checksum || m.Status().Resyncs != 0 {
			sc.t.Errorf("%s differs at tick %d, after %d resyncs", m.name, checked, m.Status().Resyncs)
		}
		own := host.ConfirmedWorld().SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == m.key })
		if own.Count() != 1 {
			sc.t.Errorf("%s has %d seats", m.name, own.Count())
		}
	}
}
