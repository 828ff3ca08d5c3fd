package hud

import (
	"image"

	"altair/ui/internal/canvas"
)

// The HUD keeps to the window's edges, in these places. They are worked out from the window alone,
// which at the largest HUD size is 512 by 288 units.

const (
	margin      = 4
	barWidth    = 104
	barHeight   = 25
	tallBars    = 4 // a larger party shares their room
	minimapSize = 75
	linkHeight  = 12
	footHeight  = 46
	topHeight   = 76 // of the clock and the boss's bar
	sheetWidth  = 224
	sheetHeight = 262
)

// teamBarBox is the i-th of a party's bars, in a column at the top left.
func teamBarBox(i, party int) image.Rectangle {
	return canvas.Row(teamBox(), i, max(party, tallBars), 1)
}

func teamBox() image.Rectangle { return canvas.Box(margin, margin, barWidth, tallBars*(barHeight+1)-1) }

func clockBox(window image.Rectangle) image.Rectangle {
	return middle(window, 92, margin, margin+33)
}

func bossBox(window image.Rectangle) image.Rectangle { return middle(window, 208, 40, topHeight-1) }

// warningBox takes the place of the boss's bar, and all the room between the party and the minimap.
func warningBox(window image.Rectangle) image.Rectangle {
	return middle(window, min(window.Dx()-2*(teamBox().Max.X+2), 480), 39, topHeight)
}

// noticeBox lies between the boss's bar and the hero's head.
func noticeBox(window image.Rectangle) image.Rectangle {
	return middle(window, window.Dx()-2*(feedWidth(window)+margin+2), topHeight+1, heroBox(window).Min.Y)
}

// heroBox is where the camera keeps the hero, which nothing may cover while the fight goes on.
func heroBox(window image.Rectangle) image.Rectangle { return figureBox(canvas.Centre(window)) }

func minimapBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(window.Max.X-margin-minimapSize-2, margin+2, minimapSize, minimapSize)
}

func linkBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(minimapBox(window).Min.X, minimapBox(window).Max.Y+3, minimapSize, linkHeight)
}

func feedWidth(window image.Rectangle) int { return min(window.Dx()/3-40, 220) }

// feedBox reaches from the minimap down to a floor.
func feedBox(window image.Rectangle, floor int) image.Rectangle {
	return image.Rect(window.Max.X-margin-feedWidth(window), linkBox(window).Max.Y+1, window.Max.X-margin, floor-1)
}

func netStatsBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(margin, teamBox().Max.Y+margin, min(feedWidth(window), 132), 80)
}

// hintsBox is where a spectator's controls stand, since they are dealt no cards.
func hintsBox(window image.Rectangle) image.Rectangle {
	return middle(window, window.Dx(), footBox(window).Min.Y-18, footBox(window).Min.Y-2)
}

func footBox(window image.Rectangle) image.Rectangle { return canvas.CutBottom(&window, footHeight) }

// sheetBoxes are the build sheet's two pages, with the clock and the hero between them.
func sheetBoxes(window image.Rectangle) (left, right image.Rectangle) {
	room := image.Rect(margin, margin, window.Max.X-margin, footBox(window).Min.Y-2)
	room = canvas.Centred(room, min(room.Dx(), 3*sheetWidth), min(room.Dy(), sheetHeight))
	width := min(sheetWidth, clockBox(window).Min.X-2-room.Min.X)
	return canvas.CutLeft(&room, width), canvas.CutRight(&room, width)
}

// middle is a box of some width that is centred across the window.
func middle(window image.Rectangle, width, top, bottom int) image.Rectangle {
	return canvas.Box(canvas.Centre(window).X-width/2, top, width, bottom-top)
}
