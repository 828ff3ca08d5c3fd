package ui

import (
	"errors"

	"altair/game/world"
	"altair/net/live"
	"altair/ui/internal/screen/gametype"
)

// chooseType lets a player alone set up any game type, and begins it with no network.
func (t *title) chooseType(name world.Name) {
	settings := world.DefaultSettings(t.Rules, gametype.SortedModes(t.Rules)[0])
	settings.Tier = t.Tier
	t.open(gametype.New(&t.Context, gametype.Config{
		Rules: t.Rules, Edited: len(t.Rules.Edits) > 0, Store: t.Player,
		Settings: &settings, SetSettings: func(s world.Settings) { settings = s },
		IsLeader: func() bool { return true }, PlayerCount: func() int32 { return 1 },
		Start: func() error {
			if t.picker.Locked() && !settings.UnlocksAllClasses(t.Rules) {
				return errors.New(whyLocked(&t.picker))
			}
			return t.enter(func() (*live.Game, error) { return t.Launcher.PlayType(name, t.picker.Class, settings), nil })
		},
	}))
}
