package hud

import (
	"image"

	"altair/ui/internal/canvas"
)

// The HUD keeps to the window's edges, in these places.

const (
	margin      = 4
	barWidth    = 104
	barHeight   = 25
	barsPerSide = 4
	minimapSize = 75
	footHeight  = 46
)

// teamBarBox is the i-th bar, in two columns at the top left.
func teamBarBox(i int) image.Rectangle {
	return canvas.Box(margin+i/barsPerSide*(barWidth+2), margin+i%barsPerSide*(barHeight+1), barWidth, barHeight)
}

func clockBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(canvas.Centre(window).X-46, margin, 92, 33)
}

func bossBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(canvas.Centre(window).X-104, 40, 208, 35)
}

func warningBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(0, canvas.Centre(window).Y-92, window.Dx(), 44)
}

// noticeBox lies between the team's bars and the hero.
func noticeBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(canvas.Centre(window).X-200, 77, 400, 68)
}

func minimapBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(window.Max.X-margin-minimapSize-2, margin+2, minimapSize, minimapSize)
}

// underMinimap holds the round trip and then the feed.
func underMinimap(window image.Rectangle) image.Rectangle {
	const width = 220
	return canvas.Box(window.Max.X-margin-width, minimapBox(window).Max.Y+3, width, 70)
}

func netStatsBox(window image.Rectangle) image.Rectangle {
	return canvas.Box(margin, canvas.Centre(window).Y-44, 132, 80)
}

func footBox(window image.Rectangle) image.Rectangle { return canvas.CutBottom(&window, footHeight) }
