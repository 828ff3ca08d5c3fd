// Package recap shows what is remembered: a night's recap, its picture, and the history.
//
// A poster (poster.go) lays a night out as awards, runs, party and records. The recap (recap.go) shows
// it on the screen, and picture.go draws it into a file. The history (history.go) lists all the nights,
// and opens the recap of each. A Desk opens both sheets.
package nightrecap

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Factory is what the sheets work with.
type Factory struct {
	*menu.Context
	Rules      *data.Rules
	PictureDir string // the folder that they are saved in
}

// drawFooter has news in place of the hints, once there is some.
func (f Factory) drawFooter(banner widget.Banner, hints ...widget.Hint) {
	if banner.Text == "" {
		widget.DrawFooter(f.Canvas, hints...)
		return
	}
	footer := f.Canvas.Bounds().Inset(2)
	banner.Draw(f.Canvas, canvas.CutBottom(&footer, banner.Size(f.Canvas, footer.Dx()).Y))
}

func resultBanner(success string, err error) widget.Banner {
	if err != nil {
		return widget.FailureBanner("That did not work. " + words.AsSentence(err.Error()))
	}
	return widget.SuccessBanner(success)
}

const buttonWidth = 84

// cutButtonRect cuts a button's place off the start of a row.
func cutButtonRect(row *image.Rectangle) image.Rectangle {
	box := canvas.CutLeft(row, buttonWidth)
	canvas.CutLeft(row, widget.Gap)
	return box
}
