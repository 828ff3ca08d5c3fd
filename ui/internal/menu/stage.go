package menu

import (
	"image"

	"altair/assets"
	"altair/data"
	"altair/ui/internal/canvas"
)

// DrawStagePicture fills a box with the middle of a stage's picture, or with a blank until that is ready. A small box shows it at
// half size, so that more than the hero fits.
func (ctx *Context) DrawStagePicture(box image.Rectangle, rules *data.Rules, id data.MapID) {
	const minFullSizeHeight = 100
	density := 1
	if box.Dy() < minFullSizeHeight {
		density = 2
	}
	ctx.Canvas.Fill(box, assets.Night[1])
	if ctx.StagePicture != nil {
		if picture := ctx.StagePicture(rules, id); picture != nil {
			ctx.Canvas.DrawCropped(box, picture, density)
		}
	}
	ctx.Canvas.DrawOutline(box, canvas.Dark)
}
