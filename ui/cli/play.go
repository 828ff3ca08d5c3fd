package cli

import (
	"context"
	"errors"
	"strings"

	"altair/net/signalling"
	"altair/ui/cli/internal/output"
	"altair/ui/internal/client"
	"altair/ui/internal/save"
)

// The commands that play. Each fills in a launch.

type titleCommand struct {
	launchFlags
	runFlags     `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *titleCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder) error {
	l := launch{launchFlags: c.launchFlags, gameFlags: gameFlags{run: c.runFlags, network: c.networkFlags}}
	return l.execute(ctx, out, folder)
}

// continueFlags belong to the commands that can go on with a saved run.
type continueFlags struct {
	Continue bool `help:"Go on with your latest saved run, with the options that it had."`
}

// applyContinue replaces a launch's new game. With no window, nobody could press a key to seat the run's couch players.
func (f continueFlags) applyContinue(l *launch, online bool) {
	if l.isContinue = f.Continue; !f.Continue {
		return
	}
	l.start = func(c *client.Client) error {
		run, err := c.LoadLatestSavedRun()
		if err != nil {
			return err
		}
		return c.Continue(run, client.ContinueOptions{Online: online, SeatsCouch: l.Headless})
	}
}

type playCommand struct {
	continueFlags
	launchFlags
	autopilotFlags
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network, if you go on to host or join from the title screen"`
}

func (c *playCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder) error {
	l := launch{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, start: (*client.Client).Play, exitAfterRun: true,
		gameFlags: gameFlags{run: c.runFlags, party: c.partyFlags, network: c.networkFlags},
	}
	c.applyContinue(&l, false)
	return l.execute(ctx, out, folder)
}

type hostCommand struct {
	continueFlags
	launchFlags
	autopilotFlags
	voiceFlags
	lobbyFlags   `group:"The lobby"`
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *hostCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder) error {
	l := launch{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, voiceFlags: c.voiceFlags, start: (*client.Client).Host,
		gameFlags: gameFlags{c.runFlags, c.partyFlags, c.networkFlags, &c.lobbyFlags},
	}
	c.applyContinue(&l, true)
	return l.execute(ctx, out, folder)
}

type joinCommand struct {
	// A code may be typed with spaces, which the shell splits into several arguments.
	Target []string `arg:"" name:"code" help:"An invite code, the host's HOST:PORT, or a message that holds one."`
	Code   string   `placeholder:"CODE" help:"The code of the lobby at HOST:PORT. Without it, its leader is asked."`

	launchFlags
	autopilotFlags
	voiceFlags
	networkFlags `group:"Network"`
}

func (c *joinCommand) Run(ctx context.Context, out *output.Printer, folder save.Folder) error {
	target, err := signalling.ParseJoinTarget(strings.Join(c.Target, " "))
	if err == nil && c.Code != "" {
		if target.Address == "" {
			return usageError{errors.New("--code goes with HOST:PORT")}
		}
		target.Code, err = signalling.FindInviteCode(c.Code)
	}
	if err != nil {
		return err
	}
	l := launch{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, voiceFlags: c.voiceFlags, isJoin: true,
		start: func(c *client.Client) error { return c.Join(target) },
		// The run flags are for a game that the player goes on to start from the title.
		gameFlags: gameFlags{run: runFlags{Mode: "survival"}, network: c.networkFlags},
	}
	return l.execute(ctx, out, folder)
}
