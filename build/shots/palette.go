package main

import (
	"image"
	"image/color"
	"math"
)

// palette is a few colours that stand for all of some frames'.
type palette struct {
	colours color.Palette
	nearest map[color.RGBA]uint8
}

// newPalette keeps adding the colour that is worst served so far. A colour counts by the root of its
// pixels, or the shades of the ground would crowd out those of the sprites.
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
			colour := pixel(frame, i)
			place, known := places[colour]
			if !known {
				place, places[colour] = len(candidates), len(candidates)
				candidates = append(candidates, candidate{colour: colour, gap: math.MaxFloat32})
			}
			candidates[place].weight++
		}
	}
	p := palette{nearest: map[color.RGBA]uint8{}}
	for next := &candidates[0]; len(p.colours) < size && next.gap > 0; {
		added, worst := next.colour, 0.0
		for i := range candidates {
			c := &candidates[i]
			if gap := float64(distance(c.colour, added)); gap < c.gap {
				c.gap, c.nearest = gap, uint8(len(p.colours))
			}
			if need := c.gap * math.Sqrt(c.weight); need > worst {
				next, worst = c, need
			}
		}
		p.colours = append(p.colours, added)
	}
	for _, c := range candidates {
		p.nearest[c.colour] = c.nearest
	}
	return p
}

// reduce takes one of the frames that the palette was made for.
func (p palette) reduce(frame *image.RGBA) *image.Paletted {
	reduced := image.NewPaletted(frame.Rect, p.colours)
	for i := range reduced.Pix {
		reduced.Pix[i] = p.nearest[pixel(frame, i)]
	}
	return reduced
}

func pixel(frame *image.RGBA, i int) color.RGBA {
	return color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], math.MaxUint8}
}

// distance is squared.
func distance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}
