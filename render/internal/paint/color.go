package paint

import (
	"image/color"

	"altair/assets"
)

// A colour has its alpha multiplied in. One with no alpha therefore adds to what is beneath it,
// which lets glows share a draw call with sprites.
type Color struct{ R, G, B, A float32 }

// The palette, by what it is used for.
var (
	Clear  = Color{}
	White  = Of(assets.White)
	Ink    = Of(assets.Night[0])
	Dust   = Of(assets.Stone[1])
	Bone   = Of(assets.Stone[3])
	Leaf   = Of(assets.Moss[4])
	Blood  = Of(assets.Blood[2])
	Ember  = Of(assets.Ember[1])
	Gold   = Of(assets.Ember[2])
	Arcane = Of(assets.Arcane[1]).Mix(Of(assets.Frost[2]), 0.25) // bluer than its ramp, to stay clear of Danger
	Water  = Of(assets.Frost[1])
	Frost  = Of(assets.Frost[2])
)

func Of(c color.RGBA) Color {
	return Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

// Fade keeps a share of the colour's strength.
func (c Color) Fade(share float64) Color {
	s := float32(Clamp(share))
	return Color{c.R * s, c.G * s, c.B * s, c.A * s}
}

// Shine is a share of the colour as light, which brightens and never covers.
func (c Color) Shine(share float64) Color {
	c.A = 0
	return c.Fade(share)
}

// Times is the colour as seen through another.
func (c Color) Times(filter Color) Color {
	return Color{c.R * filter.R, c.G * filter.G, c.B * filter.B, c.A * filter.A}
}

// Mix goes a share of the way to another colour.
func (c Color) Mix(other Color, share float64) Color {
	a, b := c.Fade(1-share), other.Fade(share)
	return Color{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}
