package summary

import (
	"image"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// chart is the run from left to right: a lane for the size of the horde, over one for each player's health.
type chart struct {
	world   *world.World
	party   world.SeatSet
	moments []moment

	horde, lanes, axis, foot image.Rectangle
}

func (r *Report) chart() chart {
	ch := chart{world: r.world, party: r.party, moments: r.story.moments}
	box := r.layout().chart.Inset(canvas.Padding)
	ch.foot = canvas.CutBottom(&box, 13)
	box.Min.X, box.Max.X = box.Min.X+namesWidth, box.Max.X-figuresWidth
	ch.axis = canvas.CutBottom(&box, 11)
	ch.lanes = canvas.CutBottom(&box, min(40+21*int(r.party.Count()), 96))
	ch.horde = box
	return ch
}

func (ch *chart) plot() image.Rectangle { return ch.horde.Union(ch.lanes) }

func (ch *chart) lane(place int) image.Rectangle {
	lane := canvas.Row(ch.lanes, place, int(ch.party.Count()), 0)
	canvas.CutTop(&lane, 1)
	return lane
}

// row is a player's lane, with their name and figures.
func (ch *chart) row(place int) image.Rectangle { return ch.beside(ch.lane(place)) }

// beside widens a lane to take in the names on its left and the figures on its right.
func (ch *chart) beside(lane image.Rectangle) image.Rectangle {
	lane.Min.X, lane.Max.X = ch.foot.Min.X, ch.foot.Max.X
	return lane
}

// length is the game time that the chart spans.
func (ch *chart) length() fixed.Ticks { return max(ch.world.Run.Played(), 1) }

// x is the place of the moment when the run had lasted so long.
func (ch *chart) x(played fixed.Ticks) int {
	return ch.lanes.Min.X + int(int64(ch.lanes.Dx())*int64(min(max(played, 0), ch.length()))/int64(ch.length()))
}

// draw shows a share of the run, from its start.
func (ch *chart) draw(c *canvas.Canvas, share float64) {
	chronicle, edge := &ch.world.Run.Chronicle, ch.lanes.Min.X+int(share*float64(ch.lanes.Dx()))
	c.Fill(ch.plot(), canvas.Fade(canvas.Dark, 0.55))
	ch.drawAxis(c)
	ch.drawFights(c, edge)

	peak := max(float64(slices.Max(chronicle.Horde[:])), 1)
	ch.drawCurve(c, ch.horde, edge, canvas.Muted, func(span int) (float64, bool) { return 0.9 * float64(chronicle.Horde[span]) / peak, true })
	ch.drawHordeLabel(c)
	for place := range int(ch.party.Count()) {
		seat := ch.party.Nth(int32(place))
		ch.drawCurve(c, ch.lane(place), edge, widget.SeatInk(c, seat), func(span int) (float64, bool) {
			health, onMap := chronicle.Health[span].Share(seat)
			return health.Float(), onMap
		})
	}
	ch.drawMarks(c, edge)
	drawLegend(c, ch.foot, widget.SeatInk(c, ch.party.Nth(0)))
}

func (ch *chart) drawHordeLabel(c *canvas.Canvas) {
	label := ch.beside(ch.horde)
	label = canvas.Centred(canvas.CutLeft(&label, namesWidth), namesWidth-4, 20)
	c.Text(canvas.CutTop(&label, 11), canvas.Heading.In(canvas.Plain), "The horde")
	c.Text(label, canvas.Body.In(canvas.Muted), words.Grouped(ch.world.Run.PeakEnemies)+" at its height")
}

func (ch *chart) drawFights(c *canvas.Canvas, edge int) {
	run := &ch.world.Run
	for _, fight := range run.Fights {
		ended := run.Clock
		if fight.Won {
			ended = fight.Ended
		}
		band := ch.plot()
		band.Min.X, band.Max.X = ch.x(fight.Began-run.StartAt), min(ch.x(ended-run.StartAt), edge)
		if fight.Boss != 0 && !band.Empty() {
			c.Fill(band, canvas.Fade(assets.Blood[1], 0.45))
			c.Fill(canvas.CutTop(&band, 1), assets.Blood[2])
		}
	}
}

// drawAxis rules the chart at round times of the run's clock.
func (ch *chart) drawAxis(c *canvas.Canvas) {
	start, plot := int64(ch.world.Run.StartAt), ch.plot()
	every := int64(axisStep(ch.length()))
	for at := (start + every - 1) / every * every; at-start <= int64(ch.length()); at += every {
		x := ch.x(fixed.Ticks(at - start))
		c.Fill(image.Rect(x, plot.Min.Y, x+1, plot.Max.Y+2), canvas.Fade(canvas.Faint, 0.35))
		c.Text(canvas.Box(x-20, ch.axis.Min.Y+2, 40, ch.axis.Dy()-2), canvas.Body.In(canvas.Muted).Centred(), fixed.Ticks(at).String())
	}
}

func axisStep(length fixed.Ticks) fixed.Ticks {
	const mostRules = 8
	for _, seconds := range []fixed.Ticks{1, 5, 15, 30, 60, 120} {
		if length/(seconds*fixed.Second) < mostRules {
			return seconds * fixed.Second
		}
	}
	return (length/(5*fixed.Minute*mostRules) + 1) * 5 * fixed.Minute
}
