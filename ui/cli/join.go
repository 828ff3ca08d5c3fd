package cli

import (
	"context"
	"errors"
	"strings"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/cli/internal/report"
)

type joinCommand struct {
	// A code may be typed with spaces, which the shell takes for several arguments.
	Target []string `arg:"" name:"code" help:"An invite code, the host's HOST:PORT, or a message that holds one."`
	Code   string   `placeholder:"CODE" help:"The code of the lobby at HOST:PORT. Without it, its leader is asked."`

	launchFlags
	autopilotFlags
	voiceFlags
	networkFlags `group:"Network"`
}

func (c *joinCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	to, err := parseDestination(strings.Join(c.Target, " "))
	if err != nil {
		return err
	}
	if c.Code != "" {
		if to.address == "" {
			return usageError{errors.New("--code goes with HOST:PORT")}
		}
		if to.code, err = invite.FindCode(c.Code); err != nil {
			return err
		}
	}
	p := launchPlan{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, voiceFlags: c.voiceFlags,
		run: defaultRunFlags, network: c.networkFlags, startGame: to.join, isJoin: true,
	}
	return p.execute(ctx, out, folder)
}

// destination is a lobby to join.
type destination struct {
	code    invite.Code
	address string
}

func parseDestination(typed string) (destination, error) {
	target, err := invite.FindTarget(typed)
	return destination{code: target.Code, address: target.Address}, err
}

func (d destination) join(options live.Options) *live.Game {
	options.Network.Code, options.Network.Address = d.code, d.address
	options.Network.Port = 0 // --port is for this machine's own lobbies
	return live.Join(options)
}
