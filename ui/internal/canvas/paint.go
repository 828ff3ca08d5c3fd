package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Fill paints a box.
func (c *Canvas) Fill(box image.Rectangle, ink color.RGBA) {
	c.fill(c.pixels(box), ink)
	c.flush()
}

// Outline paints the rim of a box, without its corner pixels.
func (c *Canvas) Outline(box image.Rectangle, ink color.RGBA) {
	c.outline(c.pixels(box), ink)
	c.flush()
}

func (c *Canvas) outline(place image.Rectangle, ink color.RGBA) {
	inner := place.Inset(c.line)
	c.fill(image.Rect(inner.Min.X, place.Min.Y, inner.Max.X, inner.Min.Y), ink)
	c.fill(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, place.Max.Y), ink)
	c.fill(image.Rect(place.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), ink)
	c.fill(image.Rect(inner.Max.X, inner.Min.Y, place.Max.X, inner.Max.Y), ink)
}

// fill waits for a flush, since a call of Ebitengine costs far more than a quad, and a frame is many.
func (c *Canvas) fill(place image.Rectangle, ink color.RGBA) {
	if place.Empty() {
		return
	}
	first, white := uint32(len(c.vertices)), c.white.Bounds().Min
	c.indices = append(c.indices, first, first+1, first+2, first+1, first+2, first+3)
	r, g, b, a := c.tint(ink)
	for down, y := range [...]int{place.Min.Y, place.Max.Y} {
		for across, x := range [...]int{place.Min.X, place.Max.X} {
			c.vertices = append(c.vertices, ebiten.Vertex{
				DstX: float32(x), DstY: float32(y), SrcX: float32(white.X + across), SrcY: float32(white.Y + down),
				ColorR: r, ColorG: g, ColorB: b, ColorA: a,
			})
		}
	}
}

func (c *Canvas) flush() {
	op := ebiten.DrawTrianglesOptions{Filter: c.filter(), ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	c.target.DrawTriangles32(c.vertices, c.indices, c.white, &op)
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

func (c *Canvas) paint(picture *ebiten.Image, op *ebiten.DrawImageOptions, ink color.RGBA) {
	op.Filter = c.filter()
	op.ColorScale.Scale(c.tint(ink))
	c.target.DrawImage(picture, op)
}

// filter is the same for boxes, text and sprites, since each change would cost a draw call.
func (c *Canvas) filter() ebiten.Filter {
	if c.scale == float64(c.line) {
		return ebiten.FilterNearest
	}
	return ebiten.FilterPixelated // keeps art pixels even where they do not fit the window's
}

func (c *Canvas) tint(ink color.RGBA) (r, g, b, a float32) {
	opacity := float32(c.Opacity) / math.MaxUint8
	return float32(ink.R) * opacity, float32(ink.G) * opacity, float32(ink.B) * opacity, float32(ink.A) * opacity
}
