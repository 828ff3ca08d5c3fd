package cli

import (
	"context"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/cli/internal/report"
)

type hostCommand struct {
	launchFlags
	autopilotFlags
	voiceFlags
	lobbyFlags   `group:"The lobby"`
	runFlags     `group:"The run"`
	partyFlags   `group:"The run"`
	networkFlags `group:"Network"`
}

func (c *hostCommand) Run(ctx context.Context, out *report.Printer, folder homeFlag) error {
	p := launchPlan{
		launchFlags: c.launchFlags, autopilotFlags: c.autopilotFlags, partyFlags: c.partyFlags, voiceFlags: c.voiceFlags,
		lobby: &c.lobbyFlags, run: c.runFlags, network: c.networkFlags, startGame: live.Host,
	}
	return p.execute(ctx, out, folder)
}

type lobbyFlags struct {
	StartWith  uint8   `placeholder:"N" help:"Start a run whenever this many players are ready. A host counts, and a server does not."`
	Port       uint16  `placeholder:"P" help:"Port for join HOST:PORT, both TCP and UDP. Default: any that is free."`
	MaxPlayers *uint8  `placeholder:"N" help:"Seats in the lobby. Default: as many as the game type takes."`
	Visibility string  `default:"friends" enum:"public,friends,private" help:"Who may find the lobby: public, friends or private. Only a public one takes strangers who have no code without asking."`
	DropIn     *string `enum:"5m,10m,any,off" help:"How long a run takes newcomers: 5m, 10m, any or off. Default: 10m in Survival and Horde, and otherwise any."`
}

var (
	visibilities = map[string]world.Visibility{"public": world.Public, "friends": world.FriendsOnly, "private": world.Private}
	dropIns      = map[string]world.DropIn{
		"5m": world.DropInEarly, "10m": world.DropInMiddle, "any": world.DropInAnyTime, "off": world.DropInNever,
	}
)

func (f *lobbyFlags) apply(options *live.Options) error {
	options.Network.Port = int(f.Port)
	settings := &options.Settings
	settings.AutoStartPlayers, settings.Visibility = f.StartWith, visibilities[f.Visibility]
	if f.DropIn != nil {
		settings.DropIn = dropIns[*f.DropIn]
	}
	if f.MaxPlayers != nil {
		settings.MaxPlayers = *f.MaxPlayers
	}
	return settings.Check(options.Rules)
}
