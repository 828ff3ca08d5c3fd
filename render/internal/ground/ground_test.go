package ground

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

func TestTheCacheHoldsTheWidestView(t *testing.T) {
	if across, down := paint.Widest.X/tileSize+3, paint.Widest.Y/tileSize+4; across > columns || down > rows {
		t.Errorf("a view can need %v by %v tiles", across, down)
	}
}

func TestTallPropsWaitForTheCreaturesBehindThem(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	w, s, g := world.New(rules, world.DefaultSettings(rules, 0)), stage.New(sprites), New()
	s.View = &view.View{World: w, Previous: w, Confirmed: w}
	s.Aim(ebiten.NewImage(1280, 720), paint.Vec{}, paint.XY(1280, 720))
	g.Draw(s)
	const middle = 360
	for _, depth := range []float64{0, math.Inf(1)} {
		before := len(s.Bodies.Sprites.Vertices)
		g.DrawBehind(s, depth)
		drawn := s.Bodies.Sprites.Vertices[before:]
		if len(drawn) == 0 {
			t.Errorf("nothing stands behind %v", depth)
		}
		for foot := 3; foot < len(drawn); foot += 4 {
			if y := drawn[foot].DstY; (y < middle) != (depth == 0) {
				t.Errorf("a prop at %v was drawn behind %v", y-middle, depth)
			}
		}
	}
}
