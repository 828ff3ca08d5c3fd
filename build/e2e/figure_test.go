//go:build e2e

package e2e

import (
	"slices"
	"testing"
	"time"
)

// measure reports the median and the worst of a scenario's figure. Say how often with -benchtime 5x.
func measure(b *testing.B, scenario func(testing.TB) time.Duration) {
	var figures []time.Duration
	for b.Loop() {
		round := &round{TB: b}
		func() {
			defer round.end()
			figures = append(figures, scenario(round))
		}()
	}
	slices.Sort(figures)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(figures[len(figures)/2].Seconds(), "median-s")
	b.ReportMetric(figures[len(figures)-1].Seconds(), "worst-s")
}

// round cleans up after itself, so that its processes do not slow the next round's.
type round struct {
	testing.TB
	cleanups []func()
}

func (r *round) Cleanup(cleanup func()) { r.cleanups = append(r.cleanups, cleanup) }

func (r *round) end() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}
