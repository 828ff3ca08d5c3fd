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
	w, renderer := dc.World, NewRenderer(dc.Atlas, layertest.Looks[Looks](t, "creatures"), dc.World.Rules, nil, nil)
	lurker := w.AddEnemy(world.Enemy{})
	for _, lurker.Hidden = range []bool{true, false} {
		renderer.Draw(dc, ground.New().DrawBehind)
		if drawn := len(renderer.queue) > 0; drawn == lurker.Hidden {
			t.Errorf("hidden is %v, and drawn is %v", lurker.Hidden, drawn)
		}
	}
}

func TestRapidHitsFlashLessThanSingleHits(t *testing.T) {
	single := hitFlashStrength(&data.AutoWeapon{WeaponParams: data.WeaponParams{Cooldown: fixed.Second}})
	for name, params := range map[string]data.WeaponParams{
		"an aura": {Cooldown: fixed.Second / 2},
		"an orb":  {Cooldown: fixed.Minute, TickInterval: fixed.Second / 2},
	} {
		if got := hitFlashStrength(&data.AutoWeapon{WeaponParams: params}); got <= 0 || got > single/4 {
			t.Errorf("%s flashes at %v, and a single hit at %v", name, got, single)
		}
	}
}
