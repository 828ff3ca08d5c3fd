package recap

import (
	"fmt"
	"image"
	"slices"

	"altair/game/history"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	leastPlayerHeight = 11
	roomyParty        = 4 // so many have portraits in the picture
)

func partyHeight(players int) int {
	row := portraitSize + 2
	if players > roomyParty {
		row = faceSize + 3
	}
	return 2*inset + headingHeight + players*row
}

func (p *poster) drawParty(c *canvas.Canvas, box image.Rectangle, title string, n *history.Night) {
	totals, columns := n.Totals(), columnsFor(n)
	heading, room := drawPanel(c, box, title)
	for _, column := range slices.Backward(columns) {
		c.Text(cutCell(&heading, column.width), canvas.Body.In(canvas.Muted).Right(), column.title)
	}
	shown := len(totals)
	if fit := room.Dy() / leastPlayerHeight; fit < shown {
		shown = max(fit-1, 0)
		c.Text(canvas.CutBottom(&room, leastPlayerHeight), canvas.Body.In(canvas.Muted).Centred(), words.AndMore(len(totals)-shown))
	}
	height := min(room.Dy()/max(shown, 1), portraitSize+2)
	for i := range shown {
		row := canvas.CutTop(&room, height)
		canvas.CutBottom(&row, 1)
		p.drawPlayer(c, row, columns, &totals[i], totals)
	}
}

func (p *poster) drawPlayer(c *canvas.Canvas, row image.Rectangle, columns []column, total *history.Total, all []history.Total) {
	seat, class := world.SeatID(total.Latest.Seat), classOf(p.rules, total.Latest.Class)
	ink := widget.SeatInk(c, seat)
	c.Fill(row, canvas.Fade(ink, 0.1))
	for _, column := range slices.Backward(columns) {
		value, style := column.of(total), canvas.Body.In(canvas.Plain)
		if value == 0 {
			style.Ink = canvas.Faint
		} else if len(all) > 1 && !slices.ContainsFunc(all, func(t history.Total) bool { return column.of(&t) > value }) {
			style.Ink = canvas.Gold
		}
		c.Text(cutCell(&row, column.width), style.Right(), words.Grouped(value))
	}
	drawLikeness(c, &row, class, ink)
	if row.Dy() > 2*canvas.LineHeight {
		var part image.Rectangle
		row, part = twoLines(row)
		c.Text(part, canvas.Body.In(canvas.Muted), partOf(total, class.Name))
	}
	c.Text(row, canvas.Body.In(ink), total.Latest.Name)
}

func partOf(total *history.Total, class string) string {
	switch {
	case total.Alive == 0 && total.Runs == 1:
		return class
	case total.Alive == 0:
		return words.Counting(total.Runs, "run")
	case total.Runs == 1:
		return fmt.Sprintf("%s, level %d", class, total.Latest.Level)
	}
	return words.Counting(total.Runs, "run") + ", " + span(total.Alive) + " alive"
}
