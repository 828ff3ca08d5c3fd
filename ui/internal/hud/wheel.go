package hud

import (
	"image"
	"math"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const (
	noChoice = -1

	wheelRadius = 62
	wheelWiden  = 1.5 // messages are wider than tall, so they stand on an ellipse
	spokeWidth  = 88
	spokeHeight = 19
	wheelWidth  = 2*wheelRadius*3/2 + spokeWidth
	wheelHeight = 2*wheelRadius + spokeHeight
	deadZone    = 14
)

// wheel is the quick-chat menu. Its messages go clockwise from the top.
type wheel struct {
	messages []string
	centre   image.Point
	choice   int
	steering bool // the player has pushed a new way since it opened
}

func newWheel(messages []string, centre image.Point) *wheel {
	return &wheel{messages: messages[:min(len(messages), input.Numbers)], centre: centre, choice: noChoice}
}

// update reports whether the choice is final. It takes the numbers and the click that make it so,
// which would otherwise pick a card as well.
func (w *wheel) update(in *input.State) bool {
	// A pad has too few buttons to number the messages, and keeps them for the cards.
	if number, pressed := in.Pressed.Number(len(w.messages)); pressed && !in.OnPad {
		w.choice = number
		return in.Take(input.Number(number))
	}
	if way := w.pushed(in); way != (fixed.Vec{}) {
		w.choice = w.toward(way.X.Float(), way.Y.Float())
	}
	if offset := in.Pointer.Sub(w.centre); in.PointerMoved {
		x, y := float64(offset.X)/wheelWiden, float64(offset.Y)
		if w.choice = w.toward(x, y); math.Hypot(x, y) < deadZone {
			w.choice = noChoice
		}
	}
	return in.Take(input.Click)
}

// pushed is the way that the player chooses in this tick, or zero. A key or stick that was held for
// running before the wheel opened chooses nothing, and nor does letting go of one key of a diagonal.
func (w *wheel) pushed(in *input.State) fixed.Vec {
	fresh := in.Pressed.Direction() != fixed.Vec{}
	w.steering = (w.steering || fresh) && in.Aim == fixed.Vec{}
	if w.steering && (fresh || in.OnPad) {
		return in.Move
	}
	return in.Aim
}

func (w *wheel) toward(x, y float64) int {
	count := len(w.messages)
	if count == 0 || x == 0 && y == 0 {
		return noChoice
	}
	turns := math.Atan2(x, -y) / (2 * math.Pi)
	return (int(math.Round(turns*float64(count))) + count) % count
}

func (w *wheel) angleOf(i int) float64 {
	return 2*math.Pi*float64(i)/float64(len(w.messages)) - math.Pi/2
}

func (w *wheel) draw(c *canvas.Canvas, keys *input.Reader) {
	for i, message := range w.messages {
		offset := polar(w.angleOf(i), wheelRadius)
		// Squaring spaces the rows evenly, so that the diagonals clear the top and the bottom.
		offset = image.Pt(int(float64(offset.X)*wheelWiden), offset.Y*max(offset.Y, -offset.Y)/wheelRadius)
		box, ink := canvas.Around(w.centre.Add(offset), spokeWidth, spokeHeight), canvas.Plain
		arrow := canvas.Picture{Name: "mark/arrow", Tint: canvas.Fade(canvas.Muted, 0.6), Turn: w.angleOf(i)}
		if i == w.choice {
			box, ink, arrow.Tint = box.Inset(-1), canvas.Gold, canvas.Gold
		}
		c.Picture(canvas.Around(w.centre.Add(polar(arrow.Turn, 24)), 0, 0), arrow)
		widget.Tile(c, box, i == w.choice)
		box = box.Inset(4)
		if key := keys.Prompt(input.Number(i)); !keys.OnPad() {
			widget.KeyCap(c, canvas.CutLeft(&box, widget.CapWidth(c, key)), key)
		}
		c.Text(box, canvas.Body.In(ink).Centred(), message)
	}
}
