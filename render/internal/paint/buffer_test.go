package paint

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestBufferCoversTheScreenAndAlignsToTheWorldGrid(t *testing.T) {
	buffer := NewBuffer(ArtPixel)
	for _, screen := range screens[:len(screens)-1] {
		view := NewCamera(Vec{}, screen, maxView)
		buffer.Image = ebiten.NewImageWithOptions(image.Rectangle{Max: buffer.SizeFor(&view)}.Add(image.Pt(30, 50)), nil)
		for step := range 20 {
			view = NewCamera(Vec{0.37, -0.61}.Mul(float64(step)), screen, maxView)
			buffer.AlignTo(&view)
			if cell := buffer.Camera.ToImage(Vec{10 * ArtPixel, -3 * ArtPixel}); cell != roundVec(cell) {
				t.Fatalf("%v: an art pixel begins at %v", screen, cell)
			}
			shown := NewBatch(&view)
			buffer.AddToBatch(shown, White)
			if from, to := shown.Vertices[0], shown.Vertices[3]; max(from.DstX, from.DstY) > 0 || float64(to.DstX) < screen.X || float64(to.DstY) < screen.Y {
				t.Fatalf("%v: the buffer lies from %v to %v", screen, from, to)
			}
		}
	}
}
