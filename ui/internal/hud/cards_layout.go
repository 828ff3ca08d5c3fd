package hud

import (
	"image"

	"altair/ui/internal/canvas"
)

const (
	cardWidth         = 148
	cardGap           = 6
	fullCardHeight    = 200
	compactCardHeight = 64
	titleHeight       = 22
	optionCount       = 3
	optionWidth       = 78
	optionHeight      = 15
	statusWidth       = 190
)

// cardLayout is where a hand lies: in the middle while the world waits, and otherwise below the hero.
type cardLayout struct {
	title   image.Rectangle // empty beside a fight, where the status has it
	row     image.Rectangle
	status  image.Rectangle // the time left, or how to choose
	options image.Rectangle
	below   image.Rectangle // free for a lesson
	count   int
	stacked bool // the row is a column
}

func newCardLayout(window image.Rectangle, count int, paused bool) cardLayout {
	s := cardLayout{count: count}
	width := min(count*(cardWidth+cardGap)-cardGap, window.Dx()-2*margin)
	area := centeredBox(window, max(width, statusWidth+cardGap+optionCount*optionWidth), 0, footerBox(window).Min.Y)
	if paused {
		canvas.CutTop(&area, (area.Dy()-titleHeight-fullCardHeight-3-optionHeight)/2)
		s.title, s.row = canvas.CutTop(&area, titleHeight), canvas.CutTop(&area, fullCardHeight)
		canvas.CutTop(&area, 3)
		s.status = canvas.CutTop(&area, optionHeight)
		canvas.CutTop(&area, min(margin, area.Dy()))
		s.below = area
	} else {
		s.row = canvas.CutBottom(&area, compactCardHeight)
		canvas.CutBottom(&area, 2)
		s.status = canvas.CutBottom(&area, optionHeight)
	}
	s.row = canvas.Centered(s.row, width, s.row.Dy())
	s.options = canvas.CutRight(&s.status, optionCount*optionWidth)
	canvas.CutRight(&s.status, cardGap)
	return s
}

func (s cardLayout) cardBox(i int) image.Rectangle {
	if s.stacked {
		return canvas.Row(s.row, i, s.count, 0)
	}
	return canvas.Column(s.row, i, s.count, cardGap)
}

func (s cardLayout) optionBox(i int) image.Rectangle {
	return canvas.Column(s.options, i, optionCount, 2)
}
