package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	"altair/net/invite"
	"altair/net/live"
	"altair/ui/cli/internal/report"
)

type joinCommand struct {
	// A code may be typed with spaces, which the shell takes for several arguments.
	Target []string `arg:"" name:"code" help:"An invite code, or the host's HOST:PORT."`
	Code   string   `placeholder:"CODE" help:"The code of a private lobby at HOST:PORT."`

	launchFlags
	pilotFlags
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
		if to.code, err = invite.ParseCode(c.Code); err != nil {
			return err
		}
	}
	p := plan{
		launchFlags: c.launchFlags, pilotFlags: c.pilotFlags, voiceFlags: c.voiceFlags,
		run: usualRun, network: c.networkFlags, begin: to.join, joins: true,
	}
	return p.carryOut(ctx, out, folder)
}

// destination is a lobby to join.
type destination struct {
	code    invite.Code
	address string
}

// parseDestination tells an address by its colon or its dots, which no code has.
func parseDestination(typed string) (destination, error) {
	if !strings.ContainsAny(typed, ":.") {
		code, err := invite.ParseCode(typed)
		return destination{code: code}, err
	}
	address := strings.TrimSpace(typed)
	host, port, _ := net.SplitHostPort(address) // both are empty if it fails
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 || host == "" {
		return destination{}, &live.Failure{
			Reason:  live.Mistyped,
			Message: fmt.Sprintf("%q is neither an invite code nor an address.", address),
			Advice:  "Write an address as HOST:PORT.",
		}
	}
	return destination{address: address}, nil
}

func (d destination) join(options live.Options) *live.Game {
	options.Network.Code, options.Network.Address = d.code, d.address
	options.Network.Port = 0 // --port is for this machine's own lobbies
	return live.Join(options)
}
