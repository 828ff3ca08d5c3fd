// Package bench times the rules in their heaviest scene: four late-game builds against a full horde.
package bench

import (
	"context"
	"runtime"
	"slices"
	"time"

	"altair/data"
	"altair/game"
	"altair/game/world"
)

const (
	// The batches are those of build/baseline, so that the two figures compare.
	batches    = 30
	batchTicks = 60

	rollbackTicks   = 12
	allocationTicks = 300
)

// Costs is what the rules take. The bots and the refilling of the horde are left out.
type Costs struct {
	Enemies       int32
	Minions       int           // when the timing begins
	Tick          time.Duration // the median of the batches' means
	TickP99       time.Duration
	AllocsPerTick float64
	Rollback      time.Duration // a copy of the world and 12 ticks
	SnapshotBytes int
}

// Measure plays the scene with a horde of the given size. The classes go by seat, repeating.
func Measure(ctx context.Context, enemies int32, classes []data.ClassID) (Costs, error) {
	s, err := newScene(ctx, enemies, classes)
	if err != nil {
		return Costs{}, err
	}
	minions := s.countMinions()
	var ticks, means, rollbacks []time.Duration
	for range batches {
		if err := ctx.Err(); err != nil {
			return Costs{}, err
		}
		var total time.Duration
		for range batchTicks {
			took := s.timeTick()
			ticks, total = append(ticks, took), total+took
		}
		means = append(means, total/batchTicks)
		rollbacks = append(rollbacks, s.timeRollback())
	}
	return Costs{
		Enemies:       enemies,
		Minions:       minions,
		Tick:          percentile(means, 50),
		TickP99:       percentile(ticks, 99),
		AllocsPerTick: s.countAllocations(),
		Rollback:      percentile(rollbacks, 50),
		SnapshotBytes: len(s.World.Snapshot()),
	}, nil
}

func (s *scene) timeTick() time.Duration {
	frame := s.nextFrame()
	start := time.Now()
	game.Step(s.World, frame)
	return time.Since(start)
}

func (s *scene) timeRollback() time.Duration {
	frame := s.nextFrame()
	start := time.Now()
	s.predicted.CopyFrom(s.World)
	for range rollbackTicks {
		game.Step(s.predicted, &world.Frame{Inputs: frame.Inputs})
	}
	took := time.Since(start)
	game.Step(s.World, frame)
	return took
}

// countAllocations has ticks of its own, since reading the count would disturb the timing.
func (s *scene) countAllocations() float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the count is of all goroutines
	var before, after runtime.MemStats
	var total uint64
	for range allocationTicks {
		frame := s.nextFrame()
		runtime.ReadMemStats(&before)
		game.Step(s.World, frame)
		runtime.ReadMemStats(&after)
		total += after.Mallocs - before.Mallocs
	}
	return float64(total) / allocationTicks
}

func percentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	return samples[len(samples)*percent/100]
}
