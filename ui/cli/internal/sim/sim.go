// Package sim has bots play a series of runs, on all cores.
package sim

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/cli/internal/output"
)

// Series is runs that differ only in their seeds, which count up from the one in Settings.
type Series struct {
	Rules    *data.Rules
	Settings world.Settings
	Party    []bot.Player
	Still    bool
	Until    fixed.Ticks // 0 plays each run to its end
}

type result struct {
	run output.Run
	err error
}

// Play yields the runs in the order of their seeds, whichever ends first.
func (s Series) Play(ctx context.Context, runs int) iter.Seq2[output.Run, error] {
	return func(yield func(output.Run, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		unplayed := make(chan int, runs)
		results := make([]chan result, runs)
		for i := range runs {
			unplayed <- i
			results[i] = make(chan result, 1)
		}
		close(unplayed)
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for i := range unplayed {
					run, err := s.playOne(ctx, s.Settings.Seed+uint64(i))
					results[i] <- result{run, err}
				}
			})
		}
		for _, pending := range results {
			if r := <-pending; !yield(r.run, r.err) {
				return
			}
		}
	}
}

func (s Series) playOne(ctx context.Context, seed uint64) (output.Run, error) {
	if err := ctx.Err(); err != nil {
		return output.Run{}, err
	}
	s.Settings.Seed = seed
	match, err := bot.NewSimulation(s.Rules, s.Settings, s.Party...)
	if err != nil {
		return output.Run{}, err
	}
	for i := range match.Bots {
		match.Bots[i].Still = s.Still
	}
	w := match.World
	var milestones bot.Milestones
	for w.InRun() && (s.Until == 0 || w.Run.Clock < s.Until) && ctx.Err() == nil {
		match.Step()
		milestones.Record(w)
	}
	return output.NewRun(w, &milestones), ctx.Err()
}
