package cli

import (
	"context"

	"altair/net/live"
	"altair/ui/cli/internal/report"
)

// usualRun is what the title screen's Play and Host begin with, after a command that has no run flags.
var usualRun = runFlags{Mode: "survival"}

type titleCommand struct {
	launchFlags
	runFlags     `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *titleCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	p := plan{launchFlags: c.launchFlags, network: c.networkFlags, run: c.runFlags}
	return p.carryOut(ctx, out, folder)
}

type playCommand struct {
	launchFlags
	pilotFlags
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network, if you go on to host or join from the title screen"`
}

func (c *playCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	p := plan{
		launchFlags: c.launchFlags, pilotFlags: c.pilotFlags, partyFlags: c.partyFlags,
		run: c.runFlags, network: c.networkFlags, begin: live.Play, oneRun: true,
	}
	return p.carryOut(ctx, out, folder)
}
