//go:build e2e

package e2e

import (
	"testing"
	"time"
)

// BenchmarkHorde compares Horde at its enemy cap with Survival: how long the fourth player takes to drop in,
// and then a guest's total traffic. A resync fails it.
func BenchmarkHorde(b *testing.B) {
	for _, mode := range []string{"survival", "horde"} {
		b.Run(mode, func(b *testing.B) {
			p := newLabParty(b)
			all := p.startRun(3, "--mode", mode, "--at", "17:00")
			playFor(15*time.Second, all...) // for the horde to close in
			newcomer := p.join(3)
			arrival := newcomer.awaitControl()
			all = append(all, newcomer)
			playFor(3*time.Second, all...)

			measureTraffic(b, p, all)
			expectInSync(all[0].started, all...)
			b.ReportMetric(arrival.At.Sub(newcomer.started).Seconds(), "drop-in-s")
			b.ReportMetric(float64(all[0].status().Enemies), "enemies")
			b.ReportMetric(100*float64(newcomer.status().LateInputs)/float64(newcomer.status().Inputs), "late-%")
		})
	}
}
