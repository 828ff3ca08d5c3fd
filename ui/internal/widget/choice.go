package widget

import (
	"image"
	"math"

	"altair/assets"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// Choice shows one of several values, and returns the step that the player asked for: -1, 0 or 1.
// A locked one is read-only.
func (f *Form) Choice(box image.Rectangle, label msg.ID, value string, locked bool) int {
	return f.addChoice(control{kind: choiceControl, box: box, label: msg.New(label), value: value, locked: locked})
}

// RangeChoice is a Choice among count values in order, of which the index-th is shown. It stops at the ends.
func (f *Form) RangeChoice(box image.Rectangle, label msg.ID, value string, index, count int, locked bool) int {
	return f.addChoice(control{
		kind: choiceControl, box: box, label: msg.New(label), value: value, locked: locked, isFirst: index == 0, isLast: index == count-1,
	})
}

// WideChoice is a Choice that gives most of its width to the value.
func (f *Form) WideChoice(box image.Rectangle, label msg.ID, value string) int {
	return f.addChoice(control{kind: choiceControl, box: box, label: msg.New(label), value: value, wide: true})
}

func (f *Form) addChoice(c control) int {
	if !f.addControl(c) {
		return 0
	}
	step := f.in.Repeated.Axis(action.Left, action.Right)
	switch back, _, _ := c.choiceLayout(); {
	case f.in.Clicked(back):
		step = -1
	case f.in.Clicked(c.box) || f.in.Consume(action.Accept):
		step = 1
	}
	if step == 0 || step < 0 && c.isFirst || step > 0 && c.isLast {
		return 0
	}
	f.sounds.Play(cue.Move)
	return step
}

// Cycle steps through count values, and wraps around at the ends.
func Cycle[T ~uint8 | ~int](value T, step, count int) T {
	return T((int(value) + step + count) % count)
}

// valueBox is the right-hand part of a choice or slider. It has the preferred width, unless the value needs more or the
// label leaves less.
func (k *control) valueBox(preferred, needed int) image.Rectangle {
	box := k.box
	spare := box.Dx() - labelMargin - canvas.MaxBodyWidth(i18n.Text(k.label))
	return canvas.CutRight(&box, min(max(preferred, needed), max(spare, min(needed, box.Dx()/2))))
}

// choiceLayout places a choice's value between two arrows.
func (k *control) choiceLayout() (back, value, forward image.Rectangle) {
	const arrowWidth, minArrowWidth = 14, 10
	width, textWidth := 100, canvas.MaxBodyWidth(k.value)
	if k.wide {
		width = k.box.Dx() * 3 / 4
	}
	value = k.valueBox(width, textWidth+2*minArrowWidth)
	arrow := min(max((value.Dx()-textWidth)/2, minArrowWidth), arrowWidth)
	back, forward = canvas.CutLeft(&value, arrow), canvas.CutRight(&value, arrow)
	return back, value, forward
}

func (k *control) drawChoice(c *canvas.Canvas, focused bool) {
	back, value, forward := k.choiceLayout()
	if !k.locked {
		DrawTile(c, k.box, focused)
		arrows := canvas.Heading.WithColor(canvas.Faint).Centered()
		if focused {
			arrows.Color = canvas.Gold
		}
		if !k.isFirst {
			c.DrawText(back, arrows, "<")
		}
		if !k.isLast {
			c.DrawText(forward, arrows, ">")
		}
	}
	k.drawLabel(c, back.Min.X)
	c.DrawText(value, canvas.Body.WithColor(canvas.Gold).Centered(), k.value)
}

// sliderSteps makes each step 5%.
const sliderSteps = 20

// Slider shows a fraction from 0 to 1, and returns it as changed by left and right, a click or a drag.
func (f *Form) Slider(box image.Rectangle, label msg.ID, fraction float64) float64 {
	if slider := (control{kind: sliderControl, box: box, label: msg.New(label)}); f.addControl(slider) {
		fraction = f.updateSlider(&slider, fraction)
	}
	f.last().fraction = fraction
	return fraction
}

func (f *Form) updateSlider(slider *control, fraction float64) float64 {
	track, _ := slider.sliderLayout()
	f.dragging = f.dragging || f.in.Clicked(track.Inset(-Gap))
	before := math.Round(fraction * sliderSteps)
	step := before + float64(f.in.Repeated.Axis(action.Left, action.Right))
	if f.dragging && !track.Empty() {
		step = math.Round(float64(f.in.Pointer.X-track.Min.X) / float64(track.Dx()) * sliderSteps)
	}
	if step = min(max(step, 0), sliderSteps); step == before {
		return fraction
	}
	f.sounds.Play(cue.Move)
	return step / sliderSteps
}

// sliderLayout lines a slider up with the value of a choice.
func (k *control) sliderLayout() (track, valueBox image.Rectangle) {
	track = k.valueBox(96, 56)
	valueBox = canvas.CutRight(&track, 26)
	return track, valueBox
}

func (k *control) drawSlider(c *canvas.Canvas, focused bool) {
	track, valueBox := k.sliderLayout()
	filled, knob := assets.Ember[0], canvas.Muted
	if focused {
		filled, knob = canvas.Amber, canvas.Bright
	}
	DrawTile(c, k.box, focused)
	k.drawLabel(c, track.Min.X)
	c.DrawBar(canvas.Centered(track, track.Dx(), 5), k.fraction, filled)
	at := image.Pt(track.Min.X+int(k.fraction*float64(track.Dx())), canvas.Center(track).Y)
	c.DrawRaisedTile(canvas.BoxAround(at, 5, 11), knob, canvas.Dark)
	canvas.CutRight(&valueBox, 5)
	c.DrawText(valueBox, canvas.Body.WithColor(canvas.Gold).RightAligned(), i18n.T("common.percent", int(math.Round(100*k.fraction))))
}
