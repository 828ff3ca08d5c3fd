package runsummary

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// The room on either side of the chart's lanes.
const (
	namesWidth = 112
	statsWidth = 96
)

// drawParty puts each player's name before their lane, and their figures after it.
func (r *Report) drawParty(c *canvas.Canvas, chart *chart) {
	heading := chart.widenToRow(chart.horde)
	heading = canvas.CutBottom(&heading, 11)
	drawStatColumns(c, heading, canvas.Body.WithColor(canvas.Muted), "Level", "Kills", "Coins")
	for i := range int(r.party.Count()) {
		hero, row := &r.world.Heroes[r.party.Nth(int32(i))], chart.rowRect(i)
		ink, style := widget.SeatColor(c, hero.Seat), canvas.Body.WithColor(canvas.Plain)
		c.Fill(row, canvas.Fade(ink, 0.08))
		if i == r.selected {
			c.Fill(row, canvas.Fade(ink, 0.14))
			style.Color = canvas.Bright
		}
		if i == r.selected && r.party.Count() > 1 {
			c.Fill(canvas.Box(row.Min.X-3, row.Min.Y, 2, row.Dy()), canvas.Gold)
		}
		drawStatColumns(c, row, style, words.WithCommas(hero.Level), words.WithCommas(hero.RunStats.Kills), words.WithCommas(r.world.Payout(hero)))
		r.drawName(c, canvas.CutLeft(&row, namesWidth-2), style, hero)
	}
}

func drawStatColumns(c *canvas.Canvas, row image.Rectangle, style canvas.Style, level, kills, coins string) {
	canvas.CutRight(&row, 3)
	c.DrawText(canvas.CutRight(&row, 32), style.RightAligned(), coins)
	c.DrawText(canvas.CutRight(&row, 34), style.RightAligned(), kills)
	c.DrawText(canvas.CutRight(&row, 24), style.RightAligned(), level)
}

// drawName has a portrait or a face, as the size of the party allows.
func (r *Report) drawName(c *canvas.Canvas, box image.Rectangle, style canvas.Style, hero *world.Hero) {
	const portrait, face = 34, 14
	class := &r.world.Rules.Classes[hero.Class]
	if box.Dy() >= portrait {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutLeft(&box, portrait), portrait, portrait), class, widget.SeatColor(c, hero.Seat))
	} else if box.Dy() >= face {
		c.DrawSprite(canvas.CutLeft(&box, face+2), "face/"+class.Look)
	}
	widget.DrawSeatMarker(c, canvas.CutLeft(&box, 12), hero.Seat)
	r.Voices.DrawIcon(c, &box, hero.Seat)
	c.DrawText(box, style, r.world.Seats[hero.Seat].Name.String())
}
