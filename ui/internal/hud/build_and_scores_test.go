package hud

import (
	"testing"

	"altair/game/world"
	"altair/ui/internal/action"
)

func TestOnlyALonePlayersBuildPanelPauses(t *testing.T) {
	pause, resume := world.Command{Kind: world.VotePause, Value: 1}, world.Command{Kind: world.VotePause}
	for _, test := range []struct {
		name, gameType string
		players        int
		opensMenu      bool
		want           []world.Command
	}{
		{"alone", "survival", 1, false, []world.Command{pause, resume}},
		{"then the menu", "survival", 1, true, []world.Command{pause}},
		{"with a friend", "survival", 2, false, nil},
		{"a scoreboard", "slayer", 1, false, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := newFixtureFor(t, test.gameType, test.players)
			f.hold(3, action.BuildPanel)
			f.UnderMenu = test.opensMenu
			f.hold(3)
			f.expectSent(t, test.want...)
		})
	}
}
