package hud

import (
	"image"
	"math"
	"testing"

	"altair/render"
	"altair/render/atlas"
	"altair/ui/internal/canvas"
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

func TestAPanelFadesOverAHeroOnlyInASharedView(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	for tb, want := range map[*table]float64{newTable(t, 2): 1, newCouchTable(t, 2): yielded} {
		tb.Scene = render.NewScene(sprites)
		tb.Canvas.Resize(image.Pt(canvas.Width, canvas.Height))
		panel := figureBox(tb.onCanvas(tb.View.HeroPos(1)))
		if got := tb.opacityOver(panel); got != want {
			t.Errorf("with sharing %t the opacity is %v, want %v", tb.sharesView(), got, want)
		}
	}
}
