package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"
)

const (
	clipColours = 127
	clipBytes   = 2_900_000
)

// encodeClip makes the most faithful GIF that is small enough.
func encodeClip(frames []*image.RGBA, interval time.Duration) ([]byte, error) {
	p := newPalette(clipColours, frames...)
	for slack := 12; ; slack += slack / 3 {
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, animate(frames, interval, p, slack*slack)); err != nil || file.Len() <= clipBytes {
			return file.Bytes(), err
		}
	}
}

// animate makes a loop in which each frame holds only what has changed by more than a distance. Without
// that slack, the flicker of the lanterns would repaint the whole ground in every frame.
func animate(frames []*image.RGBA, interval time.Duration, p palette, slack int) *gif.GIF {
	unchanged := uint8(len(p.colours))
	p.colours = append(p.colours, color.RGBA{})
	shown, size := p.reduce(frames[0]), frames[0].Rect.Size()
	clip := &gif.GIF{Config: image.Config{ColorModel: p.colours, Width: size.X, Height: size.Y}}
	for n, frame := range frames {
		changes := p.reduce(frame)
		for i, index := range changes.Pix {
			if n > 0 && (index == shown.Pix[i] || passes(p.colours[shown.Pix[i]].(color.RGBA), pixel(frames[n-1], i), pixel(frame, i), slack)) {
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

// passes reports whether the colour shown will do for a pixel. One that has come to rest gets less
// slack, or whatever went over it would leave a trail.
func passes(shown, before, now color.RGBA, slack int) bool {
	if before == now {
		slack /= 4
	}
	return distance(shown, now) <= slack
}
