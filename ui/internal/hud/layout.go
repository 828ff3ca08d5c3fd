package hud

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// The HUD is laid out in these boxes, at the window's edges. They depend only on the size of the window, which is 512 by
// 288 units at the largest HUD size, and as little as 320 by 180 in a split screen.

const (
	margin          = 4
	barWidth        = 104
	barHeight       = 25
	maxFullSizeBars = 4 // a larger party has one line each, in the same space
	minimapSize     = 75
	linkHeight      = 12
	footerHeight    = 46
	topHeight       = 76 // of the clock and the boss's bar
	buildPageWidth  = 224
	buildPageHeight = 262
	cornerWidth     = 190
	cornerHeight    = 41

	vitalsWidth   = 156
	abilityWidth  = 28
	slotPitch     = widget.SlotSize + 1
	relicSlotSize = 18
	slotsGap      = 8 // between weapons and passives
)

// isCompact reports whether a window has room only for the essentials.
func isCompact(window image.Rectangle) bool { return window.Dx() < 480 || window.Dy() < 260 }

// teamBarBox is the i-th of a party's bars, in a column at the top left.
func teamBarBox(i, party int) image.Rectangle {
	if party > maxFullSizeBars {
		return canvas.Row(teamBox(), i, data.MaxSeats, 1)
	}
	return canvas.Row(teamBox(), i, maxFullSizeBars, 1)
}

func teamBox() image.Rectangle {
	return canvas.Box(margin, margin, barWidth, maxFullSizeBars*(barHeight+1)-1)
}

// talkHintBox is beside the party's bars.
func talkHintBox() image.Rectangle {
	return canvas.Box(teamBox().Max.X+2, margin, barWidth, widget.BannerHeight)
}

func clockBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return horizontallyCenteredBox(window, 56, margin-2, margin+19)
	}
	return horizontallyCenteredBox(window, 92, margin, margin+33)
}

// scoreBox is the clock, with a score on either side.
func scoreBox(window image.Rectangle) image.Rectangle {
	clock, bar := clockBox(window), 60
	if isCompact(window) {
		bar = 44
	}
	return horizontallyCenteredBox(window, clock.Dx()+2*bar, clock.Min.Y, clock.Max.Y)
}

func crystalBox(window image.Rectangle) image.Rectangle {
	score := scoreBox(window)
	return canvas.Box(score.Min.X, score.Max.Y+1, score.Dx(), 13)
}

func topTeamsBox() image.Rectangle { return canvas.Box(margin, margin, barWidth, 55) }

// deathPanelBox is below the hero whom the camera follows.
func deathPanelBox(window image.Rectangle) image.Rectangle {
	top := (heroBox(window).Max.Y + footerBox(window).Min.Y - deathPanelHeight) / 2
	return horizontallyCenteredBox(window, window.Dx()-2*margin, top, top+deathPanelHeight)
}

func bossBarBox(window image.Rectangle) image.Rectangle {
	return horizontallyCenteredBox(window, 208, 40, topHeight-1)
}

// bossWarningBox takes the place of the boss's bar, and all the room between the party and the minimap.
func bossWarningBox(window image.Rectangle) image.Rectangle {
	return horizontallyCenteredBox(window, min(window.Dx()-2*(teamBox().Max.X+2), 480), 39, topHeight)
}

// noticeBox is between the boss's bar and the hero's head.
func noticeBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return horizontallyCenteredBox(window, window.Dx()-2*(tileMinimapArea(window).Dx()+margin+2), clockBox(window).Max.Y+1, heroBox(window).Min.Y)
	}
	return horizontallyCenteredBox(window, window.Dx()-2*(feedWidth(window)+margin+2), topHeight+1, heroBox(window).Min.Y)
}

// heroBox is the area where the camera keeps the hero. Nothing may cover it during the fight.
func heroBox(window image.Rectangle) image.Rectangle { return heroSpriteBox(canvas.Center(window)) }

func minimapBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(window.Max.X-margin-minimapSize-2, margin+2, minimapSize, minimapSize)
}

// tileMinimapArea is the largest area that a tile map's minimap may use.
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

// feedBox reaches from the minimap down to bottom. In a compact window it is one line, beside the hero's head.
func feedBox(window image.Rectangle, bottom int) image.Rectangle {
	if hero := heroBox(window); isCompact(window) {
		return image.Rect(hero.Max.X+margin, hero.Min.Y, window.Max.X-margin, hero.Min.Y+23)
	}
	return image.Rect(window.Max.X-margin-feedWidth(window), linkIndicatorBox(window).Max.Y+1, window.Max.X-margin, bottom-1)
}

func netStatsBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return canvas.Box(margin, clockBox(window).Max.Y+1, 132, 80)
	}
	return canvas.Box(margin, teamBox().Max.Y+margin, min(feedWidth(window), 132), 80)
}

// hintsBox is for a spectator's controls. It overlaps the cards, which a spectator never has.
func hintsBox(window image.Rectangle) image.Rectangle {
	return horizontallyCenteredBox(window, window.Dx(), footerBox(window).Min.Y-18, footerBox(window).Min.Y-2)
}

func footerBox(window image.Rectangle) image.Rectangle {
	if isCompact(window) {
		return canvas.CutBottom(&window, 34)
	}
	return canvas.CutBottom(&window, footerHeight)
}

// loadoutBoxes are the left and right parts of the build footer. The world shows between them.
func loadoutBoxes(window image.Rectangle) []image.Rectangle {
	footer := footerBox(window)
	vitals, dash := buildVitalsWidths(window)
	left := canvas.CutLeft(&footer, 2*margin+vitals+data.AbilitySlots*abilityWidth+dash)
	right := canvas.CutRight(&footer, margin+slotsGap+(data.WeaponSlots+data.PassiveSlots)*slotPitch)
	return []image.Rectangle{left, right}
}

// buildVitalsWidths are those of the HP panel and the dash, which give way in a narrow window.
func buildVitalsWidths(window image.Rectangle) (vitals, dash int) {
	room := window.Dx() - 3*margin - data.AbilitySlots*abilityWidth - slotsGap - (data.WeaponSlots+data.PassiveSlots)*slotPitch
	vitals = min(room-abilityWidth, vitalsWidth)
	return vitals, min(room-vitals, abilityWidth+2*margin)
}

// relicsBox is above the passives.
func relicsBox(window image.Rectangle) image.Rectangle {
	const width = data.RelicSlots * (relicSlotSize + 1)
	return canvas.Box(window.Max.X-margin-width, footerBox(window).Min.Y, width, relicSlotSize)
}

// statusesBox is above the HP panel, or above the cards while they are open.
func statusesBox(window, cardArea image.Rectangle) image.Rectangle {
	bottom := footerBox(window).Min.Y
	if !cardArea.Empty() {
		bottom = cardArea.Min.Y - 1
	}
	return canvas.Box(margin, bottom-relicSlotSize, feedWidth(window), relicSlotSize)
}

// weaponFooterBoxes are the footer of a hero who has only aimed weapons.
func weaponFooterBoxes(window image.Rectangle) (vitals, tiles, weapon image.Rectangle) {
	side, height, tilesWidth, tilesHeight := vitalsWidth, 36, 108, 38
	if isCompact(window) {
		side, height, tilesWidth, tilesHeight = 96, 22, 78, 30
	}
	area := window.Inset(margin)
	footer := canvas.CutBottom(&area, height)
	tiles = horizontallyCenteredBox(window, tilesWidth, footer.Max.Y-tilesHeight, footer.Max.Y)
	return canvas.CutLeft(&footer, side), tiles, canvas.CutRight(&footer, side*5/6)
}

// cornerBox puts the first and last couch players at the ends of the footer, and any others between them.
func cornerBox(window image.Rectangle, i, count int) image.Rectangle {
	area := window.Inset(margin)
	width := min(cornerWidth, (area.Dx()+margin)/count-margin)
	return canvas.Box(area.Min.X+(area.Dx()-width)*i/(count-1), area.Max.Y-cornerHeight, width, cornerHeight)
}

// cornerTrayBox is a row above a couch player's corner, for their dash, statuses and relics.
func cornerTrayBox(corner image.Rectangle) image.Rectangle {
	return canvas.Box(corner.Min.X, corner.Min.Y-relicSlotSize, corner.Dx(), relicSlotSize)
}

// hasRoomForTrayAndCards is false at the largest HUD sizes, where a couch player's cards take the place of their tray.
func hasRoomForTrayAndCards(window image.Rectangle) bool { return window.Dy() >= 320 }

// buildPageBoxes are the build panel's two pages, with the clock and the hero between them.
func buildPageBoxes(window image.Rectangle) (left, right image.Rectangle) {
	area := image.Rect(margin, margin, window.Max.X-margin, footerBox(window).Min.Y-2)
	area = canvas.Centered(area, min(area.Dx(), 3*buildPageWidth), min(area.Dy(), buildPageHeight))
	width := min(buildPageWidth, clockBox(window).Min.X-2-area.Min.X)
	return canvas.CutLeft(&area, width), canvas.CutRight(&area, width)
}

// horizontallyCenteredBox is a box of some width that is centred across the window.
func horizontallyCenteredBox(window image.Rectangle, width, top, bottom int) image.Rectangle {
	return canvas.Box(canvas.Center(window).X-width/2, top, width, bottom-top)
}
