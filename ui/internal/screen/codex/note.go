package codex

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// ruleIndent is the room for the bar beside a note's labelled lines.
const ruleIndent = 4

// note is a title with side text to its right, above a sentence or two, or above labelled lines. Any part may be empty.
type note struct {
	icon                  string
	title, sideText, text string
	lines                 []ruletext.Line
	isDrawback            bool
	linkTo                *data.Entry // the row whose page a click opens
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
	if n.sideText == "" || !n.isNameOnly() && c.TextWidth(canvas.Body, n.title+" "+n.sideText) <= width {
		return 0
	}
	return c.ParagraphHeight(canvas.Body, width, n.sideText)
}

func (n *note) titleHeight(c *canvas.Canvas, width int) int {
	if n.title == "" {
		return 0
	}
	return c.ParagraphHeight(canvas.Body, width, n.title) + 1
}

// labelWidth is the width of the column of labels. It is the same for every trigger, so that they line up.
func (n *note) labelWidth(c *canvas.Canvas) int {
	width := c.TextWidth(canvas.Body, i18n.T("trait.effect"))
	for _, line := range n.lines {
		width = max(width, c.TextWidth(canvas.Body, i18n.T(line.Label)))
	}
	return width + widget.Gap + 1
}

func (n *note) height(c *canvas.Canvas, width int) int {
	width -= n.iconSize().X
	height := n.titleHeight(c, width) + n.sideTextHeight(c, width) + c.ParagraphHeight(canvas.Body, width, n.text)
	for _, line := range n.lines {
		height += c.ParagraphHeight(canvas.Body, width-ruleIndent-n.labelWidth(c), line.Text)
	}
	return max(height, n.iconSize().Y)
}

func (n *note) draw(c *canvas.Canvas, box image.Rectangle) {
	if corner := canvas.CutLeft(&box, n.iconSize().X).Min; n.icon != "" {
		slot := canvas.Box(corner.X, corner.Y, noteIconSize, noteIconSize)
		widget.DrawTile(c, slot, false)
		c.DrawSprite(slot, n.icon)
	}
	titleStyle, sideStyle := canvas.Body.WithColor(canvas.Gold), canvas.Body.WithColor(canvas.Info).RightAligned()
	if n.isDrawback {
		titleStyle.Color = canvas.Bad
	}
	if n.isNameOnly() && n.sideText == "" {
		widget.DrawCenteredParagraph(c, box, titleStyle, n.title)
		return
	}
	title := canvas.CutTop(&box, n.titleHeight(c, box.Dx()))
	side := title
	if height := n.sideTextHeight(c, box.Dx()); height > 0 {
		side = canvas.CutTop(&box, height)
	}
	if n.isNameOnly() {
		sideStyle.Align = canvas.AlignStart
	}
	c.DrawText(title, titleStyle, n.title)
	c.DrawText(side, sideStyle, n.sideText)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain), n.text)
	n.drawLines(c, box)
}

// isNameOnly reports whether the note is an icon with no description, which leaves room for the side text under the title.
func (n *note) isNameOnly() bool { return n.icon != "" && n.text == "" }

func (n *note) drawLines(c *canvas.Canvas, box image.Rectangle) {
	if len(n.lines) == 0 {
		return
	}
	c.Fill(box, canvas.Fade(assets.Night[2], 0.6))
	bar := canvas.CutLeft(&box, ruleIndent)
	c.Fill(canvas.CutLeft(&bar, 1), canvas.Faint)
	labels := canvas.CutLeft(&box, n.labelWidth(c))
	for _, line := range n.lines {
		clr := canvas.Bright
		if line.Label == "" {
			clr = canvas.Muted
		}
		c.DrawText(canvas.Box(labels.Min.X, box.Min.Y, labels.Dx(), canvas.LineHeight), canvas.Body.WithColor(canvas.Info), i18n.T(line.Label))
		c.DrawParagraph(&box, canvas.Body.WithColor(clr), line.Text)
	}
}
