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
	c.Fill(box.Inset(1), Fade(assets.Night[1], 0.94))
	c.Outline(box, Dark)
	c.Outline(box.Inset(1), assets.Night[3])
	c.Fill(Box(box.Min.X+2, box.Min.Y+1, box.Dx()-4, 1), Faint)
	c.Outline(box.Inset(2), Dark)
	c.Corners(box.Inset(1), Amber)
	return box.Inset(Padding)
}

// Corners marks the corners of a box with brackets.
func (c *Canvas) Corners(box image.Rectangle, ink color.RGBA) {
	const arm = 5
	for _, x := range [][2]int{{box.Min.X, box.Min.X}, {box.Max.X - 1, box.Max.X - arm}} {
		for _, y := range [][2]int{{box.Min.Y, box.Min.Y}, {box.Max.Y - 1, box.Max.Y - arm}} {
			c.Fill(Box(x[1], y[0], arm, 1), ink)
			c.Fill(Box(x[0], y[1], 1, arm), ink)
		}
	}
}

// Plate draws a raised tile with a rim.
func (c *Canvas) Plate(box image.Rectangle, face, rim color.RGBA) {
	inner := box.Inset(1)
	c.Fill(inner, face)
	c.Fill(CutTop(&inner, 1), Fade(Bright, 0.1))
	c.Fill(CutBottom(&inner, 1), Fade(Dark, 0.45))
	c.Outline(box, rim)
}

// Shade darkens a box, so that text reads over a fight.
func (c *Canvas) Shade(box image.Rectangle) {
	ink := Fade(Dark, 0.72)
	c.Fill(box.Inset(1), ink)
	c.Outline(box, ink)
}

// Bar draws a gauge that is a share full.
func (c *Canvas) Bar(box image.Rectangle, share float64, ink color.RGBA) {
	c.Outline(box, Dark)
	track := box.Inset(1)
	c.Fill(track, assets.Night[2])
	width := int(min(share, 1) * float64(track.Dx()))
	if share <= 0 {
		return
	}
	filled := CutLeft(&track, max(width, 1))
	c.Fill(filled, ink)
	if filled.Dy() > 2 {
		c.Fill(CutTop(&filled, 1), Mix(ink, Bright, 0.4))
		c.Fill(CutBottom(&filled, 1), Mix(ink, Dark, 0.35))
	}
}

// Rule draws a dividing line through the middle of a box.
func (c *Canvas) Rule(box image.Rectangle) { c.Fill(Centred(box, box.Dx(), 1), assets.Night[3]) }

// Fog darkens a box from its top, and thins to nothing at its foot.
func (c *Canvas) Fog(box image.Rectangle) {
	const bands = 24
	for i := range bands {
		depth := float64(i) / bands
		c.Fill(Row(box, i, bands, 0), Fade(Dark, 0.8*(1-depth*depth)))
	}
}
