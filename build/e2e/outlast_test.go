//go:build e2e

package e2e

import (
	"testing"
	"time"
)

// Only the first host has a TURN server configured, and no two homes can connect without it.
func TestTheCodeAndTheTURNServerOutlastTheirHost(t *testing.T) {
	t.Parallel()
	measureJoinAfterHostLoss(newLabPartyOfKind(t, "symmetric").withHostsTURN(labTURN))
}

func BenchmarkCodeOutlastsHost(b *testing.B) {
	b.Run("cone", func(b *testing.B) {
		measureScenario(b, func(tb testing.TB) time.Duration { return measureJoinAfterHostLoss(newLabParty(tb)) })
	})
	b.Run("symmetric-turn", func(b *testing.B) {
		measureScenario(b, func(tb testing.TB) time.Duration {
			return measureJoinAfterHostLoss(newLabPartyOfKind(tb, "symmetric").withHostsTURN(labTURN))
		})
	})
}

// measureJoinAfterHostLoss returns how long a newcomer takes to be seated, after the host's cable has been cut.
func measureJoinAfterHostLoss(p *party) time.Duration {
	all := p.startRun(3)
	measureHostLoss(all, func() { p.lab.run("cut", labMachines[0]) })
	newcomer := p.join(sameLANPlayer)
	seated := newcomer.awaitSeat()
	if seated.Host != all[1].name || !seated.hasPlayer(all[2].name) {
		p.tb.Errorf("the newcomer's status is %+v", seated)
	}
	return seated.At.Sub(newcomer.started)
}

func TestARunChangesHostWithNoBroker(t *testing.T) {
	t.Parallel()
	p := newLabParty(t)
	all := p.startRun(3)
	p.lab.run("cut", "pub")
	measureHostLoss(all, all[0].kill)
}
