package gametype

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
)

// term is one line of a game type that the leader can change.
type term struct {
	label, about string
	applies      func(*data.Mode, *data.Terms) bool
	dial
}

// termsOf leaves out those that would do nothing.
func termsOf(mode *data.Mode, t *data.Terms) []term {
	return slices.DeleteFunc(slices.Clone(terms), func(line term) bool { return !line.applies(mode, t) })
}

// change turns a term, and keeps the terms that hang on it in order: one that has come into play
// must have a value, and one that has gone must not stay behind as a change that nobody can see.
func (line *term) change(t *data.Terms, mode *data.Mode, step int) {
	const usualHeal, usualDelay = 10 * fixed.One, 3 * fixed.Second
	line.turn(t, mode, step)
	if !heals(mode, t) {
		t.FriendlyHeal = mode.FriendlyHeal
	} else if t.FriendlyHeal == 0 {
		t.FriendlyHeal = usualHeal
	}
	if !waits(mode, t) {
		t.Respawn.Delay = mode.Respawn.Delay
	} else if t.Respawn.Delay == 0 {
		t.Respawn.Delay = usualDelay
	}
}

// These say when a term applies.

func always(*data.Mode, *data.Terms) bool { return true }

func inContests(mode *data.Mode, _ *data.Terms) bool { return mode.IsContest() }

func withArms(mode *data.Mode, _ *data.Terms) bool { return mode.Aimed() }

func withPickups(mode *data.Mode, _ *data.Terms) bool { return mode.Loadout.Pickups }

func withTeammates(mode *data.Mode, _ *data.Terms) bool {
	return mode.Aimed() && mode.Teams < data.MaxSeats
}

func heals(mode *data.Mode, t *data.Terms) bool {
	return withTeammates(mode, t) && t.FriendlyFire == data.Heals
}

func waits(mode *data.Mode, t *data.Terms) bool {
	return mode.IsContest() && (t.Respawn.When == data.Delayed || t.Respawn.When == data.InWaves && !mode.HasWaves())
}
