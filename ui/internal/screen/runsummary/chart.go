package runsummary

import (
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// namesWidth is the room to the left of the chart's lanes.
const namesWidth = 112

// chart plots a run over time: a lane for the horde's size, above a lane for each player's health.
type chart struct {
	world  *world.World
	party  world.SeatSet
	events []event

	horde, lanes, axis, footer image.Rectangle
}

func (r *Report) layOutChart() chart {
	ch := chart{world: r.world, party: r.party, events: r.captions.events}
	box := r.layOut().chart.Inset(canvas.Padding)
	ch.footer = canvas.CutBottom(&box, 13)
	box.Min.X, box.Max.X = box.Min.X+namesWidth, box.Max.X-6
	for _, column := range statColumns {
		box.Max.X -= column.Width(r.ctx.Canvas)
	}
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

// rowRect is a player's lane, with their name and stats.
func (ch *chart) rowRect(index int) image.Rectangle { return ch.widenToRow(ch.laneRect(index)) }

// widenToRow widens a lane to include the names on its left and the stats on its right.
func (ch *chart) widenToRow(lane image.Rectangle) image.Rectangle {
	lane.Min.X, lane.Max.X = ch.footer.Min.X, ch.footer.Max.X
	return lane
}

// duration is the game time that the chart spans.
func (ch *chart) duration() fixed.Ticks { return max(ch.world.Run.Elapsed(), 1) }

// xAtTime converts a time since the start of the run to an x coordinate.
func (ch *chart) xAtTime(played fixed.Ticks) int {
	return ch.lanes.Min.X + int(int64(ch.lanes.Dx())*int64(min(max(played, 0), ch.duration()))/int64(ch.duration()))
}

// draw draws the given fraction of the run, from its start.
func (ch *chart) draw(c *canvas.Canvas, fraction float64) {
	timeline, edge := &ch.world.Run.Timeline, ch.lanes.Min.X+int(fraction*float64(ch.lanes.Dx()))
	c.Fill(ch.plotRect(), canvas.Fade(canvas.Dark, 0.55))
	ch.drawAxis(c)
	ch.drawBossFights(c, edge)

	peak := max(float64(slices.Max(timeline.HordeSize[:])), 1)
	ch.drawCurve(c, ch.horde, edge, canvas.Muted, func(bucket int) (float64, bool) {
		return 0.9 * float64(timeline.HordeSize[bucket]) / peak, true
	})
	ch.drawHordeLabel(c)
	for index := range int(ch.party.Count()) {
		seat := ch.party.Nth(int32(index))
		ch.drawCurve(c, ch.laneRect(index), edge, widget.SeatColor(c, seat), func(bucket int) (float64, bool) {
			health, onMap := timeline.Health[bucket].HealthFraction(seat)
			return health.Float(), onMap
		})
	}
	ch.drawMarkers(c, edge)
}

func (ch *chart) drawHordeLabel(c *canvas.Canvas) {
	label := ch.widenToRow(ch.horde)
	label = canvas.Centered(canvas.CutLeft(&label, namesWidth), namesWidth-4, 20)
	c.DrawText(canvas.CutTop(&label, 11), canvas.Heading.WithColor(canvas.Plain), i18n.T("summary.horde"))
	c.DrawText(label, canvas.Body.WithColor(canvas.Muted), i18n.T("summary.horde_peak", ch.world.Run.PeakEnemies))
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

// drawAxis draws grid lines at round times on the run's clock.
func (ch *chart) drawAxis(c *canvas.Canvas) {
	start, plot := int64(ch.world.Run.StartAt), ch.plotRect()
	interval := int64(axisStep(ch.duration()))
	for at := (start + interval - 1) / interval * interval; at-start <= int64(ch.duration()); at += interval {
		x := ch.xAtTime(fixed.Ticks(at - start))
		c.Fill(image.Rect(x, plot.Min.Y, x+1, plot.Max.Y+2), canvas.Fade(canvas.Faint, 0.35))
		label := canvas.Box(x-20, ch.axis.Min.Y+2, 40, ch.axis.Dy()-2)
		c.DrawText(label, canvas.Body.WithColor(canvas.Muted).Centered(), fixed.Ticks(at).String())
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

// drawCurve fills a lane up to each bucket's sample, interpolating between them.
func (ch *chart) drawCurve(c *canvas.Canvas, lane image.Rectangle, edge int, clr color.RGBA, sample func(bucket int) (float64, bool)) {
	const step = 2
	timeline := &ch.world.Run.Timeline
	last := min(timeline.BucketAt(ch.duration()), world.TimelineBuckets-1)
	bucketsAcross := float64(ch.duration()) / float64(timeline.BucketDuration())
	previous := -1
	for x := lane.Min.X; x < edge; x += step {
		at := bucketsAcross * float64(x-lane.Min.X+step/2) / float64(lane.Dx())
		bucket := min(int(at), last)
		height, known := sample(bucket)
		if !known {
			previous = -1
			continue
		}
		// A sample is exact at the middle of its bucket, and blends towards its neighbours.
		offset, neighbour := at-float64(bucket)-0.5, min(bucket+1, last)
		if offset < 0 {
			offset, neighbour = -offset, max(bucket-1, 0)
		}
		if other, known := sample(neighbour); known {
			height += (other - height) * min(offset, 0.5)
		}
		top := lane.Max.Y - 1 - int(height*float64(lane.Dy()-1)+0.5)
		if previous < 0 {
			previous = top
		}
		c.Fill(image.Rect(x, top, x+step, lane.Max.Y), canvas.Fade(clr, 0.3))
		c.Fill(image.Rect(x, top, x+step, top+1), clr)
		c.Fill(image.Rect(x, min(top, previous), x+1, max(top, previous)), clr)
		previous = top
	}
}

// drawParty draws each player's name left of their lane, and their stats right of it.
func (r *Report) drawParty(c *canvas.Canvas, chart *chart) {
	heading := chart.widenToRow(chart.horde)
	heading = canvas.CutBottom(&heading, 11)
	for _, column := range statColumns {
		column.DrawTitle(c, &heading)
	}
	for i := range int(r.party.Count()) {
		hero, row := &r.world.Heroes[r.party.Nth(int32(i))], chart.rowRect(i)
		clr, style := widget.SeatColor(c, hero.Seat), canvas.Body.WithColor(canvas.Plain)
		c.Fill(row, canvas.Fade(clr, 0.08))
		if i == r.selected {
			c.Fill(row, canvas.Fade(clr, 0.14))
			style.Color = canvas.Bright
		}
		if i == r.selected && r.party.Count() > 1 {
			c.Fill(canvas.Box(row.Min.X-3, row.Min.Y, 2, row.Dy()), canvas.Gold)
		}
		for _, column := range statColumns {
			column.DrawCell(c, &row, style, i18n.Number(column.value(r.world, hero)))
		}
		r.drawName(c, canvas.CutLeft(&row, namesWidth-2), style, hero)
	}
}

// statColumns are listed from right to left.
var statColumns = []struct {
	widget.Column
	value func(*world.World, *world.Hero) int32
}{
	{widget.NewColumn("summary.coins", 32), (*world.World).Payout},
	{widget.NewColumn("summary.kills", 34), func(_ *world.World, h *world.Hero) int32 { return h.RunStats.Kills }},
	{widget.NewColumn("summary.level", 24), func(_ *world.World, h *world.Hero) int32 { return h.Level }},
}

func (r *Report) drawName(c *canvas.Canvas, box image.Rectangle, style canvas.Style, hero *world.Hero) {
	widget.DrawClassPicture(c, &box, &r.world.Rules.Classes[hero.Class], widget.SeatColor(c, hero.Seat))
	widget.CutHeroMarker(c, &box, 12, r.world, hero.Seat)
	r.Voices.DrawIcon(c, &box, hero.Seat)
	c.DrawText(box, style, widget.SeatName(&r.world.Seats[hero.Seat]))
}
