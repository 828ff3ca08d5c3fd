package fx

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawSteps returns the shapes that a TOML list of steps puts on the floor. The list "halo" exists.
func drawSteps(t *testing.T, list string) []ebiten.Vertex {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	library, err := NewLibrary(fstest.MapFS{
		"looks/steps.toml": {Data: []byte(`halo = [{ draw = "set", scale = 2 }, { draw = "ring", alpha = 0.5 }]`)},
		"looks/test.toml":  {Data: []byte("steps = " + list)},
	}, sprites)
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Steps Steps }
	if err := library.Load("test", &file); err != nil {
		t.Fatal(err)
	}
	dc := layer.NewContext(sprites)
	dc.GroundBuffer().Camera.Scale = 1
	file.Steps.Draw(dc, State{Radius: 10, Color: paint.Gold, Opacity: 1})
	if len(dc.Floor.Shapes.Vertices) == 0 {
		t.Fatalf("%s draws nothing on the floor", list)
	}
	return dc.Floor.Shapes.Vertices
}

func TestANamedListStartsFromItsStepAndLeavesLaterStepsAlone(t *testing.T) {
	got := drawSteps(t, `[{ draw = "halo", layer = "floor", color = "red", size = 30, up = 5 }, { draw = "glow", layer = "floor" }]`)
	want := drawSteps(t, `[{ draw = "ring", layer = "floor", color = "red", size = 60, up = 5, alpha = 0.5 }, { draw = "glow", layer = "floor" }]`)
	if !slices.Equal(got, want) {
		t.Error("the list is not drawn like its steps written out")
	}
}

func TestAnglesAreTurnsClockwiseFromTheRight(t *testing.T) {
	vertices := drawSteps(t, `[{ draw = "rays", layer = "floor", angle = 0.25 }]`)
	tip := vertices[len(vertices)-1]
	if paint.XY(float64(tip.DstX), float64(tip.DstY)-10).Len() > 0.01 {
		t.Errorf("a ray at a quarter turn ends at %v, %v", tip.DstX, tip.DstY)
	}
}

func TestAdditiveAppliesToTheAccentToo(t *testing.T) {
	vertices := drawSteps(t, `[{ draw = "rays", layer = "floor", count = 2, additive = true }]`)
	if slices.ContainsFunc(vertices, func(v ebiten.Vertex) bool { return v.ColorA != 0 }) {
		t.Error("an additive ray covers what is under it")
	}
}
