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
	Enemies int32    `default:"550" help:"Size at which the horde is held, against four late-game builds."`
	Class   []string `default:"knight,ranger,plague-doctor,chronomancer" help:"Classes of the four, repeating. Necromancers keep all the skeletons that they may."`
}

func (c *benchCommand) Validate() error {
	if c.Enemies < 1 || c.Enemies > bench.MaxEnemies {
		return fmt.Errorf("--enemies must be from 1 to %d", bench.MaxEnemies)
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
	costs, err := bench.Measure(ctx, c.Enemies, classes)
	if err != nil {
		return err
	}
	return out.Print(costs)
}
