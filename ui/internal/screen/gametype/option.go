package gametype

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// option is one line of a game type that the leader can change.
type option struct {
	label, description string
	applies            func(*data.Mode, *data.MatchRules) bool
	stepper
}

// applicableOptions leaves out those that would do nothing.
func applicableOptions(mode *data.Mode, t *data.MatchRules) []option {
	return slices.DeleteFunc(slices.Clone(allOptions), func(opt option) bool { return !opt.applies(mode, t) })
}

// stepValue turns a term, and keeps the terms that hang on it in order: one that has come into play
// must have a value, and one that has gone must not stay behind as a change that nobody can see.
func (opt *option) stepValue(t *data.MatchRules, mode *data.Mode, step int) {
	const defaultHeal, defaultDelay = 10 * fixed.One, 3 * fixed.Second
	opt.step(t, mode, step)
	if !friendlyFireHeals(mode, t) {
		t.FriendlyHeal = mode.FriendlyHeal
	} else if t.FriendlyHeal == 0 {
		t.FriendlyHeal = defaultHeal
	}
	if !hasRespawnDelay(mode, t) {
		t.Respawn.Delay = mode.Respawn.Delay
	} else if t.Respawn.Delay == 0 {
		t.Respawn.Delay = defaultDelay
	}
}

// These say when a term applies.

func alwaysApplies(*data.Mode, *data.MatchRules) bool { return true }

func isMatchMode(mode *data.Mode, _ *data.MatchRules) bool { return mode.KeepsScore() }

func hasAimedWeapons(mode *data.Mode, _ *data.MatchRules) bool { return mode.HasAimedWeapons() }

func hasPickups(mode *data.Mode, _ *data.MatchRules) bool { return mode.Loadout.Pickups }

func hasTeammates(mode *data.Mode, _ *data.MatchRules) bool {
	return mode.HasAimedWeapons() && mode.Teams < data.MaxSeats
}

func friendlyFireHeals(mode *data.Mode, t *data.MatchRules) bool {
	return hasTeammates(mode, t) && t.FriendlyFire == data.FriendlyFireHeals
}

func hasRespawnDelay(mode *data.Mode, t *data.MatchRules) bool {
	return mode.KeepsScore() && (t.Respawn.When == data.RespawnDelayed || t.Respawn.When == data.RespawnInWaves && !mode.HasWaves())
}
