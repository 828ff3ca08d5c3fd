package canvas

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// InViewport makes the canvas a picture of so many pixels while work runs, with units of the size
// that they had. The picture may be nil if the work only lays out.
func (c *Canvas) InViewport(picture *ebiten.Image, pixels image.Point, work func()) {
	target, size := c.target, c.size
	c.target, c.size = picture, image.Pt(int(math.Round(float64(pixels.X)/c.scale)), int(math.Round(float64(pixels.Y)/c.scale)))
	work()
	c.target, c.size = target, size
}

// Window is its size in pixels.
func (c *Canvas) Window() image.Point { return c.window }
