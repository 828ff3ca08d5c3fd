package runsummary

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
	world  *world.World
	party  world.SeatSet
	events []event

	horde, lanes, axis, footer image.Rectangle
}

func (r *Report) layOutChart() chart {
	ch := chart{world: r.world, party: r.party, events: r.captions.events}
	box := r.layout().chart.Inset(canvas.Padding)
	ch.footer = canvas.CutBottom(&box, 13)
	box.Min.X, box.Max.X = box.Min.X+namesWidth, box.Max.X-statsWidth
	ch.axis = canvas.CutBottom(&box, 11)
	ch.lanes = canvas.CutBottom(&box, min(40+21*int(r.party.Count()), 96))
	ch.horde = box
	return ch
}

func (ch *chart) plotRect() image.Rectangle { return ch.horde.Union(ch.lanes) }

func (ch *chart) laneRect(index int) image.Rectangle {
	lane := canvas.Row(ch.lanes, index, int(ch.party.Count()), 0)
	canvas.CutTop(&lane, 1)
	return lane
}

// rowRect is a player's lane, with their name and figures.
func (ch *chart) rowRect(index int) image.Rectangle { return ch.widenToRow(ch.laneRect(index)) }

// widenToRow widens a lane to take in the names on its left and the figures on its right.
func (ch *chart) widenToRow(lane image.Rectangle) image.Rectangle {
	lane.Min.X, lane.Max.X = ch.footer.Min.X, ch.footer.Max.X
	return lane
}

// duration is the game time that the chart spans.
func (ch *chart) duration() fixed.Ticks { return max(ch.world.Run.Elapsed(), 1) }

// xAtTime is the place of the moment when the run had lasted so long.
func (ch *chart) xAtTime(played fixed.Ticks) int {
	return ch.lanes.Min.X + int(int64(ch.lanes.Dx())*int64(min(max(played, 0), ch.duration()))/int64(ch.duration()))
}

// draw shows a share of the run, from its start.
func (ch *chart) draw(c *canvas.Canvas, fraction float64) {
	timeline, edge := &ch.world.Run.Timeline, ch.lanes.Min.X+int(fraction*float64(ch.lanes.Dx()))
	c.Fill(ch.plotRect(), canvas.Fade(canvas.Dark, 0.55))
	ch.drawAxis(c)
	ch.drawBossFights(c, edge)

	peak := max(float64(slices.Max(timeline.HordeSize[:])), 1)
	ch.drawCurve(c, ch.horde, edge, canvas.Muted, func(span int) (float64, bool) { return 0.9 * float64(timeline.HordeSize[span]) / peak, true })
	ch.drawHordeLabel(c)
	for index := range int(ch.party.Count()) {
		seat := ch.party.Nth(int32(index))
		ch.drawCurve(c, ch.laneRect(index), edge, widget.SeatColor(c, seat), func(span int) (float64, bool) {
			health, onMap := timeline.Health[span].HealthFraction(seat)
			return health.Float(), onMap
		})
	}
	ch.drawMarkers(c, edge)
	drawLegend(c, ch.footer, widget.SeatColor(c, ch.party.Nth(0)))
}

func (ch *chart) drawHordeLabel(c *canvas.Canvas) {
	label := ch.widenToRow(ch.horde)
	label = canvas.Centered(canvas.CutLeft(&label, namesWidth), namesWidth-4, 20)
	c.DrawText(canvas.CutTop(&label, 11), canvas.Heading.WithColor(canvas.Plain), "The horde")
	c.DrawText(label, canvas.Body.WithColor(canvas.Muted), words.WithCommas(ch.world.Run.PeakEnemies)+" at its height")
}

func (ch *chart) drawBossFights(c *canvas.Canvas, edge int) {
	run := &ch.world.Run
	for _, fight := range run.BossFights {
		ended := run.Clock
		if fight.Won {
			ended = fight.EndTick
		}
		band := ch.plotRect()
		band.Min.X, band.Max.X = ch.xAtTime(fight.StartTick-run.StartAt), min(ch.xAtTime(ended-run.StartAt), edge)
		if fight.Boss != 0 && !band.Empty() {
			c.Fill(band, canvas.Fade(assets.Blood[1], 0.45))
			c.Fill(canvas.CutTop(&band, 1), assets.Blood[2])
		}
	}
}

// drawAxis rules the chart at round times of the run's clock.
func (ch *chart) drawAxis(c *canvas.Canvas) {
	start, plot := int64(ch.world.Run.StartAt), ch.plotRect()
	interval := int64(axisStep(ch.duration()))
	for at := (start + interval - 1) / interval * interval; at-start <= int64(ch.duration()); at += interval {
		x := ch.xAtTime(fixed.Ticks(at - start))
		c.Fill(image.Rect(x, plot.Min.Y, x+1, plot.Max.Y+2), canvas.Fade(canvas.Faint, 0.35))
		c.DrawText(canvas.Box(x-20, ch.axis.Min.Y+2, 40, ch.axis.Dy()-2), canvas.Body.WithColor(canvas.Muted).Centered(), fixed.Ticks(at).String())
	}
}

func axisStep(length fixed.Ticks) fixed.Ticks {
	const maxGridLines = 8
	for _, seconds := range []fixed.Ticks{1, 5, 15, 30, 60, 120} {
		if length/(seconds*fixed.Second) < maxGridLines {
			return seconds * fixed.Second
		}
	}
	return (length/(5*fixed.Minute*maxGridLines) + 1) * 5 * fixed.Minute
}
