package practice

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
)

func TestStartUsesTheChoicesAndTextFits(t *testing.T) {
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		var started world.Settings
		s := New(ctx, Config{
			Rules: data.BuiltIn(), Settings: world.DefaultSettings(data.BuiltIn(), 0),
			Start: func(settings world.Settings, _ data.ClassID) error { started = settings; return nil },
		})
		s.Update(&input.State{})
		menutest.Press(s, action.Down)
		for range 7 { // steps through all the start times, and stops at the last
			menutest.Press(s, action.Right)
			menutest.CheckText(t, ctx.Canvas, s.Draw)
		}
		if menutest.Press(s, action.Down, action.Accept, action.Up, action.Up, action.Accept); started.StartAt != 20*fixed.Minute || !started.Invulnerable {
			t.Errorf("started with %+v", started)
		}
	})
}

func TestTheBossThatIsNamedIsTheStages(t *testing.T) {
	rules := data.BuiltIn()
	for _, id := range rules.Stages() {
		s := New(menutest.NewContext(t), Config{Rules: rules, Settings: world.DefaultSettings(rules, 0)}).(*screen)
		s.lobby.Settings.Map, s.lobby.Settings.StartAt = id, s.lobby.Settings.TimeLimit
		if boss := rules.Enemies[rules.Maps[id].LastBoss.ID].Name; !strings.Contains(s.describeStart(), boss) {
			t.Errorf("%q does not name %s", s.describeStart(), boss)
		}
	}
}
