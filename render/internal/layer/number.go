package layer

import "altair/render/internal/paint"

// Number writes a whole number among the marks, centred on a place.
func (s *Stage) Number(n int, at paint.Vec, zoom float64, color paint.Color) {
	advance := float64(s.digits.Size.X-1) * paint.ArtPixel * zoom // neighbours share their outlines
	for rest := n; rest >= 10; rest /= 10 {
		at.X += advance / 2
	}
	for more := true; more; more = n > 0 {
		s.Marks.Sprite(s.digits, paint.Pose{At: at, Frame: n % 10, Grow: paint.Zoom(zoom)}, color)
		at.X -= advance
		n /= 10
	}
}
