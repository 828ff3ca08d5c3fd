// Package elementcolor gives each element's colour, so that the scene and the menus agree.
package elementcolor

import (
	"image/color"

	"altair/assets"
	"altair/data"
)

var colors = [len(data.ElementNames)]color.RGBA{
	data.NoElement: assets.Stone[3],
	data.Fire:      {R: 0xf8, G: 0x78, B: 0x30, A: 0xff}, // redder than the ember ramp, to tell it from storm
	data.Frost:     assets.Frost[2],
	data.Storm:     assets.Ember[2],
	data.Venom:     {R: 0x8a, G: 0xd8, B: 0x4e, A: 0xff},
}

// Color is the same in every palette, since each element also has a shape: the sprite element/KEY.
func Color(e data.Element) color.RGBA { return colors[e] }
