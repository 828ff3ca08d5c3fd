package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"
)

func TestAClipPlaysBackItsFramesAndLeavesOutFlicker(t *testing.T) {
	ground, flicker, hero := color.RGBA{20, 40, 30, 255}, color.RGBA{22, 42, 30, 255}, color.RGBA{250, 200, 0, 255}
	var frames []*image.RGBA
	for x, shade := range []color.RGBA{ground, flicker, ground} {
		frame := image.NewRGBA(image.Rect(0, 0, 4, 1))
		draw.Draw(frame, frame.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
		frame.SetRGBA(x, 0, hero)
		frames = append(frames, frame)
	}
	file, err := encodeClip(frames, 50*time.Millisecond)
	if err != nil {
		t.Fatal(err)
	}
	clip, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(clip.Image) != len(frames) {
		t.Fatalf("%+v, %v", clip, err)
	}
	shown := image.NewRGBA(frames[0].Rect)
	for n, changes := range clip.Image {
		draw.Draw(shown, shown.Rect, changes, image.Point{}, draw.Over)
		if shown.RGBAAt(n, 0) != hero || n > 0 && shown.RGBAAt(n-1, 0) == hero || shown.RGBAAt(3, 0) != ground || clip.Delay[n] != 5 {
			t.Errorf("frame %d shows %v for %d hundredths", n, shown.Pix, clip.Delay[n])
		}
	}
}
