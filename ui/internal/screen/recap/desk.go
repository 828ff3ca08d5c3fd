// Package recap shows what is remembered: a night's recap, its picture, and the history.
//
// A poster (poster.go) lays a night out as awards, runs, party and records. The recap (recap.go) shows
// it on the screen, and picture.go draws it into a file. The history (history.go) lists all the nights,
// and opens the recap of each. A Desk opens both sheets.
package recap

import (
	"image"

	"altair/data"
	"altair/ui/internal/canvas"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Desk is what the sheets work with.
type Desk struct {
	*menu.Kit
	Rules    *data.Rules
	Pictures string // the folder that they are saved in
}

// drawFoot has news in place of the hints, once there is some.
func (d Desk) drawFoot(news widget.Banner, hints ...widget.Hint) {
	if news.Text == "" {
		widget.Footer(d.Canvas, hints...)
		return
	}
	foot := d.Canvas.Bounds().Inset(2)
	news.Draw(d.Canvas, canvas.CutBottom(&foot, news.Size(d.Canvas, foot.Dx()).Y))
}

func newsOf(success string, err error) widget.Banner {
	if err != nil {
		return widget.Failure("That did not work. " + words.Sentence(err.Error()))
	}
	return widget.Success(success)
}

const buttonWidth = 84

// nextButton cuts a button's place off the start of a row.
func nextButton(row *image.Rectangle) image.Rectangle {
	box := canvas.CutLeft(row, buttonWidth)
	canvas.CutLeft(row, widget.Gap)
	return box
}
