package hud

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"altair/render/elementcolor"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

// importance decides which of a card's paragraphs keep their room when there is too little for all.
type importance uint8

const (
	essential importance = iota
	important
	useful
	optional
)

// paragraph is a part of a card's text.
type paragraph struct {
	text  string
	color color.RGBA
	importance
	icon string // drawn before the text, if any
}

type paragraphs []paragraph

const paragraphIconWidth = 10

func (p paragraph) textWidth(width int) int {
	if p.icon != "" {
		return width - paragraphIconWidth
	}
	return width
}

func (list paragraphs) height(c *canvas.Canvas, width int) (height int) {
	for _, p := range list {
		height += c.ParagraphHeight(canvas.Body, p.textWidth(width), p.text)
	}
	return height
}

// upTo is the paragraphs that are at least that important.
func (list paragraphs) upTo(least importance) paragraphs {
	return slices.DeleteFunc(slices.Clone(list), func(p paragraph) bool { return p.importance > least })
}

// draw fills a box from its top. The most important paragraphs get their room first. One that does not fit is left out, or
// shortened if it is important.
func (list paragraphs) draw(c *canvas.Canvas, box image.Rectangle, align canvas.Align) {
	order, heights, room := make([]int, len(list)), make([]int, len(list)), box.Dy()
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(list[a].importance, list[b].importance) })
	for _, i := range order {
		if wanted := list[i:i+1].height(c, box.Dx()); wanted <= room || list[i].importance <= important {
			heights[i] = min(wanted, max(room, 0)/canvas.LineHeight*canvas.LineHeight)
			room -= heights[i]
		}
	}
	for i, p := range list {
		if heights[i] > 0 {
			p.draw(c, canvas.CutTop(&box, heights[i]), align)
		}
	}
}

func (p paragraph) draw(c *canvas.Canvas, box image.Rectangle, align canvas.Align) {
	if p.icon != "" {
		if align == canvas.AlignCenter && box.Dy() == canvas.LineHeight {
			box = canvas.Centered(box, min(paragraphIconWidth+c.TextWidth(canvas.Body, p.text), box.Dx()), box.Dy())
		}
		icon := canvas.CutLeft(&box, paragraphIconWidth)
		c.DrawSprite(canvas.Box(icon.Min.X, icon.Min.Y, paragraphIconWidth-1, canvas.LineHeight), p.icon)
		align = canvas.AlignStart
	}
	c.DrawParagraph(&box, canvas.Style{Color: p.color, Align: align}, c.Shorten(box, p.text))
}

// descriptionText is what a perk does. Any other card's is less needed than its numbers.
func (f *cardFace) descriptionText() paragraph {
	if len(f.changes) == 0 {
		return paragraph{text: f.description, color: canvas.Bright, importance: important}
	}
	return paragraph{text: f.description, color: canvas.Plain, importance: optional}
}

// noteTexts is what a card says besides its description, its numbers and its recipe.
func (f *cardFace) noteTexts() (list paragraphs) {
	if f.warning != "" {
		list = append(list, paragraph{text: f.warning, color: canvas.Bad})
	}
	if f.forks {
		list = append(list, paragraph{text: i18n.T("cards.forks"), color: canvas.Gold, importance: useful})
	}
	for i, r := range f.reactions {
		list = append(list, paragraph{r.text, elementcolor.Color(r.with), min(useful+importance(i), optional), ruletext.ElementIcon(r.with)})
	}
	return list
}

// briefTexts is the text of a card that is picked during the fight. Only something new has a description.
func (f *cardFace) briefTexts() paragraphs {
	list := paragraphs{{text: i18n.List(f.changes...), color: canvas.Good, importance: important}}
	if f.held == 0 {
		list = append(list, f.descriptionText())
	}
	recipe := paragraph{text: f.recipe.formulaText(), color: f.recipe.color(), importance: optional}
	if f.recipe.hasPartner {
		recipe.importance = useful
	}
	return append(append(list, f.noteTexts()...), recipe)
}
