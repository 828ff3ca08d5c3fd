package hud

import (
	"image"
	"math"
	"testing"

	"altair/render"
	"altair/ui/internal/canvas"
)

func TestPanelFadesAsDangerApproaches(t *testing.T) {
	panel := image.Rect(100, 40, 300, 70)
	for danger, want := range map[image.Point]float64{
		{200, 50}: fadedOpacity, {200, 70 + fadeDistance/2}: (1 + fadedOpacity) / 2, {100 - fadeDistance, 50}: 1, {200, 300}: 1,
	} {
		if got := opacityByDistance(panel, danger); math.Abs(got-want) > 1e-9 {
			t.Errorf("with danger at %v the opacity is %v, want %v", danger, got, want)
		}
	}
}

func TestAPanelFadesOverAHeroOnlyInASharedView(t *testing.T) {
	looks, err := loadLooks()
	if err != nil {
		t.Fatal(err)
	}
	for f, want := range map[*fixture]float64{newFixture(t, 2): 1, newCouchFixture(t, 2): fadedOpacity} {
		f.Scene = render.NewScene(looks)
		f.Canvas.Resize(image.Pt(canvas.Width, canvas.Height))
		panel := heroSpriteBox(f.context().worldToCanvas(f.View.HeroPos(1)))
		if got := f.context().panelOpacity(panel); got != want {
			t.Errorf("with sharing %t the opacity is %v, want %v", f.context().sharesView(), got, want)
		}
	}
}
