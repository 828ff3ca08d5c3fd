package codex

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const noteIconSize = 22

// section is a column of notes. Columns share the page's width by weight.
type section struct {
	title  string
	weight int
	notes  []note
}

// note is a heading with a remark to its right, over a sentence or two.
type note struct {
	icon                  string
	title, sideText, text string
	linkTo                *data.Entry // the page that a click turns to
}

// draw cuts off the room that the section took. Notes that edited rules leave no room for are left out.
func (s *section) draw(c *canvas.Canvas, box *image.Rectangle) (links []link) {
	c.DrawText(canvas.CutTop(box, 10), canvas.Heading.WithColor(canvas.Amber), s.title)
	c.DrawDivider(canvas.CutTop(box, 5))
	for _, note := range s.notes {
		if box.Dy() < noteIconSize && note.icon != "" || box.Dy() < canvas.LineHeight+1 {
			break
		}
		if used := note.draw(c, box); note.linkTo != nil {
			links = append(links, link{used, note.linkTo})
		}
	}
	return links
}

// textRect is the part of a column that the note's icon leaves.
func (n *note) textRect(column image.Rectangle) image.Rectangle {
	if n.icon != "" {
		canvas.CutLeft(&column, noteIconSize+5)
	}
	return column
}

func (n *note) draw(c *canvas.Canvas, box *image.Rectangle) (used image.Rectangle) {
	textBox, minHeight := n.textRect(*box), 0
	if n.icon != "" {
		slot := canvas.Box(box.Min.X, box.Min.Y, noteIconSize, noteIconSize)
		widget.DrawTile(c, slot, false)
		c.DrawSprite(slot, n.icon)
		minHeight = noteIconSize
	}
	line := canvas.CutTop(&textBox, canvas.LineHeight+1)
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Gold), n.title)
	c.DrawText(line, canvas.Body.WithColor(canvas.Info).RightAligned(), n.sideText)
	c.DrawParagraph(&textBox, canvas.Body.WithColor(canvas.Plain), n.text)
	return canvas.CutTop(box, max(textBox.Min.Y-box.Min.Y, minHeight)+3)
}
