package hud

import (
	"image"

	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/matchhud"
	"altair/ui/internal/widget"
)

// The HUD keeps to the window's edges, in these places. They are worked out from the window alone,
// which at the largest HUD size is 512 by 288 units, and in a split screen as little as 320 by 180.

const (
	margin          = 4
	barWidth        = 104
	barHeight       = 25
	maxFullSizeBars = 4 // a larger party shares their room
	minimapSize     = 75
	linkHeight      = 12
	footerHeight    = 46
	topHeight       = 76 // of the clock and the boss's bar
	buildPageWidth  = 224
	buildPageHeight = 262
)

// isCompact reports whether a window has room only for what a fight cannot do without.
func isCompact(window image.Rectangle) bool { return window.Dx() < 480 || window.Dy() < 260 }

// teamBarBox is the i-th of a party's bars, in a column at the top left.
func teamBarBox(i, party int) image.Rectangle {
	return canvas.Row(teamBox(), i, max(party, maxFullSizeBars), 1)
}

func teamBox() image.Rectangle {
	return canvas.Box(margin, margin, barWidth, maxFullSizeBars*(barHeight+1)-1)
}

// talkHintBox lies beside the party's bars.
func talkHintBox() image.Rectangle {
	return canvas.Box(teamBox().Max.X+2, margin, barWidth, widget.BannerHeight)
}

func clockBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return centeredBox(window, 56, margin-2, margin+19)
	}
	return centeredBox(window, 92, margin, margin+33)
}

// scoreBox is the clock, with a gauge to either side.
func scoreBox(window image.Rectangle) image.Rectangle {
	clock, bar := clockBox(window), 60
	if isCompact(window) {
		bar = 44
	}
	return centeredBox(window, clock.Dx()+2*bar, clock.Min.Y, clock.Max.Y)
}

func crystalBox(window image.Rectangle) image.Rectangle {
	score := scoreBox(window)
	return canvas.Box(score.Min.X, score.Max.Y+1, score.Dx(), 13)
}

func topTeamsBox() image.Rectangle { return canvas.Box(margin, margin, barWidth, 55) }

// deathPanelBox lies under the body, or under whoever is watched.
func deathPanelBox(window image.Rectangle) image.Rectangle {
	top := (heroBox(window).Max.Y + footerBox(window).Min.Y - matchhud.DeathPanelHeight) / 2
	return centeredBox(window, window.Dx()-2*margin, top, top+matchhud.DeathPanelHeight)
}

func bossBarBox(window image.Rectangle) image.Rectangle {
	return centeredBox(window, 208, 40, topHeight-1)
}

// bossWarningBox takes the place of the boss's bar, and all the room between the party and the minimap.
func bossWarningBox(window image.Rectangle) image.Rectangle {
	return centeredBox(window, min(window.Dx()-2*(teamBox().Max.X+2), 480), 39, topHeight)
}

// noticeBox lies between the boss's bar and the hero's head.
func noticeBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return centeredBox(window, window.Dx()-2*(tileMinimapArea(window).Dx()+margin+2), clockBox(window).Max.Y+1, heroBox(window).Min.Y)
	}
	return centeredBox(window, window.Dx()-2*(feedWidth(window)+margin+2), topHeight+1, heroBox(window).Min.Y)
}

// heroBox is where the camera keeps the hero, which nothing may cover while the fight goes on.
func heroBox(window image.Rectangle) image.Rectangle { return heroSpriteBox(canvas.Center(window)) }

func minimapBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(window.Max.X-margin-minimapSize-2, margin+2, minimapSize, minimapSize)
}

// tileMinimapArea is the most that the plan of a floor may take.
func tileMinimapArea(window image.Rectangle) image.Rectangle {
	width, height := 108, minimapSize
	if isCompact(window) {
		width, height = 76, 50
	}
	return canvas.Box(minimapBox(window).Max.X-width, minimapBox(window).Min.Y, width, height)
}

func linkIndicatorBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(minimapBox(window).Min.X, minimapBox(window).Max.Y+3, minimapSize, linkHeight)
}

func feedWidth(window image.Rectangle) int { return min(window.Dx()/3-40, 220) }

// feedBox reaches from the minimap down to a floor. In a cramped window it has one line, over the line of fire.
func feedBox(window image.Rectangle, bottom int) image.Rectangle {
	if hero := heroBox(window); isCompact(window) {
		return image.Rect(hero.Max.X+margin, hero.Min.Y, window.Max.X-margin, hero.Min.Y+23)
	}
	return image.Rect(window.Max.X-margin-feedWidth(window), linkIndicatorBox(window).Max.Y+1, window.Max.X-margin, bottom-1)
}

func netStatsBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(margin, teamBox().Max.Y+margin, min(feedWidth(window), 132), 80)
}

// hintsBox is where a spectator's controls stand, since they are dealt no cards.
func hintsBox(window image.Rectangle) image.Rectangle {
	return centeredBox(window, window.Dx(), footerBox(window).Min.Y-18, footerBox(window).Min.Y-2)
}

func footerBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return canvas.CutBottom(&window, 34)
	}
	return canvas.CutBottom(&window, footerHeight)
}

// buildPageBoxes are the build sheet's two pages, with the clock and the hero between them.
func buildPageBoxes(window image.Rectangle) (left, right image.Rectangle) {
	area := image.Rect(margin, margin, window.Max.X-margin, footerBox(window).Min.Y-2)
	area = canvas.Centered(area, min(area.Dx(), 3*buildPageWidth), min(area.Dy(), buildPageHeight))
	width := min(buildPageWidth, clockBox(window).Min.X-2-area.Min.X)
	return canvas.CutLeft(&area, width), canvas.CutRight(&area, width)
}

// centeredBox is a box of some width that is centred across the window.
func centeredBox(window image.Rectangle, width, top, bottom int) image.Rectangle {
	return canvas.Box(canvas.Center(window).X-width/2, top, width, bottom-top)
}
