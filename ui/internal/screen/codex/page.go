package codex

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

const (
	stageWidth  = 132
	stageHeight = 106
	figureRows  = 4
	figureLine  = 12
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
	graph    graph
}

// draw shows a page that has been open so long, and returns its links.
func (p *page) draw(c *canvas.Canvas, box image.Rectangle, age fixed.Ticks) (links []link) {
	stage, about, figures, body := divide(box)
	p.stage.draw(c, stage, p.ink, age)
	p.drawAbout(c, &about)
	for i, figure := range p.figures[:min(len(p.figures), 2*figureRows)] {
		line := figureBox(figures, i)
		c.Fill(canvas.Box(line.Min.X, line.Max.Y-1, line.Dx(), 1), canvas.Fade(canvas.Faint, 0.3))
		c.Text(line, canvas.Body.In(canvas.Muted), figure.label)
		c.Text(line, canvas.Body.In(canvas.Bright).Right(), figure.value)
	}
	p.graph.draw(c, &body, p.ink, age)
	for i, column := range p.columns(body) {
		links = append(links, p.sections[i].draw(c, &column)...)
	}
	return links
}

func (p *page) drawAbout(c *canvas.Canvas, box *image.Rectangle) {
	c.Text(canvas.CutTop(box, 12), canvas.Heading.In(canvas.Gold), p.Name)
	c.Text(canvas.CutTop(box, 13), canvas.Body.In(p.ink), p.kind)
	c.Paragraph(box, canvas.Body.In(canvas.Bright), p.Description)
}

// divide cuts a page into its picture, its name and description, its figures, and the rest.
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
