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
	g.must(g.vm.SetOutsideScreen(g.screen))
	g.Tick(1)
}

// CaptureFrame draws one frame and returns it.
func (g *Game) CaptureFrame() *image.RGBA {
	g.drawFrame()
	return readPixels(g.screen)
}

// Screenshot returns a frame as a player would see it, with the sparks and fades that build up as frames are drawn.
func (g *Game) Screenshot() *image.RGBA {
	frames, _ := g.RecordFrames(1, time.Second/12)
	return frames[0]
}

// RecordFrames captures frames at an interval while the game runs in real time, and returns the worst delay of a
// capture. Software rendering is too slow for that, but Ebitengine queues drawing until pixels
// are read, so they are all read at the end. The first second is drawn and discarded.
func (g *Game) RecordFrames(count int, interval time.Duration) (frames []*image.RGBA, late time.Duration) {
	var captures []*ebiten.Image
	began, ticked := time.Now(), 0
	for due := time.Duration(0); len(captures) < count; due += interval {
		time.Sleep(due - time.Since(began))
		g.Tick(int(due/tickDuration) - ticked)
		ticked = int(due / tickDuration)
		g.drawFrame()
		if due < time.Second {
			continue
		}
		late = max(late, time.Since(began)-due)
		capture := newImage(g.screen.Bounds().Size())
		capture.DrawImage(g.screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		captures = append(captures, capture)
	}
	for _, capture := range captures {
		frames = append(frames, readPixels(capture))
		capture.Deallocate()
	}
	return frames, late
}

func (g *Game) drawFrame() {
	g.vm.AdvanceFrame()
	if !g.vm.WaitFrame() || !g.vm.CompositeFrame() {
		g.must(fmt.Errorf("the game drew no frame: %w", g.vm.Err()))
	}
}

// newImage makes an image outside the atlas, which would be copied each time that it grew.
func newImage(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

func readPixels(from *ebiten.Image) *image.RGBA {
	frame := image.NewRGBA(from.Bounds())
	from.ReadPixels(frame.Pix)
	return frame
}
