package layer

import (
	"testing"

	"altair/assets"
	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

func TestTeammatesWeaponsFadeOnlyWithMoreThanThreeInView(t *testing.T) {
	rules := data.BuiltIn()
	w := world.New(rules, world.DefaultSettings(rules, 0))
	dc := &Context{View: &view.View{World: w, Previous: w, Confirmed: w}, SceneOptions: assets.SceneOptions{OwnEffects: 1, TeamEffects: 1}}
	dc.Camera = paint.NewCamera(paint.Vec{}, paint.XY(1280, 720), paint.XY(1280, 720))
	for seat, want := range [data.MaxSeats]float64{1, 1, 1, 1, 0.875, 0.75, 0.625, 0.5} {
		w.Heroes[seat].State = world.Alive
		if dc.crowd = dc.measureCrowd(); dc.WeaponOpacity(0) != 1 || dc.WeaponOpacity(1) != want {
			t.Errorf("with %d teammates, the opacities are %v and %v, want 1 and %v", seat, dc.WeaponOpacity(0), dc.WeaponOpacity(1), want)
		}
	}
}
