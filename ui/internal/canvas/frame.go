package canvas

import (
	"image"
	"image/color"

	"altair/assets"
)

// Padding is the room between a panel's edge and what is in it.
const Padding = 8

// Panel draws a stone frame with gilt corners, and returns the room inside.
func (c *Canvas) Panel(box image.Rectangle) image.Rectangle {
	place := c.pixels(box)
	stone := place.Inset(c.line)
	c.fill(stone, Fade(assets.Night[1], 0.94))
	c.outline(place, Dark)
	c.outline(stone, assets.Night[3])
	c.fill(Box(stone.Min.X+c.line, stone.Min.Y, stone.Dx()-2*c.line, c.line), Faint)
	c.outline(stone.Inset(c.line), Dark)
	c.corners(stone, Amber)
	c.flush()
	return box.Inset(Padding)
}

// Corners marks the corners of a box with brackets.
func (c *Canvas) Corners(box image.Rectangle, ink color.RGBA) {
	c.corners(c.pixels(box), ink)
	c.flush()
}

func (c *Canvas) corners(place image.Rectangle, ink color.RGBA) {
	arm := c.inPixels(5)
	for _, x := range [][2]int{{place.Min.X, place.Min.X}, {place.Max.X - c.line, place.Max.X - arm}} {
		for _, y := range [][2]int{{place.Min.Y, place.Min.Y}, {place.Max.Y - c.line, place.Max.Y - arm}} {
			c.fill(Box(x[1], y[0], arm, c.line), ink)
			c.fill(Box(x[0], y[1], c.line, arm), ink)
		}
	}
}

// Plate draws a raised tile with a rim.
func (c *Canvas) Plate(box image.Rectangle, face, rim color.RGBA) {
	inner := c.pixels(box).Inset(c.line)
	c.fill(inner, face)
	c.fill(CutTop(&inner, c.line), Fade(Bright, 0.1))
	c.fill(CutBottom(&inner, c.line), Fade(Dark, 0.45))
	c.outline(c.pixels(box), rim)
	c.flush()
}

// Shade darkens a box, so that text reads over a fight.
func (c *Canvas) Shade(box image.Rectangle) {
	ink := Fade(Dark, 0.72)
	c.fill(c.pixels(box).Inset(c.line), ink)
	c.outline(c.pixels(box), ink)
	c.flush()
}

// Bar draws a gauge that is a share full.
func (c *Canvas) Bar(box image.Rectangle, share float64, ink color.RGBA) {
	defer c.flush()
	c.outline(c.pixels(box), Dark)
	track := c.pixels(box).Inset(c.line)
	c.fill(track, assets.Night[2])
	if share <= 0 {
		return
	}
	filled := CutLeft(&track, max(int(min(share, 1)*float64(track.Dx())), c.line))
	c.fill(filled, ink)
	if filled.Dy() > 2*c.line {
		c.fill(CutTop(&filled, c.line), Mix(ink, Bright, 0.4))
		c.fill(CutBottom(&filled, c.line), Mix(ink, Dark, 0.35))
	}
}

// Rule draws a dividing line through the middle of a box.
func (c *Canvas) Rule(box image.Rectangle) {
	place := c.pixels(box)
	c.fill(Centred(place, place.Dx(), c.line), assets.Night[3])
	c.flush()
}

// Fog darkens a box from its top, and thins to nothing at its foot.
func (c *Canvas) Fog(box image.Rectangle) {
	const bands = 24
	for i := range bands {
		depth := float64(i) / bands
		c.fill(Row(c.pixels(box), i, bands, 0), Fade(Dark, 0.8*(1-depth*depth)))
	}
	c.flush()
}
