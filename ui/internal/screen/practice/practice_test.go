package practice

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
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
		menutest.Press(s, input.Down)
		for range 7 { // once round the times, and on to the first boss
			menutest.Press(s, input.Right)
			menutest.CheckText(t, ctx.Canvas, s.Draw)
		}
		if menutest.Press(s, input.Down, input.Accept, input.Up, input.Up, input.Accept); started.StartAt != 5*fixed.Minute || !started.Invulnerable {
			t.Errorf("started with %+v", started)
		}
	})
}
