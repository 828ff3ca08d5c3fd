//go:build e2e

package e2e

import (
	"slices"
	"testing"
	"time"
)

// measureScenario reports the median and the worst of a scenario's results. Set the count with -benchtime 5x.
func measureScenario(b *testing.B, scenario func(testing.TB) time.Duration) {
	var results []time.Duration
	for b.Loop() {
		round := &benchRound{TB: b}
		func() {
			defer round.runCleanups()
			results = append(results, scenario(round))
		}()
	}
	slices.Sort(results)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(results[len(results)/2].Seconds(), "median-s")
	b.ReportMetric(results[len(results)-1].Seconds(), "worst-s")
}

// benchRound cleans up after itself, so that its processes do not slow the next round's.
type benchRound struct {
	testing.TB
	cleanups []func()
}

func (r *benchRound) Cleanup(cleanup func()) { r.cleanups = append(r.cleanups, cleanup) }

func (r *benchRound) runCleanups() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}
