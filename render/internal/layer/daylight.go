package layer

import "altair/render/internal/paint"

// AddDaylight replaces the light to the north of a line, so it must come after every other light. The colour is halved, like all
// light map values. It reaches full strength at depth behind the line.
func (dc *Context) AddDaylight(edge, depth float64, light paint.Color) {
	dc.FillNorthOf(dc.lights, edge, depth, light)
}

// FillNorthOf covers the view to the north of a line, fading in over depth.
func (dc *Context) FillNorthOf(canvas *paint.Canvas, edge, depth float64, color paint.Color) {
	const margin = 40
	x, width := dc.Camera.Center.X, 2*(dc.Camera.HalfSize.X+margin)
	full := paint.NewLineEnd(paint.XY(x, edge-depth), width, color)
	canvas.TaperedLine(full, paint.FadedLineEnd(paint.XY(x, edge), width))
	if top := dc.Camera.Center.Y - dc.Camera.HalfSize.Y - margin; top < full.Pos.Y {
		canvas.TaperedLine(paint.NewLineEnd(paint.XY(x, top), width, color), full)
	}
}

// DaylightEdge is the line to the north of which it is day. After the rules' sweep it goes on, however far the camera shows.
func (dc *Context) DaylightEdge() float64 {
	const speed = 30 // pixels a tick
	timing := dc.World.DawnTiming()
	return dc.World.DawnEdge().Float() + speed*float64(max(dc.World.Run.Dawn.Age-timing.Wait-timing.Sweep, 0))
}
