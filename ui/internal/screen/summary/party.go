package summary

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// The room on either side of the chart's lanes.
const (
	namesWidth   = 112
	figuresWidth = 96
)

// drawParty puts each player's name before their lane, and their figures after it.
func (r *Report) drawParty(c *canvas.Canvas, chart *chart) {
	heading := chart.beside(chart.horde)
	heading = canvas.CutBottom(&heading, 11)
	drawFigures(c, heading, canvas.Body.In(canvas.Muted), "Level", "Kills", "Coins")
	for i := range int(r.party.Count()) {
		hero, row := &r.world.Heroes[r.party.Nth(int32(i))], chart.row(i)
		ink, style := widget.SeatInk(c, hero.Seat), canvas.Body.In(canvas.Plain)
		c.Fill(row, canvas.Fade(ink, 0.08))
		if i == r.chosen {
			c.Fill(row, canvas.Fade(ink, 0.14))
			style.Ink = canvas.Bright
		}
		if i == r.chosen && r.party.Count() > 1 {
			c.Fill(canvas.Box(row.Min.X-3, row.Min.Y, 2, row.Dy()), canvas.Gold)
		}
		drawFigures(c, row, style, words.Grouped(hero.Level), words.Grouped(hero.Tally.Kills), words.Grouped(r.world.Payout(hero)))
		r.drawName(c, canvas.CutLeft(&row, namesWidth-2), style, hero)
	}
}

func drawFigures(c *canvas.Canvas, row image.Rectangle, style canvas.Style, level, kills, coins string) {
	canvas.CutRight(&row, 3)
	c.Text(canvas.CutRight(&row, 32), style.Right(), coins)
	c.Text(canvas.CutRight(&row, 34), style.Right(), kills)
	c.Text(canvas.CutRight(&row, 24), style.Right(), level)
}

// drawName has a portrait or a face, as the size of the party allows.
func (r *Report) drawName(c *canvas.Canvas, box image.Rectangle, style canvas.Style, hero *world.Hero) {
	const portrait, face = 34, 14
	class := &r.world.Rules.Classes[hero.Class]
	if box.Dy() >= portrait {
		widget.Portrait(c, canvas.Centred(canvas.CutLeft(&box, portrait), portrait, portrait), class, widget.SeatInk(c, hero.Seat))
	} else if box.Dy() >= face {
		c.Sprite(canvas.CutLeft(&box, face+2), "face/"+class.Look)
	}
	widget.SeatMark(c, canvas.CutLeft(&box, 12), hero.Seat)
	r.Voices.Mark(c, &box, hero.Seat)
	c.Text(box, style, r.world.Seats[hero.Seat].Name.String())
}
