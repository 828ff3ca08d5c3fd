package paint

import (
	"image/color"

	"altair/assets"
)

// Color has premultiplied alpha. With an alpha of 0 it adds to what is beneath it, which lets glows share a draw call with sprites.
type Color struct{ R, G, B, A float32 }

// The most used colours of the palette.
var (
	Transparent = Color{}
	White       = FromRGBA(assets.White)
	Black       = FromRGBA(assets.Night[0])
	Gray        = FromRGBA(assets.Stone[1])
	Bone        = FromRGBA(assets.Stone[3])
	Green       = FromRGBA(assets.Moss[4])
	Red         = FromRGBA(assets.Blood[2])
	Orange      = FromRGBA(assets.Ember[1])
	Gold        = FromRGBA(assets.Ember[2])
	Purple      = FromRGBA(assets.Arcane[1]).Mix(FromRGBA(assets.Frost[2]), 0.25) // bluer than the palette's purple, so that it can't be mistaken for Danger
	Blue        = FromRGBA(assets.Frost[1])
	Frost       = FromRGBA(assets.Frost[2])
	Ghost       = Color{R: 0.4, G: 0.95, B: 0.72, A: 1}
)

func FromRGBA(c color.RGBA) Color {
	return Color{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

// Fade scales the colour's opacity by a fraction, clamped to between 0 and 1.
func (c Color) Fade(fraction float64) Color {
	s := float32(Clamp01(fraction))
	return Color{c.R * s, c.G * s, c.B * s, c.A * s}
}

// Additive is Fade for light, which brightens and never covers.
func (c Color) Additive(fraction float64) Color {
	c.A = 0
	return c.Fade(fraction)
}

// Mul multiplies two colours.
func (c Color) Mul(filter Color) Color {
	return Color{c.R * filter.R, c.G * filter.G, c.B * filter.B, c.A * filter.A}
}

// Mix interpolates toward another colour.
func (c Color) Mix(other Color, fraction float64) Color {
	a, b := c.Fade(1-fraction), other.Fade(fraction)
	return Color{a.R + b.R, a.G + b.G, a.B + b.B, a.A + b.A}
}

// WithHueOf gives a colour another's hue. It keeps its brightness and opacity, and white and grey stay as they are.
func (c Color) WithHueOf(hue Color) Color {
	high, low := max(c.R, c.G, c.B), min(c.R, c.G, c.B)
	if high == 0 {
		return c
	}
	grey := low * low * low / (high * high)
	scale := (high - grey) / max(hue.R, hue.G, hue.B, 0.01)
	return Color{grey + scale*hue.R, grey + scale*hue.G, grey + scale*hue.B, c.A}
}
