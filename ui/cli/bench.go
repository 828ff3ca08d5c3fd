package cli

import (
	"context"
	"errors"
	"fmt"

	"altair/data"
	"altair/ui/cli/internal/bench"
	"altair/ui/cli/internal/output"
)

type benchCommand struct {
	Enemies int32    `default:"550" help:"Size at which the horde is held, against late-game builds."`
	Map     string   `default:"moor" help:"Stage: moor, fen, cathedral or pass."`
	Players uint8    `default:"4" placeholder:"N" help:"Size of the party, up to 8."`
	Class   []string `default:"knight,ranger,plague-doctor,chronomancer" help:"Classes by seat, repeating. Necromancers keep all the skeletons that they may."`
}

func (c *benchCommand) Validate() error {
	if c.Enemies < 1 || c.Enemies > bench.MaxEnemies {
		return fmt.Errorf("--enemies must be from 1 to %d", bench.MaxEnemies)
	}
	if c.Players < 1 {
		return errors.New("--players must be at least 1")
	}
	if len(c.Class) == 0 {
		return errors.New("--class must name a class")
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, out *output.Printer) error {
	classes, err := findClasses(data.BuiltIn(), c.Class)
	if err != nil {
		return usageError{err}
	}
	setup := bench.Setup{Enemies: c.Enemies, Map: c.Map, Players: c.Players, Classes: classes}
	if _, err := setup.Settings(data.BuiltIn()); err != nil {
		return usageError{err}
	}
	costs, err := bench.Measure(ctx, setup)
	if err != nil {
		return err
	}
	return out.Print(costs)
}
