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
	dc := layertest.NewContext(t)
	w, cast := dc.World, NewRenderer(dc.Atlas, dc.World.Rules)
	lurker := w.AddEnemy(world.Enemy{})
	for _, lurker.Hidden = range []bool{true, false} {
		cast.Draw(dc, ground.New())
		if drawn := len(cast.queue) > 0; drawn == lurker.Hidden {
			t.Errorf("unseen is %v, and drawn is %v", lurker.Hidden, drawn)
		}
	}
}

func TestRapidHitsFlashLessThanSingleHits(t *testing.T) {
	blow := hitFlashStrength(&data.AutoWeapon{WeaponParams: data.WeaponParams{Cooldown: fixed.Second}})
	for name, figures := range map[string]data.WeaponParams{
		"an aura": {Cooldown: fixed.Second / 2},
		"an orb":  {Cooldown: fixed.Minute, TickInterval: fixed.Second / 2},
	} {
		if got := hitFlashStrength(&data.AutoWeapon{WeaponParams: figures}); got <= 0 || got > blow/4 {
			t.Errorf("%s flashes at %v, and a blow at %v", name, got, blow)
		}
	}
}
