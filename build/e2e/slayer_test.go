//go:build e2e

package e2e

import (
	"testing"
	"time"
)

// startTeamSlayer starts a match of eight. They join one by one, because all at once would overload a small
// machine, and the warm-up passes meanwhile.
func (p *party) startTeamSlayer() []*process {
	p.tb.Helper()
	p.statusInterval = "50ms"
	all := []*process{p.host("--mode", "team-slayer", "--start-with", "2", "--seed", "1")}
	for n := 1; n < len(names); n++ {
		all = append(all, p.join(n))
		all[n].awaitSeat()
	}
	all[0].await(all[0].started, "the match begins", inPhase("run"))
	return all
}

// It doesn't check who takes over: on a busy machine two may, and then merge.
func TestEightPlayTeamSlayerThroughTheDeathOfTheHost(t *testing.T) {
	all := newLANParty(t).startTeamSlayer()
	all[0].await(time.Now(), "somebody is hit", isAnyoneHurt)
	expectInSync(all[0].started, all...)

	all[0].kill()
	dead, others := all[0], all[1:]
	for _, p := range others {
		p.await(time.Now(), "the seven fight on, with the host's seat given up", func(l outputLine) bool {
			for _, other := range others {
				if !l.hasPlayer(other.name) {
					return false
				}
			}
			return l.Phase == "run" && l.Host != dead.name && !l.hasPlayer(dead.name)
		})
	}
	expectInSync(time.Now(), others...)
}

func isAnyoneHurt(l outputLine) bool {
	for _, p := range l.Players {
		if p.HP < p.MaxHP {
			return true
		}
	}
	return false
}

// BenchmarkBrawlTraffic measures one guest's total traffic in a match of eight with aimed weapons.
func BenchmarkBrawlTraffic(b *testing.B) {
	p := newLabParty(b)
	measureTraffic(b, p, p.startTeamSlayer())
}
