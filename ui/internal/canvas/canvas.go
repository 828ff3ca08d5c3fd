// Package canvas draws boxes, sprites and text in units of one art pixel, at the window's own
// resolution. The canvas is never smaller than Page, and grows along one side to fill a window of
// another shape, so a layout that fits Page fits every window.
package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data/fixed"
	"altair/render/atlas"
	"altair/ui/internal/canvas/internal/typeface"
)

// The least size of the canvas.
const (
	Width  = 640
	Height = 360
)

// Canvas is the window, as the interface sees it.
type Canvas struct {
	// Now drives blinking and pulsing.
	Now fixed.Ticks
	// Opacity multiplies all that is drawn.
	Opacity float64
	// Palette colours the seats.
	Palette assets.Palette

	target  *ebiten.Image
	window  image.Point
	size    image.Point
	scale   float64
	line    int // the pixels across every thin line, so that all weigh the same at any scale
	sprites *atlas.Atlas
	white   *ebiten.Image
	fonts   *typesetter
}

// New makes a canvas of the least size.
func New(sprites *atlas.Atlas) (*Canvas, error) {
	library, err := typeface.Load()
	if err != nil {
		return nil, err
	}
	fonts := &typesetter{library: library, faces: map[faceKey]*face{}}
	c := &Canvas{Opacity: 1, sprites: sprites, white: sprites.Pixel(), fonts: fonts}
	c.Resize(image.Pt(Width, Height))
	return c, nil
}

// Resize fits the canvas to a window of so many pixels.
func (c *Canvas) Resize(window image.Point) {
	c.window = window
	c.SetZoom(1)
}

// SetZoom makes a unit so many times its usual size, until the next SetZoom or Resize. Bounds
// shrinks to match, and Page has a meaning only at 1.
func (c *Canvas) SetZoom(zoom float64) {
	width, height := float64(c.window.X), float64(c.window.Y)
	c.scale = zoom * min(width/Width, height/Height)
	c.size = image.Pt(int(math.Round(width/c.scale)), int(math.Round(height/c.scale)))
	c.line = max(int(math.Round(c.scale)), 1)
}

// Begin directs a frame's drawing at the window.
func (c *Canvas) Begin(target *ebiten.Image) { c.target = target }

// Scale is how many of the window's pixels make a unit.
func (c *Canvas) Scale() float64 { return c.scale }

// Bounds is the whole window.
func (c *Canvas) Bounds() image.Rectangle { return image.Rectangle{Max: c.size} }

// Page is the part in the middle that every window has.
func (c *Canvas) Page() image.Rectangle { return Centred(c.Bounds(), Width, Height) }

// Pulse swings between 0 and 1, once in each period.
func (c *Canvas) Pulse(period fixed.Ticks) float64 {
	return (1 - math.Cos(2*math.Pi*float64(c.Now%period)/float64(period))) / 2
}

// Fill paints a box.
func (c *Canvas) Fill(box image.Rectangle, ink color.RGBA) { c.fill(c.pixels(box), ink) }

// Outline paints the rim of a box, without its corner pixels.
func (c *Canvas) Outline(box image.Rectangle, ink color.RGBA) { c.outline(c.pixels(box), ink) }

func (c *Canvas) inPixels(units int) int { return int(math.Round(float64(units) * c.scale)) }

// pixels is where a box lies in the window. It rounds, so that boxes which touch on the canvas touch
// there too.
func (c *Canvas) pixels(box image.Rectangle) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(c.inPixels(box.Min.X), c.inPixels(box.Min.Y)),
		Max: image.Pt(c.inPixels(box.Max.X), c.inPixels(box.Max.Y)),
	}
}

func (c *Canvas) fill(place image.Rectangle, ink color.RGBA) {
	if place.Empty() {
		return
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(place.Dx()), float64(place.Dy()))
	op.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
	c.paint(c.white, &op, ink)
}

func (c *Canvas) outline(place image.Rectangle, ink color.RGBA) {
	inner := place.Inset(c.line)
	c.fill(image.Rect(inner.Min.X, place.Min.Y, inner.Max.X, inner.Min.Y), ink)
	c.fill(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, place.Max.Y), ink)
	c.fill(image.Rect(place.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), ink)
	c.fill(image.Rect(inner.Max.X, inner.Min.Y, place.Max.X, inner.Max.Y), ink)
}

// paint gives everything the same filter, since a change of filter costs a draw call.
func (c *Canvas) paint(picture *ebiten.Image, op *ebiten.DrawImageOptions, ink color.RGBA) {
	if c.scale != float64(c.line) {
		op.Filter = ebiten.FilterPixelated // keeps art pixels even where they do not fit the window's
	}
	const full = 0xff
	opacity := float32(c.Opacity) / full
	op.ColorScale.Scale(float32(ink.R)*opacity, float32(ink.G)*opacity, float32(ink.B)*opacity, float32(ink.A)*opacity)
	c.target.DrawImage(picture, op)
}
