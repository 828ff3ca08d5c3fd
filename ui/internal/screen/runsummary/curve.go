package runsummary

import (
	"image"
	"image/color"

	"altair/game/world"
	"altair/ui/internal/canvas"
)

// drawCurve fills a lane up to each span's reading, sloping from one to the next.
func (ch *chart) drawCurve(c *canvas.Canvas, lane image.Rectangle, edge int, ink color.RGBA, sample func(span int) (float64, bool)) {
	const step = 2
	timeline := &ch.world.Run.Timeline
	last := min(timeline.BucketAt(ch.duration()), world.TimelineBuckets-1)
	spansAcross := float64(ch.duration()) / float64(timeline.BucketDuration())
	previous := -1
	for x := lane.Min.X; x < edge; x += step {
		at := spansAcross * float64(x-lane.Min.X+step/2) / float64(lane.Dx())
		span := min(int(at), last)
		height, known := sample(span)
		if !known {
			previous = -1
			continue
		}
		// A reading holds at the middle of its span, and leans toward the neighbour on either side.
		offset, neighbour := at-float64(span)-0.5, min(span+1, last)
		if offset < 0 {
			offset, neighbour = -offset, max(span-1, 0)
		}
		if other, known := sample(neighbour); known {
			height += (other - height) * min(offset, 0.5)
		}
		top := lane.Max.Y - 1 - int(height*float64(lane.Dy()-1)+0.5)
		if previous < 0 {
			previous = top
		}
		c.Fill(image.Rect(x, top, x+step, lane.Max.Y), canvas.Fade(ink, 0.3))
		c.Fill(image.Rect(x, top, x+step, top+1), ink)
		c.Fill(image.Rect(x, min(top, previous), x+1, max(top, previous)), ink)
		previous = top
	}
}
