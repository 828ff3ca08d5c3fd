// Package scoreboard ranks the sides of a match, and draws them as a table: live, or as it ended.
package scoreboard

import (
	"image"
	"slices"
	"strconv"

	"altair/assets"
	"altair/data"
	"altair/game/world"
	"altair/net/session"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	headerHeight = 11
	rowHeight    = 18 // where there is room
	rankWidth    = 18
	linkWidth    = 46
)

// Table is the scoreboard of a world's run.
type Table struct {
	World  *world.World
	Own    world.SeatSet   // their rows stand out
	Status *session.Status // nil leaves out the pings
	Voices *widget.VoiceStatus
}

// Height is the most room that the table takes. With less, its rows draw closer.
func (t Table) Height() int { return headerHeight + t.rowCount(RankTeams(t.World))*rowHeight }

// hasTeamRows reports whether each side has a row of its own, above its players'.
func (t Table) hasTeamRows() bool { return t.World.Mode().Teams < data.MaxSeats }

func (t Table) rowCount(ranked []Team) (count int) {
	for _, team := range ranked {
		if count += len(team.Seats); t.hasTeamRows() {
			count++
		}
	}
	return count
}

// Draw puts the table at the top of a box at least 260 units wide.
func (t Table) Draw(c *canvas.Canvas, box image.Rectangle) {
	ranked, columns := RankTeams(t.World), columnsFor(t.World)
	_, cells, link := t.splitRow(c, canvas.CutTop(&box, headerHeight), columns)
	for i, cell := range cells {
		c.DrawText(cell, canvas.Body.WithColor(canvas.Muted).Centered(), columns[i].title)
	}
	if t.Status != nil {
		c.DrawText(link, canvas.Body.WithColor(canvas.Muted).Centered(), "Ping")
	}
	height := min(box.Dy()/max(t.rowCount(ranked), 1), rowHeight)
	nextRow := func() image.Rectangle {
		row := canvas.CutTop(&box, height)
		return canvas.CutBottom(&row, height-1)
	}
	for i := range ranked {
		if t.hasTeamRows() {
			t.drawTeamRow(c, nextRow(), columns, &ranked[i])
		}
		for _, id := range ranked[i].Seats {
			t.drawPlayer(c, nextRow(), columns, id, ranked[i].Rank)
		}
	}
}

// splitRow cuts a row into the room for a name, a cell for each column, and the room for a ping.
func (t Table) splitRow(c *canvas.Canvas, row image.Rectangle, columns []column) (name image.Rectangle, cells []image.Rectangle, link image.Rectangle) {
	width := row.Dx()
	if t.Status != nil {
		link = canvas.CutRight(&row, linkWidth)
	}
	cells = make([]image.Rectangle, len(columns))
	for i, column := range slices.Backward(columns) {
		cells[i] = canvas.CutRight(&row, column.width(c, width))
	}
	canvas.CutLeft(&row, 4)
	return row, cells, link
}

func (t Table) drawTeamRow(c *canvas.Canvas, row image.Rectangle, columns []column, team *Team) {
	clr := team.Color(c, t.World)
	c.DrawPlate(row, canvas.Mix(canvas.Dark, clr, 0.45), clr)
	name, cells, _ := t.splitRow(c, row, columns)
	c.DrawText(name, canvas.Heading.WithColor(canvas.Bright), team.Name)
	c.DrawText(cells[0].Inset(-4), canvas.Heading.WithColor(canvas.Bright).Centered(), strconv.Itoa(int(team.Score)))
}

func (t Table) drawPlayer(c *canvas.Canvas, row image.Rectangle, columns []column, id world.SeatID, rank int) {
	w := t.World
	hero, seat, clr := &w.Heroes[id], &w.Seats[id], canvas.Plain
	c.Fill(row, canvas.Mix(assets.Night[1], widget.HeroColor(c, w, id), 0.12))
	if t.Own.Has(id) {
		c.DrawOutline(row, canvas.Gold)
		clr = canvas.Bright
	}
	name, cells, link := t.splitRow(c, row, columns)
	if !t.hasTeamRows() {
		c.DrawText(canvas.CutLeft(&name, rankWidth), canvas.Body.WithColor(clr), Ordinal(rank))
	}
	t.drawName(c, name, id)
	for i, cell := range cells {
		value, style := columns[i].value(&hero.RunStats), canvas.Body.WithColor(clr)
		if i == 0 {
			style, cell = canvas.Heading.WithColor(canvas.Gold), cell.Inset(-4)
		} else if value == 0 {
			style.Color = canvas.Faint
		}
		c.DrawText(cell, style.Centered(), strconv.Itoa(int(value)))
	}
	if t.Status != nil && !seat.Bot && seat.IsOccupied() {
		widget.LinkIndicatorFor(t.Status, w, id).Draw(c, link)
	}
}

func (t Table) drawName(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := t.World
	hero, seat := &w.Heroes[id], &w.Seats[id]
	widget.DrawHeroMarker(c, canvas.CutLeft(&box, 10), w, id)
	face := "face/" + w.Rules.Classes[hero.Class].Look
	if w.InRun() && hero.State == world.Dead {
		face = "glyph/skull"
	}
	c.DrawSprite(canvas.CutLeft(&box, 17), face)
	t.Voices.DrawIcon(c, &box, id)
	c.DrawInline(&box, canvas.Body.WithColor(widget.NameColor(c, w, id)), seat.Name.String())
	switch {
	case seat.Bot:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted), " BOT")
	case !seat.IsOccupied():
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted), " left")
	}
}
