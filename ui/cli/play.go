package cli

import (
	"context"

	"altair/net/live"
	"altair/ui/cli/internal/report"
)

// defaultRunFlags is what the title screen's Play and Host begin with, after a command that has no run flags.
var defaultRunFlags = runFlags{Mode: "survival"}

type titleCommand struct {
	launchFlags
	runFlags     `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *titleCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	p := launchPlan{launchFlags: c.launchFlags, network: c.networkFlags, run: c.runFlags}
	return p.execute(ctx, out, folder)
}

type playCommand struct {
	launchFlags
	autopilotFlags
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network, if you go on to host or join from the title screen"`
}

func (c *playCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	p := launchPlan{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, partyFlags: c.partyFlags,
		run: c.runFlags, network: c.networkFlags, startGame: live.PlayOffline, exitAfterRun: true,
	}
	return p.execute(ctx, out, folder)
}
