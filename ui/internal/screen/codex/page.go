package codex

import (
	"image"
	"image/color"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	previewWidth   = 132
	previewHeight  = 106
	statRows       = 4
	statLineHeight = 12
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
	clr      color.RGBA
	preview  preview
	stats    []stat
	sections []section // side by side; empty ones are hidden
	graph    graph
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

// note is a title with side text to its right, above a sentence or two.
type note struct {
	icon                  string
	title, sideText, text string
	linkTo                *data.Entry // the row whose page a click opens
}

// draw returns the page's links. The age is the time since the page was opened.
func (p page) draw(c *canvas.Canvas, body image.Rectangle, row *data.Entry, age fixed.Ticks) (links []link) {
	header := canvas.CutTop(&body, previewHeight)
	canvas.CutTop(&body, 6)
	p.preview.draw(c, canvas.CutLeft(&header, previewWidth), p.clr, age)
	canvas.CutLeft(&header, 10)
	drawStats(c, canvas.CutBottom(&header, statRows*statLineHeight), p.stats)
	c.DrawText(canvas.CutTop(&header, 12), canvas.Heading.WithColor(canvas.Gold), i18n.Content(row.Name))
	c.DrawText(canvas.CutTop(&header, c.ParagraphHeight(canvas.Body, header.Dx(), p.subtitle)+4), canvas.Body.WithColor(p.clr), p.subtitle)
	c.DrawParagraph(&header, canvas.Body.WithColor(canvas.Bright), i18n.Content(row.Description))
	p.graph.draw(c, &body, p.clr, age)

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
	line := canvas.CutTop(box, 10)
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

// iconSize is the room that the note's icon takes, with its margin.
func (n *note) iconSize() image.Point {
	if n.icon == "" {
		return image.Point{}
	}
	return image.Pt(noteIconSize+5, noteIconSize)
}

// sideTextHeight is 0 if the side text fits beside the title. Otherwise it goes on lines of its own.
func (n *note) sideTextHeight(c *canvas.Canvas, width int) int {
	if c.TextWidth(canvas.Body, n.title+" "+n.sideText) <= width {
		return 0
	}
	return c.ParagraphHeight(canvas.Body, width, n.sideText)
}

func (n *note) height(c *canvas.Canvas, width int) int {
	width -= n.iconSize().X
	text := c.ParagraphHeight(canvas.Body, width, n.title, n.text) + n.sideTextHeight(c, width)
	return max(text+1, n.iconSize().Y)
}

func (n *note) draw(c *canvas.Canvas, box image.Rectangle) {
	if corner := canvas.CutLeft(&box, n.iconSize().X).Min; n.icon != "" {
		slot := canvas.Box(corner.X, corner.Y, noteIconSize, noteIconSize)
		widget.DrawTile(c, slot, false)
		c.DrawSprite(slot, n.icon)
	}
	title := canvas.CutTop(&box, c.ParagraphHeight(canvas.Body, box.Dx(), n.title)+1)
	side := title
	if height := n.sideTextHeight(c, box.Dx()); height > 0 {
		side = canvas.CutTop(&box, height)
	}
	c.DrawText(title, canvas.Body.WithColor(canvas.Gold), n.title)
	c.DrawText(side, canvas.Body.WithColor(canvas.Info).RightAligned(), n.sideText)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), n.text)
}
