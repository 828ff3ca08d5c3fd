package canvas

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
)

// SpriteOptions is a sprite, and how to draw it.
type SpriteOptions struct {
	Name     string
	Frame    int        // wraps around
	Zoom     int        // units per art pixel; 0 means 1
	Tint     color.RGBA // zero keeps its own colours
	Rotation float64    // clockwise, in radians
}

// DrawSprite draws a sprite as it is, in the middle of a box.
func (c *Canvas) DrawSprite(box image.Rectangle, name string) {
	c.DrawSpriteWith(box, SpriteOptions{Name: name})
}

// DrawSpriteWith draws in the middle of a box. A missing sprite, which modded rules may name, shows as "?".
func (c *Canvas) DrawSpriteWith(box image.Rectangle, p SpriteOptions) {
	frames := c.sprites.Frames(p.Name)
	if len(frames) == 0 {
		c.DrawText(box, Heading.WithColor(Muted).Centered(), "?")
		return
	}
	frame, zoom := frames[p.Frame%len(frames)], max(p.Zoom, 1)
	size := frame.Bounds().Size()
	rect := c.pixelRect(box)
	across, down := float64(rect.Min.X+rect.Max.X), float64(rect.Min.Y+rect.Max.Y)
	scale := c.scale * float64(zoom)
	width, height := float64(size.X)*scale, float64(size.Y)*scale

	var op ebiten.DrawImageOptions
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(-width/2, -height/2)
	op.GeoM.Rotate(p.Rotation)
	op.GeoM.Translate(math.Round((across-width)/2)+width/2, math.Round((down-height)/2)+height/2)
	c.drawImage(frame, &op, cmp.Or(p.Tint, assets.White))
}

// SpriteSize is a sprite's size in art pixels, or zero if there is none of that name.
func (c *Canvas) SpriteSize(name string) image.Point {
	if frames := c.sprites.Frames(name); len(frames) > 0 {
		return frames[0].Bounds().Size()
	}
	return image.Point{}
}
