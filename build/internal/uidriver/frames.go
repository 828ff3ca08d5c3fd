package uidriver

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Resize sets the size of the window, in pixels.
func (g *Game) Resize(size image.Point) {
	g.screen = newImage(size)
	g.must(g.guest.SetOutsideScreen(g.screen))
	g.Tick(1)
}

// Frame has the game draw itself.
func (g *Game) Frame() *image.RGBA {
	g.draw()
	return read(g.screen)
}

// Still is a frame as a player would see it, with the sparks and fades that build up as frames are drawn.
func (g *Game) Still() *image.RGBA {
	frames, _ := g.Film(1, time.Second/12)
	return frames[0]
}

// Film takes frames at an even pace while the game runs at its own, and says how late the latest
// was. Drawing in software is too slow for that, but Ebitengine only queues the drawing until pixels
// are asked for, and so they are asked for at the end. The first second is drawn and not kept.
func (g *Game) Film(count int, interval time.Duration) (frames []*image.RGBA, late time.Duration) {
	var takes []*ebiten.Image
	began, ticked := time.Now(), 0
	for due := time.Duration(0); len(takes) < count; due += interval {
		time.Sleep(due - time.Since(began))
		g.Tick(int(due/tick) - ticked)
		ticked = int(due / tick)
		if g.draw(); due < time.Second {
			continue
		}
		late = max(late, time.Since(began)-due)
		take := newImage(g.screen.Bounds().Size())
		take.DrawImage(g.screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		takes = append(takes, take)
	}
	for _, take := range takes {
		frames = append(frames, read(take))
		take.Deallocate()
	}
	return frames, late
}

func (g *Game) draw() {
	g.guest.AdvanceFrame()
	if !g.guest.WaitFrame() || !g.guest.CompositeFrame() {
		g.must(fmt.Errorf("the game drew no frame: %w", g.guest.Err()))
	}
}

// newImage keeps out of the atlas, which would be copied each time that it grew.
func newImage(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func read(from *ebiten.Image) *image.RGBA {
	frame := image.NewRGBA(from.Bounds())
	from.ReadPixels(frame.Pix)
	return frame
}
