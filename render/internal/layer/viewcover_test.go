package layer

import (
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
)

// isCovered reports whether an opaque part of the cover is over a point of the screen.
func isCovered(cover []ebiten.Vertex, on paint.Vec) bool {
	between := func(n float64, a, b float32) bool { return (n-float64(a))*(n-float64(b)) <= 0 }
	for ; len(cover) > 0; cover = cover[4:] {
		if a, b := cover[0], cover[3]; min(a.ColorA, b.ColorA) > 0.999 && between(on.X, a.DstX, b.DstX) && between(on.Y, a.DstY, b.DstY) {
			return true
		}
	}
	return false
}

func TestViewCoverHidesOnlyWhatIsOutsideTheView(t *testing.T) {
	dc := newTestContext(t)
	for _, size := range [][2]int{{960, 540}, {1024, 768}, {1260, 540}, {1920, 540}, {540, 960}, {2000, 100}} {
		screen := ebiten.NewImage(size[0], size[1])
		dc.BeginFrame(screen, paint.XY(1234.5, -99), paint.XY(1280, 720))
		dc.coverOutsideView()
		for x := 0; x < size[0]; x += 13 {
			for y := 0; y < size[1]; y += 13 {
				on := paint.XY(float64(x), float64(y))
				off := dc.Camera.ToWorld(on).Sub(dc.Camera.Center)
				beyond := max(math.Abs(off.X)-640, math.Abs(off.Y)-360)
				if got := isCovered(dc.upscaleBatch.Vertices, on); got != (beyond > 0) && math.Abs(beyond) > paint.ArtPixel {
					t.Fatalf("%v: %v is %.0f beyond the view, and hidden is %v", size, on, beyond, got)
				}
			}
		}
		dc.Present(screen)
	}
}
