//go:build e2e

package tour

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"altair/build/internal/uidriver"
)

// tester is a player with one device.
type tester struct {
	*testing.T
	inputDevice
	game *uidriver.Game
	seen map[string]bool
}

func (t *tester) press(c control) {
	t.hold(c)
	t.release(c)
}

func (t *tester) moveFocusTo(label string) { t.game.MoveFocusTo(label, func() { t.press(down) }) }

func (t *tester) choose(label string) {
	t.moveFocusTo(label)
	t.press(accept)
}

// expectScreen waits for a screen, and draws it if this is the first visit.
func (t *tester) expectScreen(screen string) {
	t.Helper()
	if t.game.AwaitScreen(screen); !t.seen[screen] {
		t.seen[screen] = true
		t.checkFrameDraws()
	}
}

// checkFrameDraws draws a frame, and fails if the game crashes or the frame is blank.
func (t *tester) checkFrameDraws() {
	t.Helper()
	const minColors = 16
	frame, colors := t.game.CaptureFrame(), map[color.RGBA]bool{}
	t.saveShot(frame)
	for y := range frame.Rect.Dy() {
		colors[frame.RGBAAt(y*frame.Rect.Dx()/frame.Rect.Dy(), y)] = true
	}
	if len(colors) < minColors {
		t.Errorf("the %s screen has %d colours from corner to corner", t.game.ScreenName(), len(colors))
	}
}

// heroX returns the first hero's X position in the next status line.
func (t *tester) heroX() float64 {
	x, err := strconv.ParseFloat(t.game.AwaitLog(`"phase":"run".*?"x":([^,]+)`)[1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func (t *tester) saveShot(frame image.Image) {
	if *shots == "" {
		return
	}
	folder := filepath.Join(*shots, t.Name())
	earlier, _ := os.ReadDir(folder) // the folder doesn't exist until the first file is saved
	name := filepath.Join(folder, fmt.Sprintf("%02d-%s.png", len(earlier)+1, t.game.ScreenName()))
	var picture bytes.Buffer
	if err := errors.Join(png.Encode(&picture, frame), os.MkdirAll(folder, 0o755), os.WriteFile(name, picture.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}
