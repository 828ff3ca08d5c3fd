package widget

import (
	"image"

	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// Choice shows one of several values, and returns the step that the player asked for: -1, 0 or 1.
// A locked one can only be read.
func (f *Form) Choice(box image.Rectangle, label msg.ID, value string, locked bool) int {
	return f.addChoice(control{kind: choiceControl, box: box, label: msg.New(label), value: value, locked: locked})
}

// WideChoice is a Choice that gives most of its room to the value.
func (f *Form) WideChoice(box image.Rectangle, label msg.ID, value string) int {
	return f.addChoice(control{kind: choiceControl, box: box, label: msg.New(label), value: value, wide: true})
}

func (f *Form) addChoice(c control) int {
	if !f.addControl(c) {
		return 0
	}
	step := f.in.Repeated.Axis(input.Left, input.Right)
	switch back, _, _ := choiceLayout(c.box, c.wide); {
	case f.in.Clicked(back):
		step = -1
	case f.in.Clicked(c.box) || f.in.Consume(input.Accept):
		step = 1
	}
	if step != 0 {
		f.sounds.Play(cue.Move)
	}
	return step
}

// Cycle steps through count values, and goes round at the ends.
func Cycle[T ~uint8 | ~int](value T, step, count int) T {
	return T((int(value) + step + count) % count)
}

// choiceLayout is the right of a choice: its value between two arrows.
func choiceLayout(box image.Rectangle, wide bool) (back, value, forward image.Rectangle) {
	width := 100
	if wide {
		width = box.Dx() * 3 / 4
	}
	value = canvas.CutRight(&box, width)
	forward = canvas.CutRight(&value, 14)
	return canvas.CutLeft(&value, 14), value, forward
}

func (k *control) drawChoice(c *canvas.Canvas, focused bool) {
	back, value, forward := choiceLayout(k.box, k.wide)
	if !k.locked {
		DrawTile(c, k.box, focused)
		arrows := canvas.Heading.WithColor(canvas.Faint).Centered()
		if focused {
			arrows.Color = canvas.Gold
		}
		c.DrawText(back, arrows, "<")
		c.DrawText(forward, arrows, ">")
	}
	k.drawLabel(c, back.Min.X)
	c.DrawText(value, canvas.Body.WithColor(canvas.Gold).Centered(), k.value)
}
