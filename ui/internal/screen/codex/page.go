package codex

import (
	"image"
	"image/color"
	"slices"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const (
	previewWidth   = 132
	sceneWidth     = 200
	previewHeight  = 106
	compactPreview = 66 // the size of the picture on a page with no stats
	statRows       = 4
	statLineHeight = 12
	headingHeight  = 15
	sectionGap     = 12
	noteIconSize   = 22
	noteGap        = 3

	frameDuration = fixed.Second / 6
	// turnInterval is how long each part of a section is shown, if its notes don't all fit at once.
	turnInterval = 8 * fixed.Second
)

// page is what the codex says about one row, in the current language.
type page struct {
	subtitle string
	aside    string // follows the subtitle, if there is room
	clr      color.RGBA
	preview  preview
	stats    []stat
	sections []section // side by side; empty ones are hidden
	strip    section   // its notes are side by side, along the bottom
	graph    graph
	table    *reactionTable
}

// stat is a line in the table at the top of a page.
type stat struct {
	label msg.ID
	value string
}

// section is a column of notes. Columns share the page's width by weight.
type section struct {
	title  msg.ID
	weight int
	notes  []note
}

// draw returns the page's links. The age is the time since the page was opened.
func (p page) draw(c *canvas.Canvas, body image.Rectangle, t *topic, age fixed.Ticks) (links []link) {
	p.drawHeader(c, &body, t, age)
	p.graph.draw(c, &body, p.clr, age)
	if p.table != nil {
		links = p.table.draw(c, &body)
	}
	links = append(links, p.strip.drawAsStrip(c, &body)...)

	sections := slices.DeleteFunc(p.sections, func(s section) bool { return len(s.notes) == 0 })
	span, totalWeight := body.Dx()+sectionGap, 0
	for _, s := range sections {
		totalWeight += s.weight
	}
	for _, s := range sections {
		links = append(links, s.draw(c, canvas.CutLeft(&body, span*s.weight/totalWeight-sectionGap), age)...)
		canvas.CutLeft(&body, sectionGap)
	}
	return links
}

// drawHeader cuts the picture, the name, the description and the stats off the top of the page.
func (p page) drawHeader(c *canvas.Canvas, body *image.Rectangle, t *topic, age fixed.Ticks) {
	size := image.Pt(previewWidth, previewHeight)
	if p.preview.drawScene != nil {
		size = image.Pt(sceneWidth, previewHeight)
	} else if len(p.stats) == 0 {
		size, p.preview.maxZoom = image.Pt(compactPreview, compactPreview), min(p.preview.maxZoom, 3)
	}
	header := canvas.CutTop(body, size.Y)
	canvas.CutTop(body, 6)
	p.preview.draw(c, canvas.CutLeft(&header, size.X), p.clr, age)
	canvas.CutLeft(&header, 10)
	if len(p.stats) > 0 {
		drawStats(c, canvas.CutBottom(&header, statRows*statLineHeight), p.stats)
	}
	c.DrawText(canvas.CutTop(&header, 12), canvas.Heading.WithColor(canvas.Gold), t.name())
	if long := i18n.Sentences(p.subtitle, p.aside); c.ParagraphHeight(canvas.Body, header.Dx(), long, t.description())+4 <= header.Dy() {
		p.subtitle = long
	}
	c.DrawText(canvas.CutTop(&header, c.ParagraphHeight(canvas.Body, header.Dx(), p.subtitle)+4), canvas.Body.WithColor(p.clr), p.subtitle)
	c.DrawParagraph(&header, canvas.Body.WithColor(canvas.Bright), t.description())
}

func drawStats(c *canvas.Canvas, box image.Rectangle, stats []stat) {
	columns := 2
	isWide := func(s stat) bool {
		return c.TextWidth(canvas.Body, i18n.T(s.label)+" "+s.value) > (box.Dx()-sectionGap)/2
	}
	if len(stats) <= statRows && slices.ContainsFunc(stats, isWide) {
		columns = 1
	}
	for i, s := range stats[:min(len(stats), 2*statRows)] {
		line := canvas.Column(canvas.Row(box, i/columns, statRows, 0), i%columns, columns, sectionGap)
		c.Fill(canvas.Box(line.Min.X, line.Max.Y-1, line.Dx(), 1), canvas.Fade(canvas.Faint, 0.3))
		c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), i18n.T(s.label))
		c.DrawText(line, canvas.Body.WithColor(canvas.Bright).RightAligned(), s.value)
	}
}

// drawHeading cuts a heading off the top of a box, and returns the line of its text.
func drawHeading(c *canvas.Canvas, box *image.Rectangle, title msg.ID) image.Rectangle {
	line := canvas.CutTop(box, headingHeight-5)
	c.DrawInline(&line, canvas.Heading.WithColor(canvas.Amber), i18n.T(title))
	c.DrawDivider(canvas.CutTop(box, 5))
	return line
}

// draw shows the notes. If they don't all fit, as with a long translation or edited rules, it cycles through them a page at a
// time.
func (s *section) draw(c *canvas.Canvas, box image.Rectangle, age fixed.Ticks) (links []link) {
	heading := drawHeading(c, &box, s.title)
	parts := s.split(c, box)
	shown := int(age/turnInterval) % len(parts)
	if len(parts) > 1 {
		c.DrawText(heading, canvas.Body.WithColor(canvas.Muted).RightAligned(), i18n.T("codex.part", shown+1, len(parts)))
	}
	for _, n := range parts[shown] {
		used := canvas.CutTop(&box, min(n.height(c, box.Dx()), box.Dy()))
		canvas.CutTop(&box, noteGap)
		n.draw(c, used)
		if n.linkTo != nil {
			links = append(links, link{used, n.linkTo})
		}
	}
	return links
}

// drawAsStrip cuts the section off the bottom of a page, with its notes in rows of three.
func (s *section) drawAsStrip(c *canvas.Canvas, page *image.Rectangle) (links []link) {
	const columns, maxRows, columnGap = 3, 2, 2 * noteGap
	shown, height := s.notes[:min(len(s.notes), columns*maxRows)], 0
	if len(shown) == 0 {
		return nil
	}
	for _, n := range shown {
		height = max(height, n.height(c, canvas.Column(*page, 0, columns, columnGap).Dx()))
	}
	rows := (len(shown) + columns - 1) / columns
	box := canvas.CutBottom(page, headingHeight+rows*(height+1)-1)
	canvas.CutBottom(page, noteGap)
	drawHeading(c, &box, s.title)
	for i, n := range shown {
		cell := canvas.Column(canvas.Row(box, i/columns, rows, 1), i%columns, columns, columnGap)
		n.draw(c, cell)
		links = append(links, link{cell, n.linkTo})
	}
	return links
}

// split divides the notes into parts that each fit the box.
func (s *section) split(c *canvas.Canvas, box image.Rectangle) (parts [][]note) {
	first, used := 0, 0
	for i, n := range s.notes {
		height := n.height(c, box.Dx())
		if i > first && used+height > box.Dy() {
			parts, first, used = append(parts, s.notes[first:i]), i, 0
		}
		used += height + noteGap
	}
	return append(parts, s.notes[first:])
}
