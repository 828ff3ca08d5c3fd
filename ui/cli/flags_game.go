package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/rtc"
	"altair/net/serverlist"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/save"
)

// gameFlags are the groups of flags that describe a game, whether a player or a server runs it.
type gameFlags struct {
	run     runFlags
	party   partyFlags
	network networkFlags
	lobby   *lobbyFlags // nil for the defaults
}

func (f gameFlags) gameOptions(folder save.Folder) (client.Options, error) {
	rules, settings, err := f.run.loadRulesAndSettings()
	if err != nil {
		return client.Options{}, err
	}
	game := sessionrunner.Options{Rules: rules, Settings: settings}
	game.Settings.Bots = f.party.Bots
	game.Network.Impairment = rtc.Impairment{Lag: f.network.Lag, Jitter: f.network.Jitter, LossPercent: f.network.Loss}
	if f.lobby != nil {
		if err := f.lobby.apply(&game); err != nil {
			return client.Options{}, usageError{err}
		}
	}
	return client.Options{Folder: folder, Game: game, FixedSeed: f.run.Seed != nil, Services: f.network.services()}, nil
}

// partyFlags are separate from runFlags because sim adds its own bots.
type partyFlags struct {
	Bots bool `help:"Fill the empty seats with bots when a run begins. A friend who drops in takes a bot's place."`
}

type lobbyFlags struct {
	StartWith  uint8   `placeholder:"N" help:"Start a run whenever this many players are ready. A host counts, and a server does not."`
	Port       uint16  `placeholder:"P" help:"Port for join HOST:PORT, both TCP and UDP. Default: any that is free."`
	MaxPlayers *uint8  `placeholder:"N" help:"Seats in the lobby, up to 8. Default: 4 in the co-op types, and otherwise 8."`
	Visibility string  `default:"friends" enum:"public,friends,private" help:"Who may find the lobby: public, friends or private. Only a public one takes strangers who have no code without asking."`
	DropIn     *string `enum:"5m,10m,any,off" help:"How long a run takes newcomers: 5m, 10m, any or off. Default: 10m in Survival and Horde, and otherwise any."`
}

var (
	visibilities = map[string]world.Visibility{"public": world.Public, "friends": world.FriendsOnly, "private": world.Private}
	dropIns      = map[string]world.DropIn{
		"5m": world.DropInEarly, "10m": world.DropInMiddle, "any": world.DropInAnyTime, "off": world.DropInNever,
	}
)

func (f *lobbyFlags) apply(options *sessionrunner.Options) error {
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

// serviceFlags say how machines find each other.
type serviceFlags struct {
	Broker []string `sep:"none" xor:"broker" placeholder:"URL" help:"MQTT broker, as tcp://h:1883 or wss://h/mqtt. May repeat. Any --broker, --stun or --turn replaces all built-in services."`
	STUN   []string `sep:"none" xor:"stun" placeholder:"URL" help:"STUN server, as stun:h:3478. May repeat."`
	TURN   []string `sep:"none" xor:"turn" placeholder:"URL" help:"TURN relay, as turn:user:password@h:3478. May repeat."`
	LAN    bool     `xor:"broker,stun,turn" help:"Use no internet service at all."`
}

func (f *serviceFlags) Validate() error {
	if services := f.services(); services != nil {
		return services.Validate()
	}
	return nil
}

// services is nil unless a flag replaces the settings' services.
func (f *serviceFlags) services() *serverlist.Services {
	if !f.LAN && len(f.Broker)+len(f.STUN)+len(f.TURN) == 0 {
		return nil
	}
	return &serverlist.Services{Brokers: f.Broker, STUN: f.STUN, TURN: f.TURN}
}

// networkFlags can also simulate a bad connection.
type networkFlags struct {
	serviceFlags
	Lag    time.Duration `placeholder:"80ms" help:"Add this to the round trip of this player's packets."`
	Jitter time.Duration `placeholder:"20ms" help:"Spread the added round trip by this much."`
	Loss   float64       `placeholder:"PERCENT" help:"Lose this share of packets each way."`
}

func (f *networkFlags) Validate() error {
	if f.Lag < 0 || f.Jitter < 0 {
		return errors.New("--lag and --jitter cannot be negative")
	}
	if isPercent := f.Loss >= 0 && f.Loss <= 100; !isPercent {
		return errors.New("--loss must be from 0 to 100")
	}
	return f.serviceFlags.Validate()
}

// runFlags choose what is played.
type runFlags struct {
	Mode         string    `default:"survival" help:"Game type: survival, horde, arena, crystal, slayer, team-slayer, or another file in the rules' modes folder."`
	Map          string    `placeholder:"MAP" help:"Map. The stages of Survival and Horde are moor, fen, cathedral and pass. Default: the game type's own."`
	Tier         string    `placeholder:"TIER" help:"How hard the run is: a name such as nightfall, or how many tiers above the first. A clear opens the next."`
	Seed         *uint64   `placeholder:"S" help:"Seed of the first run. Default: a random one, and 1 in sim."`
	DoubleTime   bool      `help:"Run the clock at twice the speed."`
	BossRevives  bool      `help:"Revive dead heroes when a boss dies."`
	Rules        string    `placeholder:"DIR" help:"Folder of edited rule files, laid over the built-in ones. Nothing is earned."`
	At           clockFlag `placeholder:"19:00" help:"Practice: begin at this time with fitting builds. Nothing is earned."`
	Invulnerable bool      `help:"Practice: take no damage. Nothing is earned."`
}

// setsLobbyOptions reports whether a flag chooses something that a remembered lobby option would replace.
func (f *runFlags) setsLobbyOptions() bool {
	return *f != runFlags{Mode: "survival", Seed: f.Seed, Rules: f.Rules}
}

// loadRulesAndSettings leaves the seed at 1 unless the flag gives one.
func (f *runFlags) loadRulesAndSettings() (*data.Rules, world.Settings, error) {
	rules, err := f.loadRules()
	if err != nil {
		return nil, world.Settings{}, err
	}
	settings, err := f.worldSettings(rules)
	if err != nil {
		return nil, world.Settings{}, usageError{err}
	}
	return rules, settings, nil
}

func (f *runFlags) loadRules() (*data.Rules, error) {
	if f.Rules == "" {
		return data.BuiltIn(), nil
	}
	return data.LoadDir(f.Rules)
}

func (f *runFlags) worldSettings(rules *data.Rules) (world.Settings, error) {
	mode, err := rules.FindMode(f.Mode)
	if err != nil {
		return world.Settings{}, err
	}
	settings := world.DefaultSettings(rules, mode)
	if f.Map != "" {
		if settings.Map, err = rules.FindMap(f.Map); err != nil {
			return world.Settings{}, err
		}
	}
	if settings.Tier, err = f.parseTier(rules); err != nil {
		return world.Settings{}, err
	}
	if err := f.checkFlagsForMode(&rules.Modes[mode], settings.Tier); err != nil {
		return world.Settings{}, err
	}
	settings.Seed = 1
	if f.Seed != nil {
		settings.Seed = *f.Seed
	}
	settings.DoubleTime, settings.StartAt, settings.Invulnerable = f.DoubleTime, fixed.Ticks(f.At), f.Invulnerable
	settings.BossRevives = f.BossRevives
	return settings, settings.Check(rules)
}

// checkFlagsForMode refuses a flag that would do nothing in a game type.
func (f *runFlags) checkFlagsForMode(mode *data.Mode, tier data.TierID) error {
	switch {
	case f.At > 0 && mode.HasWaves():
		return fmt.Errorf("--at does not work with %s, which goes by waves and not by the clock", mode.Name)
	case tier > 0 && !mode.Tiers:
		return fmt.Errorf("--tier does not work with %s, which has no enemies", mode.Name)
	case f.BossRevives && mode.Goal != data.Survive:
		return fmt.Errorf("--boss-revives does not work with %s, which has no bosses", mode.Name)
	}
	return nil
}

func (f *runFlags) parseTier(rules *data.Rules) (data.TierID, error) {
	number, err := strconv.Atoi(cmp.Or(f.Tier, "0"))
	if err != nil {
		return rules.FindTier(f.Tier)
	}
	if number < 0 || number >= len(rules.Tiers) {
		return 0, fmt.Errorf("--tier must be a name, or from 0 to %d", len(rules.Tiers)-1)
	}
	return data.TierID(number), nil
}

// clockFlag is a time on the run's clock. A bare number is refused, since 19 could be minutes or seconds.
type clockFlag fixed.Ticks

func (c *clockFlag) UnmarshalText(text []byte) error {
	if !bytes.ContainsRune(text, ':') {
		return fmt.Errorf("%q is not a time on the clock, such as 19:00", text)
	}
	return (*fixed.Ticks)(c).UnmarshalText(text)
}
