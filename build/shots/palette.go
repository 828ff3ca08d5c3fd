package main

import (
	"image"
	"image/color"
	"math"
)

// palette is a reduced set of colours for some frames.
type palette struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8
}

// newPalette repeatedly adds the colour with the largest error. Each is weighted by the square root of its pixel count,
// or the ground's shades would crowd out the sprites'.
func newPalette(size int, frames ...*image.RGBA) palette {
	type candidate struct {
		colour      color.RGBA
		weight, gap float64
		nearest     uint8
	}
	var candidates []candidate
	places := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := range len(frame.Pix) / 4 {
			rgba := pixelAt(frame, i)
			place, known := places[rgba]
			if !known {
				place, places[rgba] = len(candidates), len(candidates)
				candidates = append(candidates, candidate{colour: rgba, gap: math.MaxFloat32})
			}
			candidates[place].weight++
		}
	}
	p := palette{nearest: map[color.RGBA]uint8{}}
	for next := &candidates[0]; len(p.colors) < size && next.gap > 0; {
		added, worst := next.colour, 0.0
		for i := range candidates {
			c := &candidates[i]
			if gap := float64(colorDistanceSquared(c.colour, added)); gap < c.gap {
				c.gap, c.nearest = gap, uint8(len(p.colors))
			}
			if need := c.gap * math.Sqrt(c.weight); need > worst {
				next, worst = c, need
			}
		}
		p.colors = append(p.colors, added)
	}
	for _, c := range candidates {
		p.nearest[c.colour] = c.nearest
	}
	return p
}

// quantize converts one of the frames that the palette was built from.
func (p palette) quantize(frame *image.RGBA) *image.Paletted {
	reduced := image.NewPaletted(frame.Rect, p.colors)
	for i := range reduced.Pix {
		reduced.Pix[i] = p.nearest[pixelAt(frame, i)]
	}
	return reduced
}

func pixelAt(frame *image.RGBA, i int) color.RGBA {
	return color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], math.MaxUint8}
}

func colorDistanceSquared(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}
