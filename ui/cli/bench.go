package cli

import (
	"context"
	"fmt"

	"altair/ui/cli/internal/bench"
	"altair/ui/cli/internal/report"
)

type benchCommand struct {
	Enemies int32 `default:"550" help:"Size at which the horde is held, against four late-game builds."`
}

func (c *benchCommand) Validate() error {
	if c.Enemies < 1 || c.Enemies > bench.MaxEnemies {
		return fmt.Errorf("--enemies must be from 1 to %d", bench.MaxEnemies)
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, out *report.Printer) error {
	costs, err := bench.Measure(ctx, c.Enemies)
	if err != nil {
		return err
	}
	return out.Print(report.NewBench(costs))
}
