package codex

import (
	"image"
	"image/color"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

const (
	previewWidth   = 132
	previewHeight  = 106
	statRows       = 4
	statLineHeight = 12
	sectionGap     = 12

	frameDuration = fixed.Second / 6
)

// page is all that the codex says of one row.
type page struct {
	*data.Entry
	subtitle  string // what sort of thing it is, under its name
	ink       color.RGBA
	thumbnail canvas.SpriteOptions
	preview   preview
	stats     []stat
	sections  []section // side by side
	graph     graph
}

// draw shows a page that has been open so long, and returns its links.
func (p *page) draw(c *canvas.Canvas, box image.Rectangle, age fixed.Ticks) (links []link) {
	previewBox, header, stats, body := splitPage(box)
	p.preview.draw(c, previewBox, p.ink, age)
	p.drawHeader(c, &header)
	for i, entry := range p.stats[:min(len(p.stats), 2*statRows)] {
		line := statRect(stats, i)
		c.Fill(canvas.Box(line.Min.X, line.Max.Y-1, line.Dx(), 1), canvas.Fade(canvas.Faint, 0.3))
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), entry.label)
		c.DrawText(line, canvas.Body.WithColor(canvas.Bright).RightAligned(), entry.value)
	}
	p.graph.draw(c, &body, p.ink, age)
	for i, column := range p.sectionRects(body) {
		links = append(links, p.sections[i].draw(c, &column)...)
	}
	return links
}

func (p *page) drawHeader(c *canvas.Canvas, box *image.Rectangle) {
	c.DrawText(canvas.CutTop(box, 12), canvas.Heading.WithColor(canvas.Gold), p.Name)
	c.DrawText(canvas.CutTop(box, 13), canvas.Body.WithColor(p.ink), p.subtitle)
	c.DrawParagraph(box, canvas.Body.WithColor(canvas.Bright), p.Description)
}

// splitPage cuts a page into its picture, its name and description, its figures, and the rest.
func splitPage(box image.Rectangle) (previewBox, header, stats, body image.Rectangle) {
	header = canvas.CutTop(&box, previewHeight)
	canvas.CutTop(&box, 6)
	previewBox = canvas.CutLeft(&header, previewWidth)
	canvas.CutLeft(&header, 10)
	stats = canvas.CutBottom(&header, statRows*statLineHeight)
	return previewBox, header, stats, box
}

func statRect(stats image.Rectangle, i int) image.Rectangle {
	return canvas.Column(canvas.Row(stats, i/2, statRows, 0), i%2, 2, sectionGap)
}

func (p *page) sectionRects(body image.Rectangle) (columns []image.Rectangle) {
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
