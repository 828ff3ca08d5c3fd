// Package menutest stands in for the window and the player in the tests of screens and sheets.
package menutest

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

// Kit is a silent window of the least size. It can be drawn on with no display, but not read back.
func Kit(t testing.TB) *menu.Kit {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	c, err := canvas.New(sprites)
	if err != nil {
		t.Fatal(err)
	}
	c.Begin(ebiten.NewImage(1, 1))
	return &menu.Kit{Canvas: c, Keys: &input.Reader{}}
}

// UnevenKit is a Kit at one and a half times the size, where each letter's width is rounded.
func UnevenKit(t testing.TB) *menu.Kit {
	t.Helper()
	kit := Kit(t)
	kit.Canvas.Resize(image.Pt(960, 540))
	return kit
}

// Press gives a sheet each action in a tick of its own, and reports whether the last left it open.
func Press(sheet menu.Sheet, actions ...input.Action) (open bool) {
	for _, action := range actions {
		open = sheet.Update(&input.State{Pressed: input.Of(action), Repeated: input.Of(action)})
	}
	return open
}

// Click clicks the middle of a box, and reports whether that left the sheet open.
func Click(sheet menu.Sheet, box image.Rectangle) (open bool) {
	return sheet.Update(&input.State{Pressed: input.Of(input.Click), Pointer: canvas.Centre(box), PointerInUse: true})
}
