package entity

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/ground"
	"altair/render/internal/layer/layertest"
)

func TestALurkerIsDrawnOnlyOnceItIsSeen(t *testing.T) {
	s := layertest.New(t)
	w, cast := s.World, NewCast(s.Atlas, s.World.Rules)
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
