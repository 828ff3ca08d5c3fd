package layer

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/game/world"
	"altair/render/internal/paint"
)

func TestDarknessShowsOnlyWhatTeammatesOrBeaconsLight(t *testing.T) {
	dc := newTestContext(t)
	w := dc.World
	own, friend, foe, beacon := paint.XY(0, 0), paint.XY(1000, 0), paint.XY(2000, 0), paint.XY(3000, 0)
	for id, at := range []paint.Vec{own, friend, foe} {
		w.Heroes[id].State, w.Heroes[id].Pos = world.Alive, at.Fixed()
	}
	w.Seats[2].Team = 1
	dc.Own = 1
	if !dc.IsLit(foe) {
		t.Error("an opponent is hidden without darkness")
	}

	w.Run.Modifiers.Darkness = true
	dc.BeginFrame(ebiten.NewImage(64, 36), own, paint.XY(1280, 720))
	dc.AddBeaconLight(beacon, paint.Gold)
	sight := w.Rules.Duel.DarkSight.Float()
	for at, want := range map[paint.Vec]bool{own.Up(sight - 1): true, own.Up(sight): false, friend: true, foe: false, beacon: true} {
		if dc.IsLit(at) != want {
			t.Errorf("%v: lit is %v", at, !want)
		}
	}
}
