package hud

import (
	"image"
	"math"
	"testing"
)

func TestAPanelFadesAsDangerComesBeneathIt(t *testing.T) {
	panel := image.Rect(100, 40, 300, 70)
	for danger, want := range map[image.Point]float64{
		{200, 50}: yielded, {200, 70 + yieldWithin/2}: (1 + yielded) / 2, {100 - yieldWithin, 50}: 1, {200, 300}: 1,
	} {
		if got := opacityNear(panel, danger); math.Abs(got-want) > 1e-9 {
			t.Errorf("with danger at %v the opacity is %v, want %v", danger, got, want)
		}
	}
}
