package ground

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
)

func TestTheCachesHoldTheWidestView(t *testing.T) {
	patches := patchMargin
	patches.Max = patches.Max.Add(image.Pt(int(paint.MaxViewSize.X/patchSize)+1, int(paint.MaxViewSize.Y/patchSize)+1))
	if patches.Dx() > cacheColumns || patches.Dy() > cacheRows {
		t.Errorf("a view can need %v patches", patches.Size())
	}
	if cells := cellsAffecting(patches); cells.Dx() >= gridColumns || cells.Dy() >= gridRows {
		t.Errorf("a view can need %v cells", cells.Size())
	}
}

func TestTallPropsAreDrawnAfterCreaturesBehindThem(t *testing.T) {
	g := newFixture(t)
	s := g.dc
	g.screen = ebiten.NewImage(1280, 720)
	g.drawFrame()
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

func TestPatchesArePaintedAFewPerFrameBeforeTheyAreVisible(t *testing.T) {
	g := newFixture(t)
	painted := map[image.Point]bool{}
	for frame := range 100 {
		g.center = paint.XY(-3, 2).Mul(float64(frame))
		g.drawFrame()
		before := len(painted)
		for y := range g.slots {
			for _, cached := range g.slots[y] {
				if cached.paintedFrame > 0 {
					painted[cached.pos] = true
				}
			}
		}
		if count := len(painted) - before; frame > 20 && count > prepaintPerFrame {
			t.Fatalf("frame %d painted %d patches", frame, count)
		}
		first, last := squaresInView(&g.dc.Camera, patchSize)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !painted[image.Pt(x, y)] {
					t.Fatalf("frame %d shows patch %d, %d unpainted", frame, x, y)
				}
			}
		}
	}
}
