package hud

import (
	"image"

	"altair/render"
	"altair/ui/internal/canvas"
)

// In a fenced fight the camera shows the whole fence between the boss's bar and the footer. So the bar moves to the top, and the
// clock takes the place of the minimap, which would show nothing new.

const (
	fencedTopHeight = 43
	// fencedBannerOpacity lets the fight show through the banners that reach into the fence.
	fencedBannerOpacity = 0.7
)

func (ctx context) isFenced() bool {
	return ctx.View.World.Run.Fence.IsUp() && !isCompact(ctx.Canvas.Bounds())
}

func fenceInsets(window image.Rectangle) render.Insets {
	height := float64(max(window.Dy(), 1))
	return render.Insets{Top: fencedTopHeight / height, Bottom: footerHeight / height}
}

// fencedTopBox is between the party's bars and the clock.
func fencedTopBox(window image.Rectangle) image.Rectangle {
	return horizontallyCenteredBox(window, window.Dx()-2*(teamBox().Max.X+margin), 2, fencedTopHeight)
}

func fencedClockBox(window image.Rectangle) image.Rectangle {
	clock := clockBox(window)
	return canvas.Box(window.Max.X-margin-clock.Dx(), clock.Min.Y, clock.Dx(), clock.Dy())
}

// talkHintArea moves under the clock when the boss's bar takes its place.
func (ctx context) talkHintArea() image.Rectangle {
	box := talkHintBox()
	if clock := fencedClockBox(ctx.Canvas.Bounds()); ctx.isFenced() {
		return canvas.Box(clock.Max.X-box.Dx(), clock.Max.Y+16, box.Dx(), box.Dy())
	}
	return box
}
