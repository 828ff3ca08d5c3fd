//go:build e2e

package e2e

import (
	"testing"
	"time"
)

// BenchmarkEightSurviveTheHost plays the last minute of Survival with eight processes, and kills the host in the middle. A resync
// fails it, as does a guest's traffic over its limit, under the first host or the second. Run it with -benchtime 1x.
func BenchmarkEightSurviveTheHost(b *testing.B) {
	const limit, span = 10, 12 * time.Second // KB/s
	for b.Loop() {
		p := newLabParty(b)
		p.statusInterval = "50ms"
		all := p.startRun(len(names), "--max-players", "8", "--at", "19:00")
		playFor(5*time.Second, all...) // for the horde to close in
		b.ReportMetric(float64(all[0].status().Enemies), "enemies")

		// The third player has a lab machine to themselves, and is a guest throughout.
		down, up := trafficDuring(p, labMachines[2], func() { playFor(span, all...) })
		expectInSync(all[0].started, all...)
		stall := measureHostLoss(all, all[0].kill)
		downAfter, upAfter := trafficDuring(p, labMachines[2], func() { playFor(span, all[1:]...) })
		expectInSync(all[1].started, all[1:]...)

		var late float64
		for _, guest := range all[2:] {
			status := guest.status()
			late = max(late, float64(status.LateInputs)/float64(max(status.Inputs, 1)))
			if status.Phase != "run" || !all[1].status().hasPlayer(guest.name) {
				b.Errorf("%s is no longer in the run", guest.name)
			}
		}
		if down, up = max(down, downAfter), max(up, upAfter); max(down, up) > limit {
			b.Errorf("a guest's traffic is %.1f KB/s down and %.1f up", down, up)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(down, "down-KB/s")
		b.ReportMetric(up, "up-KB/s")
		b.ReportMetric(stall.Seconds(), "stall-s")
		b.ReportMetric(100*late, "late-%")
		for _, process := range all[1:] {
			process.kill()
		}
	}
}
