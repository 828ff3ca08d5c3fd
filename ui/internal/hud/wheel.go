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

	wheelRadius     = 62
	wheelAspect     = 1.5 // messages are wider than tall, so they stand on an ellipse
	wheelItemWidth  = 88
	wheelItemHeight = 19
	wheelWidth      = 2*wheelRadius*3/2 + wheelItemWidth
	wheelHeight     = 2*wheelRadius + wheelItemHeight
	wheelDeadZone   = 14
)

// chatWheel is the quick-chat menu. Its messages go clockwise from the top.
type chatWheel struct {
	messages       []string
	center         image.Point
	choice         int
	usingMoveInput bool // the player has pushed a new way since it opened
}

func newChatWheel(messages []string, center image.Point) *chatWheel {
	return &chatWheel{messages: messages[:min(len(messages), input.NumberCount)], center: center, choice: noChoice}
}

// update reports whether the choice is final. It takes the numbers and the click that make it so,
// which would otherwise pick a card as well.
func (w *chatWheel) update(in *input.State) bool {
	// A pad has too few buttons to number the messages, and keeps them for the cards.
	if number, pressed := in.Pressed.LowestNumber(len(w.messages)); pressed && !in.OnPad {
		w.choice = number
		return in.Consume(input.NumberAction(number))
	}
	if direction := w.inputDirection(in); direction != (fixed.Vec{}) {
		w.choice = w.itemInDirection(direction.X.Float(), direction.Y.Float())
	}
	if offset := in.Pointer.Sub(w.center); in.PointerMoved {
		x, y := float64(offset.X)/wheelAspect, float64(offset.Y)
		if w.choice = w.itemInDirection(x, y); math.Hypot(x, y) < wheelDeadZone {
			w.choice = noChoice
		}
	}
	return in.Consume(input.Click)
}

// inputDirection is the way that the player chooses in this tick, or zero. A key or stick that was held for
// running before the wheel opened chooses nothing, and nor does letting go of one key of a diagonal.
func (w *chatWheel) inputDirection(in *input.State) fixed.Vec {
	fresh := in.Pressed.Direction() != fixed.Vec{}
	w.usingMoveInput = (w.usingMoveInput || fresh) && in.Aim == fixed.Vec{}
	if w.usingMoveInput && (fresh || in.OnPad) {
		return in.Move
	}
	return in.Aim
}

func (w *chatWheel) itemInDirection(x, y float64) int {
	count := len(w.messages)
	if count == 0 || x == 0 && y == 0 {
		return noChoice
	}
	turns := math.Atan2(x, -y) / (2 * math.Pi)
	return (int(math.Round(turns*float64(count))) + count) % count
}

func (w *chatWheel) itemAngle(i int) float64 {
	return 2*math.Pi*float64(i)/float64(len(w.messages)) - math.Pi/2
}

func (w *chatWheel) draw(c *canvas.Canvas, keys *input.Reader) {
	for i, message := range w.messages {
		offset := polarToPoint(w.itemAngle(i), wheelRadius)
		// Squaring spaces the rows evenly, so that the diagonals clear the top and the bottom.
		offset = image.Pt(int(float64(offset.X)*wheelAspect), offset.Y*max(offset.Y, -offset.Y)/wheelRadius)
		box, clr := canvas.BoxAround(w.center.Add(offset), wheelItemWidth, wheelItemHeight), canvas.Plain
		arrow := canvas.SpriteOptions{Name: "mark/arrow", Tint: canvas.Fade(canvas.Muted, 0.6), Rotation: w.itemAngle(i)}
		if i == w.choice {
			box, clr, arrow.Tint = box.Inset(-1), canvas.Gold, canvas.Gold
		}
		c.DrawSpriteWith(canvas.BoxAround(w.center.Add(polarToPoint(arrow.Rotation, 24)), 0, 0), arrow)
		widget.DrawTile(c, box, i == w.choice)
		box = box.Inset(4)
		if key := keys.Prompt(input.NumberAction(i)); !keys.OnPad() {
			widget.DrawKeyCap(c, canvas.CutLeft(&box, widget.KeyCapWidth(c, key)), key)
		}
		c.DrawText(box, canvas.Body.WithColor(clr).Centered(), message)
	}
}
