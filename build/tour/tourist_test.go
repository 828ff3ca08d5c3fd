//go:build e2e

package tour

import (
	"image/color"
	"strconv"
	"testing"

	"altair/build/internal/uidriver"
)

// tourist is a player with one device.
type tourist struct {
	*testing.T
	hands
	game *uidriver.Game
	seen map[string]bool
}

func (t *tourist) press(c control) {
	t.hold(c)
	t.release(c)
}

func (t *tourist) goTo(label string) { t.game.Seek(label, func() { t.press(down) }) }

func (t *tourist) choose(label string) {
	t.goTo(label)
	t.press(accept)
}

// sees waits for a screen, and has it drawn the first time.
func (t *tourist) sees(screen string) {
	t.Helper()
	if t.game.AwaitScreen(screen); !t.seen[screen] {
		t.seen[screen] = true
		t.looks()
	}
}

// looks has a frame drawn, which must neither crash the game nor be blank.
func (t *tourist) looks() {
	t.Helper()
	const fewestColours = 16
	frame, colours := t.game.Frame(), map[color.RGBA]bool{}
	for y := range frame.Rect.Dy() {
		colours[frame.RGBAAt(y*frame.Rect.Dx()/frame.Rect.Dy(), y)] = true
	}
	if len(colours) < fewestColours {
		t.Errorf("the %s screen has %d colours from corner to corner", t.game.Screen(), len(colours))
	}
}

// east is how far east the first hero stands, by the next status line.
func (t *tourist) east() float64 {
	x, err := strconv.ParseFloat(t.game.Await(`"phase":"run".*?"x":([^,]+)`)[1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return x
}
