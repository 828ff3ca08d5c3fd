package hud

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	sideColumnWidth  = 208 // leaves room for the boss's bar between two columns
	relicColumnWidth = 244 // relics have more text, and come once the boss has fallen
)

// usesSideColumns is true for three or four players in one view. Cards above the middle panels would cover the heroes, so all
// cards go to the sides of the window. The largest HUD sizes have no room there for two hands.
func (ctx context) usesSideColumns() bool {
	return ctx.cornerCount > 2 && hasRoomForTrayAndCards(ctx.Canvas.Bounds()) && bossBarBox(ctx.Canvas.Bounds()).Min.X >= sideColumnWidth+margin
}

func columnWidthFor(offer *world.Offer) int {
	if offer.Hand == world.RelicHand || offer.Hand == world.ShrineHand {
		return relicColumnWidth
	}
	return sideColumnWidth
}

// betweenSideColumns is the part of the window that no open hand can cover.
func betweenSideColumns(ctx context) image.Rectangle {
	window, side := ctx.Canvas.Bounds(), 0
	for id := range ctx.sharedViewSeats().All() {
		if offer := &ctx.View.Confirmed.Heroes[id].Offer; offer.IsOpen() {
			side = max(side, columnWidthFor(offer)+margin+2)
		}
	}
	return horizontallyCenteredBox(window, window.Dx()-2*side, window.Min.Y, window.Max.Y)
}

// sideColumnBox is the space for the cards of the i-th of three or four players. The first and last stay above their panels,
// and the others get the top corners. With three players, the top left is left to the team's bars.
func sideColumnBox(window image.Rectangle, i, count, width int) image.Rectangle {
	area := window.Inset(margin)
	area.Min.Y, area.Max.Y = window.Min.Y, cornerTrayBox(cornerBox(window, i, count)).Min.Y-1
	left, right := canvas.CutLeft(&area, width), canvas.CutRight(&area, width)
	switch {
	case i >= count-2:
		return canvas.Row(right, i-(count-2), 2, 0)
	case count == 3:
		left.Min.Y = teamBox().Max.Y
		return left
	}
	return canvas.Row(left, 1-i, 2, 0)
}

// sideCardLayout stacks the cards at the bottom of their box, or at the top if that is the top of the window.
func sideCardLayout(window, box image.Rectangle, wantedHeights, optionWidths []int) cardLayout {
	l := stackedCardLayout(window, canvas.Box(box.Min.X, box.Max.Y+1, box.Dx(), 1), box.Min.Y, wantedHeights, optionWidths)
	if l.showsOwner = box.Min.Y == window.Min.Y; l.showsOwner {
		up := image.Pt(0, l.status.Min.Y-box.Min.Y)
		l.status = l.status.Sub(up)
		for _, boxes := range [][]image.Rectangle{l.cards, l.options} {
			for i := range boxes {
				boxes[i] = boxes[i].Sub(up)
			}
		}
	}
	return l
}

func layOutCouchCards(ctx context, faces []cardFace, optionWidths []int) cardLayout {
	c, window := ctx.Canvas, ctx.Canvas.Bounds()
	heightsAt := func(width int) (heights []int) {
		for i := range faces {
			heights = append(heights, faces[i].stackedHeight(c, width))
		}
		return heights
	}
	if ctx.usesSideColumns() {
		box := sideColumnBox(window, ctx.cornerIndex, ctx.cornerCount, columnWidthFor(&ctx.ownHero().Offer))
		return sideCardLayout(window, box, heightsAt(box.Dx()), optionWidths)
	}
	top := teamBox().Max.Y
	if ctx.ownHero().Offer.Hand != world.LevelUpHand { // it is rare, and cannot be chosen without reading it all
		top = clockBox(window).Max.Y
	}
	return stackedCardLayout(window, ctx.cornerStack(), top, heightsAt(ctx.corner.Dx()), optionWidths)
}

// drawCardsOwner names the player whose cards are away from their panel, and cuts off the space that it used.
func drawCardsOwner(ctx context, line *image.Rectangle) {
	const width = 76
	c, w, box := ctx.Canvas, ctx.View.Confirmed, canvas.CutLeft(line, width)
	clr := widget.HeroColor(c, w, ctx.Seat)
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, clr, 0.2), clr)
	drawName(c, box.Inset(2), w, ctx.Seat)
}

// chestTakesTray is true while a chest is shown in the tray's place, since the side columns leave no room for its strip.
func (ctx context) chestTakesTray() bool {
	return ctx.usesSideColumns() && ctx.ownHero().Chest.IsOpen()
}

// drawInTray shows the gains' icons, and names the latest.
func (r *chestReveal) drawInTray(ctx context) {
	c, box := ctx.Canvas, cornerTrayBox(ctx.corner)
	caption, clr := r.title(c)
	c.Opacity = min(tickFraction(r.age, popDuration), ctx.panelOpacity(box))
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), clr)
	r.drawChest(c, canvas.CutLeft(&box, smallIconSize), 1)
	for i, gain := range r.gains[:r.shownGains()] {
		gain.drawIcon(c, canvas.CutLeft(&box, relicSlotSize), tickFraction(r.age-r.gainAt(i), popDuration))
		if !r.showsJackpot() {
			caption = i18n.T("chest.gain", gain.name, gain.level)
		}
	}
	line := canvas.Centered(box, box.Dx()-margin, canvas.LineHeight)
	c.DrawText(line, canvas.Body.WithColor(clr), c.Shorten(line, caption))
}
