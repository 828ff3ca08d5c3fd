// Package bench times the rules in their heaviest scene: late-game builds against a full horde.
package bench

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
	"altair/ui/cli/internal/output"
)

const (
	// The batches match those of build/baseline, so that the results can be compared.
	batches    = 30
	batchTicks = 60

	rollbackTicks   = 12
	allocationTicks = 300
)

// Setup is what may vary in the scene.
type Setup struct {
	Enemies int32
	Map     string // a stage's key
	Players uint8
	Classes []data.ClassID // by seat, repeating
}

// Settings are those of the scene's run. It fails if Survival cannot have that map or party.
func (s Setup) Settings(rules *data.Rules) (world.Settings, error) {
	survival, err := rules.FindMode("survival")
	if err != nil {
		return world.Settings{}, err
	}
	settings := world.DefaultSettings(rules, survival)
	if limit := rules.Modes[survival].MaxPlayers; s.Players > limit {
		return settings, fmt.Errorf("--players must be from 1 to %d", limit)
	}
	if settings.Map, err = rules.FindMap(s.Map); err != nil {
		return settings, err
	}
	settings.Seed, settings.StartAt, settings.Invulnerable = 1, startTime, true
	return settings, settings.Check(rules)
}

// Measure plays the scene. It times the rules alone, without the bots or the refilling of the horde.
func Measure(ctx context.Context, setup Setup) (output.Bench, error) {
	s, err := newScene(ctx, setup)
	if err != nil {
		return output.Bench{}, err
	}
	minions := s.countMinions()
	var ticks, means, rollbacks []time.Duration
	for range batches {
		if err := ctx.Err(); err != nil {
			return output.Bench{}, err
		}
		var total time.Duration
		for range batchTicks {
			took := s.timeTick()
			ticks, total = append(ticks, took), total+took
		}
		means = append(means, total/batchTicks)
		rollbacks = append(rollbacks, s.timeRollback())
	}
	return output.Bench{
		Event:         "bench",
		Map:           setup.Map,
		Players:       setup.Players,
		Enemies:       setup.Enemies,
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

// countAllocations runs separate ticks, since reading the count would disturb the timing.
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

func percentile(samples []time.Duration, percent int) (microseconds float64) {
	slices.Sort(samples)
	return output.DurationInUnits(samples[len(samples)*percent/100], time.Microsecond)
}

// MaxEnemies leaves room in the world for enemies that are dying.
const MaxEnemies = world.MaxEnemies * 3 / 4

const (
	// startTime is late, yet early enough to be done before the finale freezes the horde.
	startTime = 18 * fixed.Minute
	// warmUpDuration lets the horde walk in from beyond the view.
	warmUpDuration = 20 * fixed.Second
)

// scene is a practice run whose horde is held at one size.
type scene struct {
	*bot.Simulation
	enemies   int32
	predicted *world.World
}

func newScene(ctx context.Context, setup Setup) (*scene, error) {
	rules, err := data.Load([]data.File{
		// With its own cap, the director would let a small horde grow and thin a large one.
		{Name: "multiplayer/scaling.toml", Text: fmt.Sprintf("max_enemies = [%d]", setup.Enemies)},
		// A Necromancer's skeletons are held at their limit too.
		{Name: "abilities.toml", Text: "[raise-dead]\nshare = 1\nhp = 100000\nduration = 120"},
	})
	if err != nil {
		return nil, err
	}
	settings, err := setup.Settings(rules)
	if err != nil {
		return nil, err
	}
	party := make([]bot.Player, setup.Players)
	for seat := range party {
		party[seat].Class = setup.Classes[seat%len(setup.Classes)]
	}
	match, err := bot.NewSimulation(rules, settings, party...)
	if err != nil {
		return nil, err
	}
	s := &scene{Simulation: match, enemies: setup.Enemies, predicted: match.World.Clone()}
	for s.World.Tick < warmUpDuration && ctx.Err() == nil {
		game.Step(s.World, s.nextFrame())
	}
	return s, ctx.Err()
}

// nextFrame refills the horde, and asks the bots what they do.
func (s *scene) nextFrame() *world.Frame {
	s.FillHorde(s.enemies)
	return s.NextFrame()
}

func (s *scene) countMinions() (count int) {
	for i := range s.World.Shots {
		if s.World.Rules.AutoWeapons[s.World.Shots[i].Weapon].Behaviour == data.Raise {
			count++
		}
	}
	return count
}
