package widget_test

import (
	"testing"

	"altair/ui/internal/canvas"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/widget"
)

func TestABannerHasNoEmptyLineAtAnyWidth(t *testing.T) {
	c := menutest.NewScaledContext(t).Canvas
	banner := widget.WarningBanner("Gentle Raven 2 is away, 10:00 left. Press a button to return.")
	for width := 120; width < 320; width++ {
		box := banner.StackedBox(c, canvas.Box(0, 0, width, 100), canvas.AlignCenter)
		draw := func() { banner.Draw(c, box) }
		if lines := menutest.DrawnText(c, draw); len(lines) != box.Dy()/canvas.LineHeight {
			t.Errorf("within %d it is %d tall, for %q", width, box.Dy(), lines)
		}
		menutest.CheckText(t, c, draw)
	}
}
