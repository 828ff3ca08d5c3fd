package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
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
			if n > 0 && (index == shown.Pix[i] || isCloseEnough(p.colors[shown.Pix[i]].(color.RGBA), pixelAt(frames[n-1], i), pixelAt(frame, i), tolerance)) {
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

// isCloseEnough reports whether a pixel can keep the colour that is shown. One that has stopped changing gets a lower
// tolerance, or whatever passed over it would leave a trail.
func isCloseEnough(shown, before, now color.RGBA, tolerance int) bool {
	if before == now {
		tolerance /= 4
	}
	return colorDistanceSquared(shown, now) <= tolerance
}
