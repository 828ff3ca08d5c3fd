package session

import (
	"fmt"
	"testing"
	"time"
)

// These offline durations fall just below and just above each timeout.
var addressGaps = []time.Duration{0, 3 * time.Second, 3900 * time.Millisecond, 5 * time.Second, 12 * time.Second, 40 * time.Second}

func TestSessionRecoversFromAddressChangeWithinFiveSeconds(t *testing.T) {
	names := []string{"Ann", "Bob", "Cat"}
	for seed, gap := range addressGaps {
		for players := 2; players <= 3; players++ {
			for mover := range 2 {
				t.Run(fmt.Sprint(gap, players, names[mover]), func(t *testing.T) {
					p := newParty(t, uint64(seed), homeNetwork)
					all := p.fillLobby(names[:players]...)
					if (seed+mover)%2 == 0 && gap < 10*time.Second {
						p.startRun()
					}
					p.expectReunion(all[mover], gap)
				})
			}
		}
	}
}

func (p *party) expectReunion(mover *machine, gap time.Duration) {
	mover.node.ChangeAddress(gap)
	p.RunFor(gap + time.Second)
	if p.isUnited() {
		p.t.Fatal("the change disconnected nobody")
	}
	p.runUntil(4*time.Second, "all are together", p.isUnited)
	p.RunFor(3 * time.Second)
	for _, m := range p.machines {
		for _, other := range p.machines {
			if m != other && p.Now()-m.mesh.getOrAdd(other.key).heardAt > 2*heartbeatInterval {
				p.t.Errorf("%s has no live link to %s, for a change of host", m.name, other.name)
			}
		}
	}
}
