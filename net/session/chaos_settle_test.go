package session

import (
	"slices"
	"time"

	"altair/game/world"
)

// clearEnded takes out the newcomers who found nobody, and those whom a leader has shut out. Nobody
// else may be turned away.
func (e *evening) clearEnded() {
	for _, m := range slices.Clone(e.machines) {
		if status := m.Status(); status.Stage == Ended {
			switch why := status.Ending; {
			case (why == Kicked || why == Banned) && e.expelled[m.name]:
				e.met[showedOut]++
			case e.leftUnderStrain(m):
			case why == Locked && e.locked: // a newcomer, or one whose seat a new run has freed
			case status.Seats != nil || why != NotFound && why != NoRoute:
				e.t.Fatalf("%s ended with %d\n%s", m.name, status.Ending, e.party)
			}
			e.kill(m)
		}
	}
	if len(e.machines) == 0 {
		e.t.Skip("the last player was sent away, so there is no party left to check")
	}
}

// atPeace reports whether all are united and know it, under the server if that runs.
func (e *evening) atPeace() bool {
	return e.united() && !slices.ContainsFunc(e.machines, func(m *machine) bool {
		return m.Status().Party == Split || m.server != nil && !m.Status().Hosting
	})
}

func (e *evening) settle() {
	e.note("all is well again\n%s", e.party)
	e.Heal()
	for _, m := range e.machines {
		m.freeze(false)
	}
	var since time.Duration
	makeUps := metronome{next: e.Now() + 10*time.Second}
	e.until(100*time.Second, "the party has stayed united", func() bool {
		if makeUps.due(e.Now(), 10*time.Second) {
			e.makeUp()
		}
		if e.clearEnded(); !e.atPeace() || since == 0 {
			since = e.Now()
		}
		return e.Now()-since > guestDropped+time.Second
	})

	host := e.hosts()[0]
	players := slices.DeleteFunc(slices.Clone(e.machines), func(m *machine) bool { return m.server != nil })
	people := 0
	for _, m := range players {
		people += e.checkCouch(m, host.Confirmed())
	}
	if seated := host.Confirmed().Occupied().Count(); people > 0 && int(seated) != people {
		e.t.Errorf("%d seats for %d players\n%s", seated, people, e.party)
	}
	for _, m := range players {
		if host.asHost().expels(m.key) {
			e.t.Errorf("%s plays on, though expelled\n%s", m.name, e.party)
		}
		checked := m.Confirmed().Tick / checkEvery * checkEvery
		if m.record.entry(checked).Checksum != host.record.entry(checked).Checksum || m.Status().Resyncs != 0 {
			e.t.Errorf("%s differs at tick %d, after %d resyncs", m.name, checked, m.Status().Resyncs)
		}
		if own := host.Confirmed().SeatsWhere(func(s *world.Seat) bool { return s.Presence != world.Vacant && s.Key == m.key }); own.Count() != 1 {
			e.t.Errorf("%s has %d seats", m.name, own.Count())
		}
	}
}
