package canvas

import (
	"image/color"

	"altair/assets"
)

// What the palette's colours mean in the interface.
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

// Fade makes an ink see-through.
func Fade(clr color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, clr, opacity) }

// Mix is a share of the way from one ink to another.
func Mix(from, to color.RGBA, fraction float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*fraction) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
