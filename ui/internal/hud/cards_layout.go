package hud

import (
	"image"
	"slices"

	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

const (
	cardWidth          = 148
	cardGap            = 6
	fullCardHeight     = 200
	compactCardHeight  = 64 // or more, if the text needs it
	compactCardPadding = 5
	stackedCardHeight  = 22 // or a line more
	cardsTitleHeight   = 22
	optionsWidth       = 3 * 78
	optionHeight       = 15
	statusWidth        = 190
)

// cardLayout is where the offered cards are drawn.
type cardLayout struct {
	cards, options []image.Rectangle
	status         image.Rectangle // the time left, or how to choose

	area         image.Rectangle // while the fight goes on: the strip of the window that the cards cover
	title, below image.Rectangle // while the world is paused; below is free for a tutorial hint
}

// isModal reports whether the world is paused until a card is chosen.
func (l cardLayout) isModal() bool { return !l.title.Empty() }

func layOutCards(ctx context, faces []cardFace) cardLayout {
	c, w := ctx.Canvas, ctx.View.Confirmed
	if ctx.sharesView() {
		var widths []int
		for _, o := range cardOptions(ctx.ownHero()) {
			widths = append(widths, ctx.Hint(o.label, o.action).Width(c))
		}
		wraps := make([]bool, len(faces))
		for i, face := range faces {
			wraps[i] = c.TextWidth(canvas.Body, i18n.List(face.changes...)) > stackedTextWidth(c, ctx.corner.Dx(), ctx.Keys.Prompt(action.ForNumberKey(i)))
		}
		return stackedCardLayout(c.Bounds(), ctx.corner, wraps, widths)
	}
	height, width := 0, rowCardLayout(c.Bounds(), len(faces), 0, false).cards[0].Dx()-2*compactCardPadding
	for i, face := range faces {
		height = max(height, face.compactHeight(c, width, ctx.Keys.Prompt(action.ForNumberKey(i)))+2*compactCardPadding)
	}
	return rowCardLayout(c.Bounds(), len(faces), height, w.HumanSeats().Count() == 1 && w.IsPaused())
}

// rowCardLayout puts a modal offer in the middle of the window. Otherwise the cards go below the hero, and grow toward
// wantedHeight as far as they can without covering the hero.
func rowCardLayout(window image.Rectangle, count, wantedHeight int, modal bool) (l cardLayout) {
	width := min(count*(cardWidth+cardGap)-cardGap, window.Dx()-2*margin)
	area := horizontallyCenteredBox(window, max(width, statusWidth+cardGap+optionsWidth), 0, footerBox(window).Min.Y)
	var row image.Rectangle
	if modal {
		canvas.CutTop(&area, (area.Dy()-cardsTitleHeight-fullCardHeight-3-optionHeight)/2)
		l.title, row = canvas.CutTop(&area, cardsTitleHeight), canvas.CutTop(&area, fullCardHeight)
		canvas.CutTop(&area, 3)
		l.status = canvas.CutTop(&area, optionHeight)
		canvas.CutTop(&area, min(margin, area.Dy()))
		l.below = area
	} else {
		row = canvas.CutBottom(&area, max(min(wantedHeight, area.Max.Y-heroBox(window).Max.Y-2-optionHeight), compactCardHeight))
		canvas.CutBottom(&area, 2)
		l.status = canvas.CutBottom(&area, optionHeight)
		l.area = canvas.CutBottom(&window, window.Max.Y-l.status.Min.Y)
	}
	l.cards = canvas.Columns(canvas.Centered(row, width, row.Dy()), cardGap, make([]int, count)...)
	l.options = canvas.Columns(canvas.CutRight(&l.status, optionsWidth), 2, 0, 0, 0)
	canvas.CutRight(&l.status, cardGap)
	return l
}

// stackedCardLayout puts the cards in a column above a couch player's corner, which leaves the middle of the view clear.
// A card whose text wraps gets another line, as long as the column stays clear of the team's bars. If the options don't
// fit in one row, the last gets its own row.
func stackedCardLayout(window, corner image.Rectangle, wraps []bool, optionWidths []int) (l cardLayout) {
	const rowHeight = 13
	area := image.Rect(corner.Min.X, teamBox().Max.Y+optionHeight+2*rowHeight, corner.Max.X, corner.Min.Y-1)
	l.cards = make([]image.Rectangle, len(wraps))
	for i := range slices.Backward(wraps) {
		height := stackedCardHeight
		if wraps[i] && area.Dy() >= (i+1)*stackedCardHeight+canvas.LineHeight {
			height += canvas.LineHeight
		}
		l.cards[i] = canvas.CutBottom(&area, height)
	}
	row := canvas.CutBottom(&area, rowHeight)
	if l.options = canvas.Columns(row, 2, optionWidths...); l.options[0].Dx() < optionWidths[0] {
		l.options = append(canvas.Columns(canvas.CutBottom(&area, rowHeight), 2, optionWidths[:2]...), row)
	}
	l.area = canvas.CutBottom(&window, window.Max.Y-area.Max.Y)
	l.status = canvas.CutBottom(&area, optionHeight)
	return l
}
