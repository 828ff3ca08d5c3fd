package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/ui/cli/internal/output"
	"altair/ui/cli/internal/sim"
)

type simCommand struct {
	Players *uint8    `placeholder:"N" help:"Size of the party, up to 8. Default: 1 in Survival and Horde, 4 in Arena and Crystal, and otherwise 8."`
	Class   []string  `placeholder:"CLASS" help:"Classes by seat, repeating. Default: each class in turn."`
	Runs    uint16    `default:"1" help:"How many runs, on seeds S, S+1 and so on."`
	Meta    []string  `default:"none" enum:"none,half,full" help:"Shop upgrades by seat, repeating: none, half or full."`
	Skill   bot.Skill `default:"expert" placeholder:"SKILL" help:"How the bots play: expert (the default), novice, or circle, which walks blindly in a circle."`
	Still   bool      `help:"The bots stand still, but pick cards."`
	Until   clockFlag `placeholder:"10:00" help:"Stop each run at this time."`

	runFlags `group:"The run"`
}

func (c *simCommand) Validate() error {
	switch {
	case c.Runs == 0:
		return errors.New("--runs must be at least 1")
	case len(c.Meta) == 0:
		return errors.New("--meta must be none, half or full")
	case c.Until != 0 && c.Until <= c.At:
		return errors.New("--until must be later than --at")
	}
	return nil
}

func (c *simCommand) Run(ctx context.Context, out *output.Printer, progress *output.Progress) error {
	rules, settings, err := c.loadRulesAndSettings()
	if err != nil {
		return err
	}
	party, err := c.buildParty(rules, &rules.Modes[settings.Mode])
	if err != nil {
		return usageError{err}
	}
	series := sim.Series{Rules: rules, Settings: settings, Party: party, Still: c.Still, Until: fixed.Ticks(c.Until)}
	var summary output.Summary
	for run, err := range series.Play(ctx, int(c.Runs)) {
		if err != nil {
			return err
		}
		if err := out.Print(run); err != nil {
			return err
		}
		summary = append(summary, run)
		progress.Update(len(summary), int(c.Runs), time.Now())
	}
	return out.PrintText(summary.Text())
}

func (c *simCommand) buildParty(rules *data.Rules, mode *data.Mode) (party []bot.Player, err error) {
	size := mode.MinPlayers
	if c.Players != nil {
		size = *c.Players
	} else if mode.KeepsScore() {
		size = mode.DefaultSeats()
	}
	if size < mode.MinPlayers || size > mode.MaxPlayers {
		return nil, fmt.Errorf("--players must be from %d to %d in %s", mode.MinPlayers, mode.MaxPlayers, mode.Name)
	}
	party = make([]bot.Player, size)
	classes, err := findClasses(rules, c.Class)
	if err != nil {
		return nil, err
	}
	for seat := range party {
		party[seat].Class = data.ClassID(seat % len(rules.Classes))
		if len(classes) > 0 {
			party[seat].Class = classes[seat%len(classes)]
		}
		party[seat].Skill = c.Skill
		party[seat].Upgrades = upgradeLevels(rules, c.Meta[seat%len(c.Meta)])
	}
	return party, nil
}

func findClasses(rules *data.Rules, keys []string) (classes []data.ClassID, err error) {
	classes = make([]data.ClassID, len(keys))
	for i, key := range keys {
		if classes[i], err = rules.FindClass(key); err != nil {
			return nil, err
		}
	}
	return classes, nil
}

// upgradeLevels buys a share of each upgrade's levels, rounded down.
func upgradeLevels(rules *data.Rules, meta string) (levels [data.MaxUpgrades]uint8) {
	halves := map[string]int{"none": 0, "half": 1, "full": 2}[meta]
	for i, upgrade := range rules.Upgrades {
		levels[i] = uint8(len(upgrade.Costs) * halves / 2)
	}
	return levels
}
