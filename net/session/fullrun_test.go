//go:build long

package session

import (
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
)

// Each guest rolls back after every misprediction, so a whole run is also a long sync test. The runs take some
// minutes: go test -tags long -run WholeRuns ./net/session
func TestWholeRunsOfEveryClassStayInSync(t *testing.T) {
	for group := range len(data.BuiltIn().Classes) / 4 {
		p := newParty(t, uint64(group), homeNetwork)
		p.settings.Invulnerable = true
		machines := p.fillLobby("Ann", "Bob", "Cat", "Dan")
		for i, m := range machines {
			m.SendCommand(0, world.Command{Kind: world.SetClass, Value: uint8(4*group + i)})
		}
		p.startRun()
		w := machines[0].ConfirmedWorld()
		p.runUntil(24*time.Minute, "the run is over", func() bool { return !w.InRun() })
		p.RunFor(2 * time.Second)

		t.Logf("outcome %d at %v, after %d checks", w.Run.Outcome, w.Run.Clock, len(p.checksums))
		for i, m := range machines {
			if h := m.hero(); h.Class != data.ClassID(4*group+i) || !m.ConfirmedWorld().Run.ClearEarned || m.Status().Resyncs != 0 {
				t.Errorf("%s played class %d with %d resyncs\n%s", m.name, h.Class, m.Status().Resyncs, p)
			}
		}
	}
}
