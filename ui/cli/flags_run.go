package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// runFlags choose what is played.
type runFlags struct {
	Mode         string    `default:"survival" help:"Game type: survival, horde, arena, crystal, slayer, team-slayer, or another file in the rules' modes folder."`
	Map          string    `placeholder:"MAP" help:"Map. Default: the game type's own."`
	Tier         string    `placeholder:"TIER" help:"How hard the run is: a name such as nightfall, or how many tiers above the first. A clear opens the next."`
	Seed         *uint64   `placeholder:"S" help:"Seed of the first run. Default: a random one, and 1 in sim."`
	DoubleTime   bool      `help:"Run the clock at twice the speed."`
	BossRevives  bool      `help:"Bring the dead back when a boss falls."`
	Rules        string    `placeholder:"DIR" help:"Folder of edited rule files, laid over the built-in ones. Nothing is earned."`
	At           clockFlag `placeholder:"19:00" help:"Practice: begin at this time with fitting builds. Nothing is earned."`
	Invulnerable bool      `help:"Practice: take no damage. Nothing is earned."`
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
