package ground

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/layer/layertest"
	"altair/render/internal/paint"
)

func TestTheCacheHoldsTheWidestView(t *testing.T) {
	if across, down := paint.MaxViewSize.X/tileSize+3, paint.MaxViewSize.Y/tileSize+4; across > cacheColumns || down > cacheRows {
		t.Errorf("a view can need %v by %v tiles", across, down)
	}
}

func TestTallPropsAreDrawnAfterCreaturesBehindThem(t *testing.T) {
	land := builtInLand(t)
	s, g := layertest.NewContext(t), New()
	s.BeginFrame(ebiten.NewImage(1280, 720), paint.Vec{}, paint.XY(1280, 720))
	g.Draw(s, land, nil)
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

func TestTilesArePaintedAFewPerFrameBeforeTheyAreVisible(t *testing.T) {
	land := builtInLand(t)
	s, g, screen := layertest.NewContext(t), New(), ebiten.NewImage(64, 36)
	painted := map[image.Point]bool{}
	for frame := range 100 {
		s.BeginFrame(screen, paint.XY(-3, 2).Mul(float64(frame)), paint.XY(1280, 720))
		g.Draw(s, land, nil)
		before := len(painted)
		for y := range g.slots {
			for _, cached := range g.slots[y] {
				if cached.painted {
					painted[cached.tile] = true
				}
			}
		}
		if count := len(painted) - before; frame > 20 && count > prepaintPerFrame {
			t.Fatalf("frame %d painted %d tiles", frame, count)
		}
		first, last := cellsInView(&s.Camera, tileSize)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !painted[image.Pt(x, y)] {
					t.Fatalf("frame %d shows tile %d, %d unpainted", frame, x, y)
				}
			}
		}
	}
}
