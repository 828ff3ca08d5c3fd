package hud

import (
	"image"
	"image/color"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/elementcolor"
	"altair/ui/internal/canvas"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

const (
	largeIconSize = 34
	smallIconSize = stackedCardHeight - 2
)

// drawFrame tints a special card. So that rarity does not depend on colour, a rare card has a double border and one diamond on
// its top edge, and an epic one has two diamonds and sparks that circle it.
func (f *cardFace) drawFrame(c *canvas.Canvas, box image.Rectangle) {
	background := assets.Night[1]
	if f.isSpecial() {
		background = canvas.Mix(assets.Night[0], f.frameColor, 0.15)
	}
	c.DrawRaisedTile(box, canvas.Fade(background, 0.95), f.frameColor)
	if f.rarity != world.Common {
		c.DrawOutline(box.Inset(2), canvas.Mix(background, f.frameColor, 0.5))
	} else if f.isSpecial() {
		c.DrawCorners(box.Inset(1), f.frameColor)
	}
	for i := range int(f.rarity) {
		drawDiamond(c, image.Pt(canvas.Center(box).X+9*i-9*(int(f.rarity)-1)/2, box.Min.Y+1), 3, f.frameColor)
	}
	for i := 0; f.rarity == world.Epic && i < 4; i++ {
		const lap = 3 * fixed.Second
		drawDiamond(c, pointOnEdge(box, float64((c.Now+fixed.Ticks(i)*lap/4)%lap)/float64(lap)), 1, canvas.Bright)
	}
}

func drawDiamond(c *canvas.Canvas, center image.Point, radius int, clr color.RGBA) {
	for i := range radius + 1 {
		c.Fill(canvas.BoxAround(center, 2*i+1, 2*(radius-i)+1), clr)
	}
	c.Fill(canvas.BoxAround(center, 1, 1), canvas.Bright)
}

// pointOnEdge is a fraction of the way round a box, clockwise from its top left corner.
func pointOnEdge(box image.Rectangle, fraction float64) image.Point {
	width, height := box.Dx()-1, box.Dy()-1
	along := int(fraction * float64(2*(width+height)))
	if along < width+height {
		return box.Min.Add(image.Pt(min(along, width), max(along-width, 0)))
	}
	along -= width + height
	return box.Min.Add(image.Pt(width-min(along, width), height-max(along-width, 0)))
}

// drawIcon puts the card's element on the icon's corner.
func (f *cardFace) drawIcon(c *canvas.Canvas, box image.Rectangle) {
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, f.color, 0.16), canvas.Mix(canvas.Dark, f.color, 0.7))
	c.DrawSpriteWith(box, canvas.SpriteOptions{Name: "icon/" + f.look, Zoom: box.Dy() / 16})
	drawElementPip(c, box, f.element)
}

// drawElementPip marks the top right corner of an icon's box.
func drawElementPip(c *canvas.Canvas, box image.Rectangle, element data.Element) {
	if element != data.NoElement {
		c.DrawSprite(canvas.BoxAround(image.Pt(box.Max.X-3, box.Min.Y+3), 9, 9), ruletext.ElementIcon(element))
	}
}

// drawLevelPips shows the levels held, those on offer, and those to come.
func (f *cardFace) drawLevelPips(c *canvas.Canvas, line image.Rectangle) {
	for i := range f.maxLevel {
		clr := assets.Night[3]
		if i < f.held {
			clr = f.color
		} else if i < f.level {
			clr = canvas.Mix(canvas.Good, canvas.Bright, c.Pulse(fixed.Second))
		}
		c.Fill(canvas.Column(line, int(i), int(f.maxLevel), 1), clr)
	}
}

// drawCardKey cuts a key cap off one end of a line, unless the card has no key.
func drawCardKey(c *canvas.Canvas, line *image.Rectangle, key string, cut func(*image.Rectangle, int) image.Rectangle) {
	if key != "" {
		widget.DrawKeyCap(c, cut(line, widget.KeyCapWidth(c, key)), key)
	}
}

// drawFull draws the large card that is used while the world is paused. Its icon shrinks if the text needs the room.
func (f *cardFace) drawFull(c *canvas.Canvas, card image.Rectangle, key string) {
	const nameHeight, pipsHeight, gap = 14, 8, 3
	f.drawFrame(c, card)
	box := card.Inset(canvas.Padding - 1)
	f.recipe.drawFull(c, &box)
	title, labelColor := canvas.CutTop(&box, 11), f.labelColor
	if f.isSpecial() {
		c.Fill(title, canvas.Mix(canvas.Dark, f.frameColor, 0.28))
		labelColor = canvas.Mix(labelColor, canvas.Bright, 0.5)
	}
	drawCardKey(c, &title, key, canvas.CutLeft)
	label := f.label
	if f.longLabel != "" && c.TextWidth(canvas.Body, f.longLabel) <= title.Dx() {
		label = f.longLabel
	}
	if indent := box.Dx() - title.Dx(); c.TextWidth(canvas.Body, label) <= title.Dx()-indent {
		canvas.CutRight(&title, indent)
	}
	c.DrawText(title, canvas.Body.WithColor(labelColor).Centered(), label)

	description, rest := paragraphs{f.descriptionText()}, f.fullTexts()
	descriptionHeight, restHeight := description.height(c, box.Dx()), rest.height(c, box.Dx())
	spare := box.Dy() - nameHeight - pipsHeight - descriptionHeight - 2*gap - restHeight
	if size := min(spare-2*gap, 52); size >= smallIconSize-2 {
		size = (size-2)/16*16 + 4
		icon := canvas.Centered(canvas.CutTop(&box, size+2*gap), size, size)
		if f.drawIcon(c, icon); f.badge != "" {
			badge := canvas.Box(icon.Min.X-16, icon.Max.Y-20, 20, 20)
			c.DrawRaisedTile(badge, canvas.Dark, canvas.Mix(canvas.Dark, f.color, 0.7))
			c.DrawSprite(badge, f.badge)
		}
	}
	c.DrawText(canvas.CutTop(&box, nameHeight), canvas.Heading.WithColor(canvas.Bright).Centered(), f.name)
	f.drawLevelPips(c, canvas.Centered(canvas.CutTop(&box, pipsHeight), min(int(f.maxLevel)*7, box.Dx()), 4).Sub(image.Pt(0, 1)))
	if spare < 0 {
		append(description, rest...).draw(c, box, canvas.AlignCenter)
		return
	}
	description.draw(c, canvas.CutTop(&box, descriptionHeight), canvas.AlignCenter)
	if restHeight > 0 {
		c.DrawDivider(canvas.CutTop(&box, 2*gap))
		rest.draw(c, box, canvas.AlignCenter)
	}
}

// fullTexts is what a large card says under its description.
func (f *cardFace) fullTexts() (list paragraphs) {
	for _, change := range f.changes {
		list = append(list, paragraph{text: change, color: canvas.Good, importance: important})
	}
	if f.element != data.NoElement && len(f.reactions) == 0 {
		list = append(list, paragraph{f.elementName, elementcolor.Color(f.element), optional, ruletext.ElementIcon(f.element)})
	}
	return append(list, f.noteTexts()...)
}

// compactHeaderHeight is the height of a compact card's icon, with its name and label beside it.
func (f *cardFace) compactHeaderHeight(c *canvas.Canvas, width, iconSize int, key string) int {
	column := width - iconSize - margin
	text := c.ParagraphHeight(canvas.Body, column-widget.KeyCapWidth(c, key), f.name) + 1 + c.ParagraphHeight(canvas.Body, column, f.label)
	return max(text, iconSize) + 2
}

// compactHeight is the height that drawCompact needs to show everything.
func (f *cardFace) compactHeight(c *canvas.Canvas, width int, key string) int {
	width -= 2 * compactCardPadding
	return f.compactHeaderHeight(c, width, largeIconSize, key) + f.briefTexts().height(c, width) + 2*compactCardPadding
}

// drawCompact draws the small card that is used during the fight. If it is short of room it shrinks the icon, and then leaves
// out text.
func (f *cardFace) drawCompact(c *canvas.Canvas, card image.Rectangle, key string) {
	f.drawFrame(c, card)
	box, iconSize := card.Inset(compactCardPadding), largeIconSize
	if f.compactHeight(c, card.Dx(), key) > card.Dy() {
		iconSize = smallIconSize
	}
	header := canvas.CutTop(&box, f.compactHeaderHeight(c, box.Dx(), iconSize, key))
	f.drawIcon(c, canvas.Box(header.Min.X, header.Min.Y, iconSize, iconSize))
	canvas.CutLeft(&header, iconSize+margin)
	title := canvas.CutTop(&header, c.ParagraphHeight(canvas.Body, header.Dx()-widget.KeyCapWidth(c, key), f.name))
	drawCardKey(c, &title, key, canvas.CutRight)
	c.DrawText(title, canvas.Body.WithColor(canvas.Bright), f.name)
	canvas.CutTop(&header, 1)
	c.DrawParagraph(&header, canvas.Body.WithColor(f.labelColor), f.label)
	if header.Dy() >= 16 && f.badge != "" {
		c.DrawSprite(canvas.CutLeft(&header, 16), f.badge)
	} else if header.Dy() >= 8 {
		f.drawLevelPips(c, canvas.Box(header.Min.X, header.Min.Y+3, min(int(f.maxLevel)*7, header.Dx()), 4))
	}
	f.briefTexts().draw(c, box, canvas.AlignStart)
}

// stackedTextWidth is the width of the text of a couch player's card, beside its icon.
func stackedTextWidth(cardWidth int) int { return cardWidth - smallIconSize - 7 }

// stackedTexts leaves out what is optional, since the cards of several players share the view.
func (f *cardFace) stackedTexts() paragraphs { return f.briefTexts().upTo(useful) }

func (f *cardFace) stackedHeight(c *canvas.Canvas, width int) int {
	return stackedCardHeight - canvas.LineHeight + f.stackedTexts().height(c, stackedTextWidth(width))
}

// drawStacked draws a couch player's card. An everyday card has a border in the player's colour.
func (f *cardFace) drawStacked(c *canvas.Canvas, card image.Rectangle, key string, seatColor color.RGBA) {
	background, border := assets.Night[1], canvas.Mix(canvas.Dark, seatColor, 0.6)
	if f.isSpecial() {
		background, border = canvas.Mix(assets.Night[0], f.frameColor, 0.2), f.frameColor
	}
	c.DrawRaisedTile(card, canvas.Fade(background, 0.94), border)
	box := card.Inset(1)
	f.drawIcon(c, canvas.Box(box.Min.X, box.Min.Y, smallIconSize, smallIconSize))
	for i := range int(f.rarity) {
		drawDiamond(c, image.Pt(box.Min.X+3+6*i, box.Min.Y+smallIconSize-3), 2, f.frameColor)
	}
	box = canvas.Box(box.Min.X+smallIconSize+3, box.Min.Y, stackedTextWidth(card.Dx()), box.Dy())
	title := canvas.CutTop(&box, 11)
	drawCardKey(c, &title, key, canvas.CutRight)
	c.DrawInline(&title, canvas.Body.WithColor(canvas.Bright), c.Shorten(title, f.name))
	if title.Dx() >= 3*margin {
		c.DrawText(title, canvas.Body.WithColor(f.labelColor), c.Shorten(title, " "+f.label))
	}
	f.stackedTexts().draw(c, box, canvas.AlignStart)
}
