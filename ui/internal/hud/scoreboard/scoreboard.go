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
	titlesHeight = 11
	rowHeight    = 18 // where there is room
	placeWidth   = 18
	linkWidth    = 46
)

// Table is the scoreboard of a world's run.
type Table struct {
	World  *world.World
	Own    world.SeatSet   // their rows stand out
	Status *session.Status // nil leaves out the pings
	Voices *widget.Voices
}

// Height is the most room that the table takes. With less, its rows draw closer.
func (t Table) Height() int { return titlesHeight + t.rows(Sides(t.World))*rowHeight }

// banded reports whether each side has a row of its own, above its players'.
func (t Table) banded() bool { return t.World.Mode().Teams < data.MaxSeats }

func (t Table) rows(sides []Side) (count int) {
	for _, side := range sides {
		if count += len(side.Seats); t.banded() {
			count++
		}
	}
	return count
}

// Draw puts the table at the top of a box at least 260 units wide.
func (t Table) Draw(c *canvas.Canvas, box image.Rectangle) {
	sides, columns := Sides(t.World), columnsOf(t.World)
	_, cells, link := t.divide(c, canvas.CutTop(&box, titlesHeight), columns)
	for i, cell := range cells {
		c.Text(cell, canvas.Body.In(canvas.Muted).Centred(), columns[i].title)
	}
	if t.Status != nil {
		c.Text(link, canvas.Body.In(canvas.Muted).Centred(), "Ping")
	}
	height := min(box.Dy()/max(t.rows(sides), 1), rowHeight)
	nextRow := func() image.Rectangle {
		row := canvas.CutTop(&box, height)
		return canvas.CutBottom(&row, height-1)
	}
	for i := range sides {
		if t.banded() {
			t.drawBand(c, nextRow(), columns, &sides[i])
		}
		for _, id := range sides[i].Seats {
			t.drawPlayer(c, nextRow(), columns, id, sides[i].Place)
		}
	}
}

// divide cuts a row into the room for a name, a cell for each column, and the room for a ping.
func (t Table) divide(c *canvas.Canvas, row image.Rectangle, columns []column) (name image.Rectangle, cells []image.Rectangle, link image.Rectangle) {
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

func (t Table) drawBand(c *canvas.Canvas, row image.Rectangle, columns []column, side *Side) {
	ink := side.Ink(c, t.World)
	c.Plate(row, canvas.Mix(canvas.Dark, ink, 0.45), ink)
	name, cells, _ := t.divide(c, row, columns)
	c.Text(name, canvas.Heading.In(canvas.Bright), side.Name)
	c.Text(cells[0].Inset(-4), canvas.Heading.In(canvas.Bright).Centred(), strconv.Itoa(int(side.Score)))
}

func (t Table) drawPlayer(c *canvas.Canvas, row image.Rectangle, columns []column, id world.SeatID, place int) {
	w := t.World
	hero, seat, ink := &w.Heroes[id], &w.Seats[id], canvas.Plain
	c.Fill(row, canvas.Mix(assets.Night[1], widget.HeroInk(c, w, id), 0.12))
	if t.Own.Has(id) {
		c.Outline(row, canvas.Gold)
		ink = canvas.Bright
	}
	name, cells, link := t.divide(c, row, columns)
	if !t.banded() {
		c.Text(canvas.CutLeft(&name, placeWidth), canvas.Body.In(ink), Ordinal(place))
	}
	t.drawName(c, name, id)
	for i, cell := range cells {
		figure, style := columns[i].of(&hero.Tally), canvas.Body.In(ink)
		if i == 0 {
			style, cell = canvas.Heading.In(canvas.Gold), cell.Inset(-4)
		} else if figure == 0 {
			style.Ink = canvas.Faint
		}
		c.Text(cell, style.Centred(), strconv.Itoa(int(figure)))
	}
	if t.Status != nil && !seat.Bot && seat.Occupied() {
		widget.LinkOf(t.Status, w, id).Draw(c, link)
	}
}

func (t Table) drawName(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := t.World
	hero, seat := &w.Heroes[id], &w.Seats[id]
	widget.HeroMark(c, canvas.CutLeft(&box, 10), w, id)
	face := "face/" + w.Rules.Classes[hero.Class].Look
	if w.InRun() && hero.State == world.Dead {
		face = "glyph/skull"
	}
	c.Sprite(canvas.CutLeft(&box, 17), face)
	t.Voices.Mark(c, &box, id)
	c.Flow(&box, canvas.Body.In(widget.NameInk(c, w, id)), seat.Name.String())
	switch {
	case seat.Bot:
		c.Text(box, canvas.Body.In(canvas.Muted), " BOT")
	case !seat.Occupied():
		c.Text(box, canvas.Body.In(canvas.Muted), " left")
	}
}
