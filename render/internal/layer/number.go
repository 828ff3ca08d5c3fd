package layer

import "altair/render/internal/paint"

// DrawNumber writes a whole number among the marks, centred on a place.
func (dc *Context) DrawNumber(n int, at paint.Vec, zoom float64, color paint.Color) {
	advance := float64(dc.digits.Size.X-1) * paint.ArtPixel * zoom // neighbours share their outlines
	for rest := n; rest >= 10; rest /= 10 {
		at.X += advance / 2
	}
	for more := true; more; more = n > 0 {
		dc.Marks.Sprite(dc.digits, paint.Pose{Pos: at, Frame: n % 10, Stretch: paint.UniformStretch(zoom)}, color)
		at.X -= advance
		n /= 10
	}
}
