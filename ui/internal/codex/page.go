package codex

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

const (
	stageWidth  = 132
	stageHeight = 106
	figureRows  = 4
	figureLine  = 12
	noteIcon    = 22
	sectionGap  = 12

	frameTime = fixed.Second / 6
)

// page is all that the codex says of one row.
type page struct {
	*data.Entry
	kind     string // what sort of thing it is, under its name
	ink      color.RGBA
	tile     canvas.Picture
	stage    stage
	figures  []figure
	sections []section // side by side
}

type figure struct{ label, value string }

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

// draw shows a page that has been open so long, and returns its links.
func (p *page) draw(c *canvas.Canvas, box image.Rectangle, age fixed.Ticks) (links []link) {
	stage, about, figures, body := divide(box)
	p.stage.draw(c, stage, p.ink, age)
	c.Text(canvas.CutTop(&about, 12), canvas.Heading.In(canvas.Gold), p.Name)
	c.Text(canvas.CutTop(&about, 13), canvas.Body.In(p.ink), p.kind)
	c.Paragraph(&about, canvas.Body.In(canvas.Bright), p.Description)
	for i, figure := range p.figures[:min(len(p.figures), 2*figureRows)] {
		line := figureBox(figures, i)
		c.Fill(canvas.Box(line.Min.X, line.Max.Y-1, line.Dx(), 1), canvas.Fade(canvas.Faint, 0.3))
		c.Text(line, canvas.Body.In(canvas.Muted), figure.label)
		c.Text(line, canvas.Body.In(canvas.Bright).Right(), figure.value)
	}
	for i, column := range p.columns(body) {
		links = append(links, p.sections[i].draw(c, &column)...)
	}
	return links
}

func divide(box image.Rectangle) (stage, about, figures, body image.Rectangle) {
	about = canvas.CutTop(&box, stageHeight)
	canvas.CutTop(&box, 6)
	stage = canvas.CutLeft(&about, stageWidth)
	canvas.CutLeft(&about, 10)
	figures = canvas.CutBottom(&about, figureRows*figureLine)
	return stage, about, figures, box
}

func figureBox(figures image.Rectangle, i int) image.Rectangle {
	return canvas.Column(canvas.Row(figures, i/2, figureRows, 0), i%2, 2, sectionGap)
}

func (p *page) columns(body image.Rectangle) (columns []image.Rectangle) {
	total := 0
	for _, section := range p.sections {
		total += section.weight
	}
	span := body.Dx() + sectionGap
	for _, section := range p.sections {
		columns = append(columns, canvas.CutLeft(&body, span*section.weight/total-sectionGap))
		canvas.CutLeft(&body, sectionGap)
	}
	return columns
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

func (n *note) draw(c *canvas.Canvas, box *image.Rectangle) (took image.Rectangle) {
	words, least := *box, 0
	if n.icon != "" {
		slot := canvas.Box(box.Min.X, box.Min.Y, noteIcon, noteIcon)
		widget.Tile(c, slot, false)
		c.Sprite(slot, n.icon)
		words.Min.X, least = words.Min.X+noteIcon+5, noteIcon
	}
	line := canvas.CutTop(&words, canvas.LineHeight+1)
	c.Flow(&line, canvas.Body.In(canvas.Gold), n.title)
	c.Text(line, canvas.Body.In(canvas.Info).Right(), n.aside)
	c.Paragraph(&words, canvas.Body.In(canvas.Plain), n.text)
	return canvas.CutTop(box, max(words.Min.Y-box.Min.Y, least)+3)
}
