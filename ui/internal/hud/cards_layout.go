package hud

import (
	"image"

	"altair/ui/internal/canvas"
)

const (
	cardWidth    = 148
	cardGap      = 6
	tallCard     = 200
	lowCard      = 64
	titleHeight  = 22
	optionCount  = 3
	optionWidth  = 78
	optionHeight = 15
	statusWidth  = 190
)

// spread is where a hand lies: in the middle while the world waits, and otherwise below the hero.
type spread struct {
	title   image.Rectangle // empty beside a fight, where the status has it
	row     image.Rectangle
	status  image.Rectangle // the time left, or how to choose
	options image.Rectangle
	below   image.Rectangle // free for a lesson
	count   int
	stacked bool // the row is a column
}

func spreadOf(window image.Rectangle, count int, atLeisure bool) spread {
	s := spread{count: count}
	width := min(count*(cardWidth+cardGap)-cardGap, window.Dx()-2*margin)
	room := middle(window, max(width, statusWidth+cardGap+optionCount*optionWidth), 0, footBox(window).Min.Y)
	if atLeisure {
		canvas.CutTop(&room, (room.Dy()-titleHeight-tallCard-3-optionHeight)/2)
		s.title, s.row = canvas.CutTop(&room, titleHeight), canvas.CutTop(&room, tallCard)
		canvas.CutTop(&room, 3)
		s.status = canvas.CutTop(&room, optionHeight)
		canvas.CutTop(&room, min(margin, room.Dy()))
		s.below = room
	} else {
		s.row = canvas.CutBottom(&room, lowCard)
		canvas.CutBottom(&room, 2)
		s.status = canvas.CutBottom(&room, optionHeight)
	}
	s.row = canvas.Centred(s.row, width, s.row.Dy())
	s.options = canvas.CutRight(&s.status, optionCount*optionWidth)
	canvas.CutRight(&s.status, cardGap)
	return s
}

func (s spread) card(i int) image.Rectangle {
	if s.stacked {
		return canvas.Row(s.row, i, s.count, 0)
	}
	return canvas.Column(s.row, i, s.count, cardGap)
}

func (s spread) option(i int) image.Rectangle { return canvas.Column(s.options, i, optionCount, 2) }
