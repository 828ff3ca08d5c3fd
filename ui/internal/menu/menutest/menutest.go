// Package menutest stands in for the window and the player in the tests of screens.
package menutest

import (
	"image"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
)

var loadSprites = sync.OnceValues(atlas.Load)

// NewContext is a silent window of the minimum size. It can be drawn on with no display, but not read back.
func NewContext(t testing.TB) *menu.Context {
	t.Helper()
	sprites, err := loadSprites()
	if err != nil {
		t.Fatal(err)
	}
	c, err := canvas.New(sprites)
	if err != nil {
		t.Fatal(err)
	}
	c.Begin(ebiten.NewImage(1, 1))
	return &menu.Context{Canvas: c, Keys: &input.Reader{}, Open: func(menu.Screen) {}}
}

// NewScaledContext is NewContext at one and a half times the size, where each letter's width is rounded.
func NewScaledContext(t testing.TB) *menu.Context {
	t.Helper()
	ctx := NewContext(t)
	ctx.Canvas.Resize(image.Pt(960, 540))
	return ctx
}

// Press gives a screen each action in a tick of its own, and reports whether the last left it open.
func Press(screen menu.Screen, actions ...input.Action) (open bool) {
	for _, action := range actions {
		open = screen.Update(&input.State{Pressed: input.SetOf(action), Repeated: input.SetOf(action)})
	}
	return open
}

// Click clicks the middle of a box, and reports whether that left the screen open.
func Click(screen menu.Screen, box image.Rectangle) (open bool) {
	return screen.Update(&input.State{Pressed: input.SetOf(input.Click), Pointer: canvas.Center(box), PointerInUse: true})
}
