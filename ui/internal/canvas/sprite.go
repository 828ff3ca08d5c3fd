package canvas

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

// Picture is a sprite, and how to draw it.
type Picture struct {
	Name  string
	Frame int        // goes round
	Zoom  int        // units to an art pixel; 0 is 1
	Tint  color.RGBA // zero keeps its own colours
	Turn  float64    // clockwise, in radians
}

// Sprite draws a sprite as it is, in the middle of a box.
func (c *Canvas) Sprite(box image.Rectangle, name string) { c.Picture(box, Picture{Name: name}) }

// Picture draws in the middle of a box. A row of edited rules may have no art, and shows a "?".
func (c *Canvas) Picture(box image.Rectangle, p Picture) {
	frames := c.sprites.Frames(p.Name)
	if len(frames) == 0 {
		c.Text(box, Heading.In(Muted).Centred(), "?")
		return
	}
	frame, zoom := frames[p.Frame%len(frames)], max(p.Zoom, 1)
	size := frame.Bounds().Size()
	place := c.pixels(box)
	across, down := float64(place.Min.X+place.Max.X), float64(place.Min.Y+place.Max.Y)
	scale := c.scale * float64(zoom)
	width, height := float64(size.X)*scale, float64(size.Y)*scale

	var op ebiten.DrawImageOptions
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(-width/2, -height/2)
	op.GeoM.Rotate(p.Turn)
	op.GeoM.Translate(math.Round((across-width)/2)+width/2, math.Round((down-height)/2)+height/2)
	c.paint(frame, &op, cmp.Or(p.Tint, assets.White))
}

// SpriteSize is a sprite's size in art pixels, or zero if there is none of that name.
func (c *Canvas) SpriteSize(name string) image.Point {
	if frames := c.sprites.Frames(name); len(frames) > 0 {
		return frames[0].Bounds().Size()
	}
	return image.Point{}
}
