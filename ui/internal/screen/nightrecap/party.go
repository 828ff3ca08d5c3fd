package nightrecap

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
	minPlayerHeight         = 11
	maxPlayersWithPortraits = 4 // so many have portraits in the picture
)

func partyHeight(players int) int {
	row := portraitSize + 2
	if players > maxPlayersWithPortraits {
		row = faceSize + 3
	}
	return 2*panelInset + headingHeight + players*row
}

func (p *poster) drawParty(c *canvas.Canvas, box image.Rectangle, title string, n *history.Night) {
	totals, columns := n.Totals(), columnsForNight(n)
	heading, room := drawPanel(c, box, title)
	for _, column := range slices.Backward(columns) {
		c.DrawText(cutCell(&heading, column.width), canvas.Body.WithColor(canvas.Muted).RightAligned(), column.title)
	}
	shown := len(totals)
	if fit := room.Dy() / minPlayerHeight; fit < shown {
		shown = max(fit-1, 0)
		c.DrawText(canvas.CutBottom(&room, minPlayerHeight), canvas.Body.WithColor(canvas.Muted).Centered(), words.AndMore(len(totals)-shown))
	}
	height := min(room.Dy()/max(shown, 1), portraitSize+2)
	for i := range shown {
		row := canvas.CutTop(&room, height)
		canvas.CutBottom(&row, 1)
		p.drawPlayer(c, row, columns, &totals[i], totals)
	}
}

func (p *poster) drawPlayer(c *canvas.Canvas, row image.Rectangle, columns []column, total *history.Total, all []history.Total) {
	seat, class := world.SeatID(total.Latest.Seat), classByKey(p.rules, total.Latest.Class)
	ink := widget.SeatColor(c, seat)
	c.Fill(row, canvas.Fade(ink, 0.1))
	for _, column := range slices.Backward(columns) {
		value, style := column.value(total), canvas.Body.WithColor(canvas.Plain)
		if value == 0 {
			style.Color = canvas.Faint
		} else if len(all) > 1 && !slices.ContainsFunc(all, func(t history.Total) bool { return column.value(&t) > value }) {
			style.Color = canvas.Gold
		}
		c.DrawText(cutCell(&row, column.width), style.RightAligned(), words.WithCommas(value))
	}
	drawClassPortrait(c, &row, class, ink)
	if row.Dy() > 2*canvas.LineHeight {
		var part image.Rectangle
		row, part = splitTwoLines(row)
		c.DrawText(part, canvas.Body.WithColor(canvas.Muted), playerSubtitle(total, class.Name))
	}
	c.DrawText(row, canvas.Body.WithColor(ink), total.Latest.Name)
}

func playerSubtitle(total *history.Total, class string) string {
	switch {
	case total.AliveSeconds == 0 && total.Runs == 1:
		return class
	case total.AliveSeconds == 0:
		return words.Pluralize(total.Runs, "run")
	case total.Runs == 1:
		return fmt.Sprintf("%s, level %d", class, total.Latest.Level)
	}
	return words.Pluralize(total.Runs, "run") + ", " + formatDuration(total.AliveSeconds) + " alive"
}
