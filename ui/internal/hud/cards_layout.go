package hud

import (
	"image"
	"slices"

	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
)

const (
	cardWidth          = 148
	cardGap            = 6
	fullCardHeight     = 200
	perkCardHeight     = 168 // it has no levels and no recipe
	compactCardHeight  = 52  // or more, if the text needs it
	compactCardPadding = 5
	stackedCardHeight  = 22 // or some lines more
	cardsTitleHeight   = 22
	optionWidth        = 78 // or more, if the text needs it
	optionHeight       = 15
	statusWidth        = 190
)

// cardLayout is where the offered cards are drawn.
type cardLayout struct {
	cards, options []image.Rectangle
	status         image.Rectangle // the time left, or how to choose
	showsOwner     bool            // a couch player's cards are not above their panel

	area         image.Rectangle // while the fight goes on: the strip of the window that the cards cover
	title, below image.Rectangle // while the world is paused; below is free for a tutorial hint
}

// isModal reports whether the world is paused until a card is chosen.
func (l cardLayout) isModal() bool { return !l.title.Empty() }

func layOutCards(ctx context, faces []cardFace) cardLayout {
	c, isPerkHand := ctx.Canvas, ctx.ownHero().Offer.Hand != world.LevelUpHand
	var optionWidths []int
	for _, o := range cardOptions(ctx.ownHero()) {
		optionWidths = append(optionWidths, o.hint(ctx).Width(c))
	}
	if ctx.sharesView() {
		return layOutCouchCards(ctx, faces, optionWidths)
	}
	if ctx.worldWaits() {
		height := fullCardHeight
		if isPerkHand {
			height = perkCardHeight
		}
		return rowCardLayout(c.Bounds(), len(faces), height, true, optionWidths)
	}
	height, width := 0, rowCardLayout(c.Bounds(), len(faces), 0, false, nil).cards[0].Dx()
	for i := range faces {
		height = max(height, faces[i].compactHeight(c, width, cardPrompt(ctx, action.ForNumberKey(i))))
	}
	return rowCardLayout(c.Bounds(), len(faces), height, false, optionWidths)
}

// rowCardLayout puts a modal offer in the middle of the window. Otherwise the cards go below the hero, and grow toward
// wantedHeight as far as they can without covering the hero.
func rowCardLayout(window image.Rectangle, count, wantedHeight int, modal bool, optionWidths []int) (l cardLayout) {
	optionsWidth := 0
	for _, width := range optionWidths {
		optionsWidth += max(width+2*margin, optionWidth)
	}
	width := min(count*(cardWidth+cardGap)-cardGap, window.Dx()-2*margin)
	area := horizontallyCenteredBox(window, min(max(width, statusWidth+cardGap+optionsWidth), window.Dx()-2*margin), 0, footerBox(window).Min.Y)
	var row image.Rectangle
	if modal {
		canvas.CutTop(&area, (area.Dy()-cardsTitleHeight-wantedHeight-3-optionHeight)/2)
		l.title, row = canvas.CutTop(&area, cardsTitleHeight), canvas.CutTop(&area, wantedHeight)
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
	if optionsWidth > 0 {
		l.options = canvas.Columns(canvas.CutRight(&l.status, optionsWidth), 2, optionWidths...)
		canvas.CutRight(&l.status, cardGap)
	}
	return l
}

// stackedCardLayout puts the cards in a column above a couch player's corner, which leaves the middle of the view clear.
// They grow a line at a time toward their wanted heights, as long as the column stays below top. If the options
// don't fit in one row, the last gets its own row.
func stackedCardLayout(window, corner image.Rectangle, top int, wantedHeights, optionWidths []int) (l cardLayout) {
	const rowHeight = 13
	var rows [][]int
	if n := len(optionWidths); n > 1 && canvas.Columns(corner, 2, optionWidths...)[0].Dx() < optionWidths[0] {
		rows = [][]int{optionWidths[:n-1], optionWidths[n-1:]}
	} else if n > 0 {
		rows = [][]int{optionWidths}
	}
	heights := slices.Repeat([]int{stackedCardHeight}, len(wantedHeights))
	spare := corner.Min.Y - 1 - top - optionHeight - len(rows)*rowHeight - len(heights)*stackedCardHeight
	for range spare / canvas.LineHeight {
		for i := range heights {
			if heights[i] < wantedHeights[i] && spare >= canvas.LineHeight {
				heights[i], spare = heights[i]+canvas.LineHeight, spare-canvas.LineHeight
			}
		}
	}
	area := image.Rect(corner.Min.X, 0, corner.Max.X, corner.Min.Y-1)
	l.cards = make([]image.Rectangle, len(heights))
	for i, height := range slices.Backward(heights) {
		l.cards[i] = canvas.CutBottom(&area, height)
	}
	for _, widths := range slices.Backward(rows) {
		l.options = append(canvas.Columns(canvas.CutBottom(&area, rowHeight), 2, widths...), l.options...)
	}
	// Pointers keep above the area, and need room under the team's bars.
	l.area = canvas.CutBottom(&window, window.Max.Y-max(area.Max.Y, teamBox().Max.Y+2*pointerSize))
	l.status = canvas.CutBottom(&area, optionHeight)
	return l
}
