package render

import (
	"testing"

	"altair/data"
)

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
