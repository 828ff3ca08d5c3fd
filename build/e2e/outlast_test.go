//go:build e2e

package e2e

import (
	"testing"
	"time"
)

// Only the first host names a TURN server, and no two homes can meet without it.
func TestTheCodeAndTheTURNServerOutlastTheirHost(t *testing.T) {
	t.Parallel()
	codeOutlastsHost(inLabOf(t, "symmetric").withHostsTURN(labTURN))
}

func BenchmarkCodeOutlastsHost(b *testing.B) {
	b.Run("cone", func(b *testing.B) {
		measure(b, func(tb testing.TB) time.Duration { return codeOutlastsHost(inLab(tb)) })
	})
	b.Run("symmetric-turn", func(b *testing.B) {
		measure(b, func(tb testing.TB) time.Duration {
			return codeOutlastsHost(inLabOf(tb, "symmetric").withHostsTURN(labTURN))
		})
	})
}

// codeOutlastsHost is how long a newcomer takes to be seated, after the host's cable has been cut.
func codeOutlastsHost(p *party) time.Duration {
	all := p.play(3)
	loseHost(all, func() { p.lab.do("cut", labMachines[0]) })
	newcomer := p.join(nextDoor)
	seated := newcomer.awaitSeat()
	if seated.Host != all[1].name || !seated.has(all[2].name) {
		p.tb.Errorf("the newcomer came to %+v", seated)
	}
	return seated.At.Sub(newcomer.started)
}

func TestARunChangesHostWithNoBroker(t *testing.T) {
	t.Parallel()
	p := inLab(t)
	all := p.play(3)
	p.lab.do("cut", "pub")
	loseHost(all, all[0].kill)
}
