package figure

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/ground"
	"altair/render/internal/stage"
)

func TestALurkerIsDrawnOnlyOnceItIsSeen(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	w, s, cast := world.New(rules, world.DefaultSettings(rules, 0)), stage.New(sprites), NewCast(sprites, rules)
	s.View = &view.View{World: w, Previous: w, Confirmed: w}
	lurker := w.AddEnemy(world.Enemy{})
	for _, lurker.Unseen = range []bool{true, false} {
		cast.Draw(s, ground.New())
		if drawn := len(cast.queue) > 0; drawn == lurker.Unseen {
			t.Errorf("unseen is %v, and drawn is %v", lurker.Unseen, drawn)
		}
	}
}

func TestQuickRepeatsFlashFarLessThanBlows(t *testing.T) {
	blow := flashOf(&data.Power{Figures: data.Figures{Cooldown: fixed.Second}})
	for name, figures := range map[string]data.Figures{
		"an aura": {Cooldown: fixed.Second / 2},
		"an orb":  {Cooldown: fixed.Minute, Pulse: fixed.Second / 2},
	} {
		if got := flashOf(&data.Power{Figures: figures}); got <= 0 || got > blow/4 {
			t.Errorf("%s flashes at %v, and a blow at %v", name, got, blow)
		}
	}
}
