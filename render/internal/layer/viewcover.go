package layer

import "altair/render/internal/paint"

// coverOutsideView covers whatever a very wide or tall window shows beyond the view with bare, dark land.
// Enemies appear out there, and must not be seen to.
func (dc *Context) coverOutsideView() {
	const depth = 70 // over which creatures come out of it
	var (
		near, far = paint.Color{R: 0.58, G: 0.62, B: 0.82, A: 1}, paint.Color{R: 0.3, G: 0.32, B: 0.48, A: 1}
		shown     = dc.Camera.HalfSize.Add(paint.XY(paint.ArtPixel, paint.ArtPixel))
	)
	for _, side := range [...]struct {
		way                  paint.Vec
		view, shown, breadth float64
	}{
		{paint.XY(1, 0), dc.viewSize.X / 2, shown.X, 2 * shown.Y}, {paint.XY(-1, 0), dc.viewSize.X / 2, shown.X, 2 * shown.Y},
		{paint.XY(0, 1), dc.viewSize.Y / 2, shown.Y, 2 * shown.X}, {paint.XY(0, -1), dc.viewSize.Y / 2, shown.Y, 2 * shown.X},
	} {
		if side.shown <= side.view+2*paint.ArtPixel {
			continue
		}
		end := func(distance float64, tint paint.Color) paint.LineEnd {
			return paint.LineEnd{Pos: dc.Camera.Center.Add(side.way.Mul(distance)), Width: side.breadth, Color: tint}
		}
		dc.floor.AddStripToBatch(dc.upscaleBatch, end(side.view-depth, paint.Transparent), end(side.view, near))
		dc.floor.AddStripToBatch(dc.upscaleBatch, end(side.view, near), end(side.shown, near.Mix(far, (side.shown-side.view)/300)))
	}
}
