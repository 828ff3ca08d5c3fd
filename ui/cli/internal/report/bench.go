package report

import (
	"fmt"
	"math"
	"time"

	"altair/ui/cli/internal/bench"
)

// Bench is what the rules cost.
type Bench struct {
	Event         string  `json:"event"`
	Enemies       int32   `json:"enemies"`
	Minions       int     `json:"minions"`
	Tick          float64 `json:"tick_us"`
	TickP99       float64 `json:"tick_p99_us"`
	AllocsPerTick float64 `json:"allocs_per_tick"`
	Rollback      float64 `json:"rollback_us"`
	SnapshotBytes int     `json:"snapshot_bytes"`
}

func NewBench(costs bench.Costs) Bench {
	return Bench{
		Event:         "bench",
		Enemies:       costs.Enemies,
		Minions:       costs.Minions,
		Tick:          inUnits(costs.Tick, time.Microsecond),
		TickP99:       inUnits(costs.TickP99, time.Microsecond),
		AllocsPerTick: costs.AllocsPerTick,
		Rollback:      inUnits(costs.Rollback, time.Microsecond),
		SnapshotBytes: costs.SnapshotBytes,
	}
}

func (b Bench) Text() string {
	return fmt.Sprintf(`Enemies      %d
Minions      %d
Tick         %.1f µs, and %.1f µs at the 99th percentile
Allocations  %.3g a tick
Rollback     %.1f µs for a copy and 12 ticks
Snapshot     %d bytes`, b.Enemies, b.Minions, b.Tick, b.TickP99, b.AllocsPerTick, b.Rollback, b.SnapshotBytes)
}

// inUnits keeps one decimal.
func inUnits(d, unit time.Duration) float64 { return math.Round(10*float64(d)/float64(unit)) / 10 }
