package ground

import (
	"testing"

	"altair/data/fixed"
	"altair/render/internal/paint"
)

// BenchmarkWalking draws each stage's ground and weather while the camera moves at a hero's pace and the clock runs. With no display
// the queue of draw calls only grows, so give it a count, such as -benchtime 600x.
func BenchmarkWalking(b *testing.B) {
	f := newFixture(b)
	w := f.dc.World
	for _, w.Run.Map = range w.Rules.Stages() {
		b.Run(w.Stage().Key, func(b *testing.B) {
			draw := func() {
				f.center.X += 3
				w.Run.Clock += fixed.Second / 4
				f.dc.BeginFrame(f.screen, f.center, f.view)
				f.Draw(f.dc, f.looks.LandFor(w), nil)
				f.DrawBehind(f.dc, paint.MaxViewSize.Y)
				f.DrawWeather(f.dc)
				f.dc.Present(f.screen)
			}
			draw() // the first frame paints the whole view
			for b.Loop() {
				draw()
			}
		})
	}
}
