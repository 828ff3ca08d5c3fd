// Package canvas draws boxes, sprites and text in units of one art pixel, at the window's own
// resolution. The canvas is never smaller than SafeArea, and grows along one side to fill a window of
// another shape, so a layout that fits SafeArea fits every window.
//
// Start with box.go: every layout is made by cutting strips off a rectangle. The other files draw in
// such a box: plain fills (fill.go), panels, bars and sprites (panel.go), and text.go.
package canvas

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data/fixed"
	"altair/render/atlas"
	"altair/ui/internal/canvas/internal/typeface"
)

// The minimum size of the canvas, in units.
const (
	Width  = 640
	Height = 360
)

// Canvas is the UI's drawing surface, which covers the window.
type Canvas struct {
	// Now times everything that the UI shows for a while, and drives blinking and pulsing.
	Now     fixed.Ticks
	started time.Time // when Now was 0
	// Opacity applies to everything that is drawn.
	Opacity float64
	// Palette colours the seats.
	Palette assets.Palette
	// Audit, unless nil, checks the text that is drawn.
	Audit *Audit

	target    *ebiten.Image
	window    image.Point
	size      image.Point
	scale     float64
	lineWidth int // in pixels, so that thin lines are equally thick at any scale
	sprites   *atlas.Atlas
	white     *ebiten.Image
	fonts     *fontCache

	vertices []ebiten.Vertex // fills queued until the next flush
	indices  []uint32
}

// New makes a canvas of the minimum size.
func New(sprites *atlas.Atlas) (*Canvas, error) {
	library, err := typeface.Load()
	if err != nil {
		return nil, err
	}
	c := &Canvas{Opacity: 1, sprites: sprites, white: sprites.Pixel(), fonts: &fontCache{library: library}}
	c.Resize(image.Pt(Width, Height))
	return c, nil
}

// Resize fits the canvas to a window whose size is in pixels.
func (c *Canvas) Resize(window image.Point) {
	c.window = window
	c.SetZoom(1)
}

// SetZoom multiplies the size of a unit, until the next SetZoom or Resize. Bounds shrinks to match,
// and SafeArea is valid only at zoom 1.
func (c *Canvas) SetZoom(zoom float64) {
	c.scale = zoom * min(float64(c.window.X)/Width, float64(c.window.Y)/Height)
	c.size = c.toUnits(c.window)
	c.lineWidth = max(int(math.Round(c.scale)), 1)
}

// Begin starts a frame. With a nil target, everything is laid out and audited but nothing is drawn.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.target = target
	if c.Audit != nil {
		*c.Audit = Audit{}
	}
}

// WithViewport redirects the canvas to an image while work runs, keeping the size of a unit. The image
// may be nil if work only lays out.
func (c *Canvas) WithViewport(img *ebiten.Image, pixels image.Point, work func()) {
	target, size := c.target, c.size
	c.target, c.size = img, c.toUnits(pixels)
	c.Audit.checkSeparately(false, work)
	c.target, c.size = target, size
}

// WindowSize is the window's size in pixels.
func (c *Canvas) WindowSize() image.Point { return c.window }

// Scale is how many of the window's pixels make a unit.
func (c *Canvas) Scale() float64 { return c.scale }

// Bounds is the whole window.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

// SafeArea is the central part that is visible in a window of any shape.
func (c *Canvas) SafeArea() image.Rectangle { return Centered(c.Bounds(), Width, Height) }

// Advance moves Now on by a tick, or as far as the wall clock has gone. A slow machine skips updates, and must not keep each
// banner for longer.
func (c *Canvas) Advance(wall time.Time) {
	if c.started.IsZero() {
		c.started = wall
	}
	c.Now = max(c.Now+1, fixed.Ticks(wall.Sub(c.started)/(time.Second/time.Duration(fixed.Second))))
}

// Pulse oscillates between 0 and 1, once in each period.
func (c *Canvas) Pulse(period fixed.Ticks) float64 {
	return (1 - math.Cos(2*math.Pi*float64(c.Now%period)/float64(period))) / 2
}

func (c *Canvas) toUnits(pixels image.Point) image.Point {
	return image.Pt(int(math.Round(float64(pixels.X)/c.scale)), int(math.Round(float64(pixels.Y)/c.scale)))
}

func (c *Canvas) toPixels(units int) int { return int(math.Round(float64(units) * c.scale)) }

// pixelRect converts a box to window pixels. It rounds, so that adjacent boxes stay adjacent.
func (c *Canvas) pixelRect(box image.Rectangle) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(c.toPixels(box.Min.X), c.toPixels(box.Min.Y)),
		Max: image.Pt(c.toPixels(box.Max.X), c.toPixels(box.Max.Y)),
	}
}
