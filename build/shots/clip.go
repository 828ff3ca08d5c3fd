package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"math"
	"time"
)

const (
	clipColors   = 127
	maxClipBytes = 2_900_000
)

// encodeClip returns the best-quality GIF that fits in maxClipBytes.
func encodeClip(frames []*image.RGBA, interval time.Duration) ([]byte, error) {
	p := newPalette(clipColors, frames...)
	for tolerance := 12; ; tolerance += tolerance / 3 {
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, buildGIF(frames, interval, p, tolerance*tolerance)); err != nil || file.Len() <= maxClipBytes {
			return file.Bytes(), err
		}
	}
}

// buildGIF makes a loop in which each frame stores only the pixels that changed by more than the tolerance. Without it,
// the lanterns' flicker would repaint the whole ground in every frame.
func buildGIF(frames []*image.RGBA, interval time.Duration, p palette, tolerance int) *gif.GIF {
	unchanged := uint8(len(p.colors))
	p.colors = append(p.colors, color.RGBA{})
	shown, size := p.quantize(frames[0]), frames[0].Rect.Size()
	clip := &gif.GIF{Config: image.Config{ColorModel: p.colors, Width: size.X, Height: size.Y}}
	for n, frame := range frames {
		changes := p.quantize(frame)
		for i, index := range changes.Pix {
			if n > 0 && (index == shown.Pix[i] ||
				canKeepPixelColor(p.colors[shown.Pix[i]].(color.RGBA), pixelAt(frames[n-1], i), pixelAt(frame, i), tolerance)) {
				changes.Pix[i] = unchanged
			} else {
				shown.Pix[i] = index
			}
		}
		clip.Image = append(clip.Image, changes)
		clip.Delay = append(clip.Delay, int(interval/(time.Second/100)))
		clip.Disposal = append(clip.Disposal, gif.DisposalNone)
	}
	return clip
}

// canKeepPixelColor reports whether a pixel can keep the colour that is shown. One that has stopped changing gets a lower
// tolerance, or whatever passed over it would leave a trail.
func canKeepPixelColor(shown, before, now color.RGBA, tolerance int) bool {
	if before == now {
		tolerance /= 4
	}
	return colorDistanceSquared(shown, now) <= tolerance
}

// palette is a reduced set of colours for some frames.
type palette struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8
}

// newPalette repeatedly adds the colour with the largest error. Each is weighted by the square root of its pixel count,
// or the ground's shades would crowd out the sprites'.
func newPalette(size int, frames ...*image.RGBA) palette {
	type candidate struct {
		rgba        color.RGBA
		weight, gap float64
		nearest     uint8
	}
	var candidates []candidate
	indexes := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := range len(frame.Pix) / 4 {
			rgba := pixelAt(frame, i)
			index, known := indexes[rgba]
			if !known {
				index, indexes[rgba] = len(candidates), len(candidates)
				candidates = append(candidates, candidate{rgba: rgba, gap: math.MaxFloat32})
			}
			candidates[index].weight++
		}
	}
	p := palette{nearest: map[color.RGBA]uint8{}}
	for next := &candidates[0]; len(p.colors) < size && next.gap > 0; {
		added, worst := next.rgba, 0.0
		for i := range candidates {
			c := &candidates[i]
			if gap := float64(colorDistanceSquared(c.rgba, added)); gap < c.gap {
				c.gap, c.nearest = gap, uint8(len(p.colors))
			}
			if need := c.gap * math.Sqrt(c.weight); need > worst {
				next, worst = c, need
			}
		}
		p.colors = append(p.colors, added)
	}
	for _, c := range candidates {
		p.nearest[c.rgba] = c.nearest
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
