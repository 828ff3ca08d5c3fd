package render

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/terrain"
)

func TestAStagePictureShowsItsOwnEnemiesAmongItsTerrain(t *testing.T) {
	s := newFixture(t)
	rules := s.view.World.Rules
	for _, stage := range rules.Stages() {
		s.DrawStagePicture(ebiten.NewImage(240, 135), rules, stage)
		w, camera := s.context.World, s.context.Camera
		if len(w.Enemies) == 0 {
			t.Errorf("%s has no enemies", w.Stage().Key)
		}
		for i := range w.Enemies {
			e := &w.Enemies[i]
			if kind := w.KindOf(e); kind.IsBoss() || !w.Stage().HasInRoster(kind) || w.TileAt(terrain.CellOf(e.Pos)).Solid ||
				e.Pos.Sub(camera.Center.Fixed()).Len().Float() > 240 {
				t.Errorf("%s has a %s at %v, and the camera at %v", w.Stage().Key, kind.Key, e.Pos, camera.Center)
			}
		}
	}
}

func TestTheMinimapShowsEverySolidTileAndNoPlainFloor(t *testing.T) {
	s := newFixture(t)
	for _, look := range []string{"oak", "crypt", "paving", "a mod's own"} {
		for _, solid := range []bool{false, true} {
			if shown := s.MinimapColor(&data.Tile{Look: look, Solid: solid}).A > 0; shown != solid {
				t.Errorf("%s with solid = %v is shown: %v", look, solid, shown)
			}
		}
	}
}
