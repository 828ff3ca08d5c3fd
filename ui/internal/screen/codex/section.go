package codex

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const noteIcon = 22

// section is a column of notes. Columns share the page's width by weight.
type section struct {
	title  string
	weight int
	notes  []note
}

// note is a heading with a remark to its right, over a sentence or two.
type note struct {
	icon               string
	title, aside, text string
	about              *data.Entry // the page that a click turns to
}

// draw cuts off the room that the section took. Notes that edited rules leave no room for are left out.
func (s *section) draw(c *canvas.Canvas, box *image.Rectangle) (links []link) {
	c.Text(canvas.CutTop(box, 10), canvas.Heading.In(canvas.Amber), s.title)
	c.Rule(canvas.CutTop(box, 5))
	for _, note := range s.notes {
		if box.Dy() < noteIcon && note.icon != "" || box.Dy() < canvas.LineHeight+1 {
			break
		}
		if took := note.draw(c, box); note.about != nil {
			links = append(links, link{took, note.about})
		}
	}
	return links
}

// wordsIn is the part of a column that the note's icon leaves.
func (n *note) wordsIn(column image.Rectangle) image.Rectangle {
	if n.icon != "" {
		canvas.CutLeft(&column, noteIcon+5)
	}
	return column
}

func (n *note) draw(c *canvas.Canvas, box *image.Rectangle) (took image.Rectangle) {
	prose, least := n.wordsIn(*box), 0
	if n.icon != "" {
		slot := canvas.Box(box.Min.X, box.Min.Y, noteIcon, noteIcon)
		widget.Tile(c, slot, false)
		c.Sprite(slot, n.icon)
		least = noteIcon
	}
	line := canvas.CutTop(&prose, canvas.LineHeight+1)
	c.Flow(&line, canvas.Body.In(canvas.Gold), n.title)
	c.Text(line, canvas.Body.In(canvas.Info).Right(), n.aside)
	c.Paragraph(&prose, canvas.Body.In(canvas.Plain), n.text)
	return canvas.CutTop(box, max(prose.Min.Y-box.Min.Y, least)+3)
}
