package canvas

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

// Fill paints a box.
func (c *Canvas) Fill(box image.Rectangle, clr color.RGBA) {
	c.queueFill(c.pixelRect(box), clr)
	c.flush()
}

// ColoredBox is one fill of FillEach.
type ColoredBox struct {
	Box   image.Rectangle
	Color color.RGBA
}

// FillEach paints many boxes for little more than the cost of one.
func (c *Canvas) FillEach(boxes []ColoredBox) {
	for _, b := range boxes {
		c.queueFill(c.pixelRect(b.Box), b.Color)
	}
	c.flush()
}

// DrawOutline paints the border of a box, without its corner pixels.
func (c *Canvas) DrawOutline(box image.Rectangle, clr color.RGBA) {
	c.queueOutline(c.pixelRect(box), clr)
	c.flush()
}

func (c *Canvas) queueOutline(rect image.Rectangle, clr color.RGBA) {
	inner := rect.Inset(c.lineWidth)
	c.queueFill(image.Rect(inner.Min.X, rect.Min.Y, inner.Max.X, inner.Min.Y), clr)
	c.queueFill(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, rect.Max.Y), clr)
	c.queueFill(image.Rect(rect.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), clr)
	c.queueFill(image.Rect(inner.Max.X, inner.Min.Y, rect.Max.X, inner.Max.Y), clr)
}

// queueFill batches quads until the next flush, since a call to Ebitengine costs far more than a quad.
func (c *Canvas) queueFill(rect image.Rectangle, clr color.RGBA) {
	if rect.Empty() {
		return
	}
	first, white := uint32(len(c.vertices)), c.white.Bounds().Min
	c.indices = append(c.indices, first, first+1, first+2, first+1, first+2, first+3)
	r, g, b, a := c.colorScale(clr)
	if c.Audit != nil && a >= 0.5 {
		c.Audit.addFill(rect)
	}
	for down, y := range [...]int{rect.Min.Y, rect.Max.Y} {
		for across, x := range [...]int{rect.Min.X, rect.Max.X} {
			c.vertices = append(c.vertices, ebiten.Vertex{
				DstX: float32(x), DstY: float32(y), SrcX: float32(white.X + across), SrcY: float32(white.Y + down),
				ColorR: r, ColorG: g, ColorB: b, ColorA: a,
			})
		}
	}
}

// DrawRays draws a burst of light that fades out toward a radius. Every second ray is shorter. Angle turns it, in radians.
func (c *Canvas) DrawRays(center image.Point, radius int, angle float64, clr color.RGBA) {
	const rays = 14
	white := c.white.Bounds().Min
	add := func(distance, angle float64, clr color.RGBA) {
		sine, cosine := math.Sincos(angle)
		r, g, b, a := c.colorScale(clr)
		c.indices = append(c.indices, uint32(len(c.vertices)))
		c.vertices = append(c.vertices, ebiten.Vertex{
			DstX: float32((float64(center.X) + cosine*distance) * c.scale), DstY: float32((float64(center.Y) + sine*distance) * c.scale),
			SrcX: float32(white.X) + 0.5, SrcY: float32(white.Y) + 0.5, ColorR: r, ColorG: g, ColorB: b, ColorA: a,
		})
	}
	for i := range rays {
		from, length := angle+2*math.Pi*float64(i)/rays, float64(radius)*(1-0.25*float64(i%2))
		add(0, 0, clr)
		add(length, from, color.RGBA{})
		add(length, from+math.Pi/rays, color.RGBA{})
	}
	c.flush()
}

func (c *Canvas) flush() {
	if c.target != nil {
		op := ebiten.DrawTrianglesOptions{Filter: c.filter(), ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		c.target.DrawTriangles32(c.vertices, c.indices, c.white, &op)
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}

func (c *Canvas) drawImage(img *ebiten.Image, op *ebiten.DrawImageOptions, clr color.RGBA) {
	op.Filter = c.filter()
	op.ColorScale.Scale(c.colorScale(clr))
	if c.target != nil {
		c.target.DrawImage(img, op)
	}
}

// filter is the same for boxes, text and sprites, since each change would cost a draw call.
func (c *Canvas) filter() ebiten.Filter {
	if c.scale == float64(c.lineWidth) {
		return ebiten.FilterNearest
	}
	return ebiten.FilterPixelated // keeps art pixels the same size at a fractional scale
}

func (c *Canvas) colorScale(clr color.RGBA) (r, g, b, a float32) {
	opacity := float32(c.Opacity) / math.MaxUint8
	return float32(clr.R) * opacity, float32(clr.G) * opacity, float32(clr.B) * opacity, float32(clr.A) * opacity
}

// The UI's colours, by meaning.
var (
	Bright = assets.Stone[3]
	Plain  = assets.Stone[2]
	Muted  = assets.Stone[1]
	Faint  = assets.Stone[0]
	Gold   = assets.Ember[2]
	Amber  = assets.Ember[1]
	Good   = assets.Moss[4]
	Bad    = assets.Blood[3]
	Info   = assets.Frost[2]
	Dark   = assets.Night[0]
)

// Fade makes a colour translucent.
func Fade(clr color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, clr, opacity) }

// Mix interpolates between two colours.
func Mix(from, to color.RGBA, fraction float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
