package widget

import (
	"fmt"
	"image"
	"math"

	"altair/assets"
	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// sliderSteps makes each step five in a hundred.
const sliderSteps = 20

// Slider shows a share from 0 to 1, and returns it as the player left it: by left and right, a click
// or a drag.
func (f *Form) Slider(box image.Rectangle, label msg.ID, fraction float64) float64 {
	if f.addControl(control{kind: sliderControl, box: box, label: msg.New(label)}) {
		fraction = f.updateSlider(box, fraction)
	}
	f.controls[len(f.controls)-1].fraction = fraction
	return fraction
}

func (f *Form) updateSlider(box image.Rectangle, fraction float64) float64 {
	track, _ := sliderLayout(box)
	f.dragging = f.dragging || f.in.Clicked(track.Inset(-Gap))
	before := math.Round(fraction * sliderSteps)
	step := before + float64(f.in.Repeated.Axis(input.Left, input.Right))
	if f.dragging && !track.Empty() {
		step = math.Round(float64(f.in.Pointer.X-track.Min.X) / float64(track.Dx()) * sliderSteps)
	}
	if step = min(max(step, 0), sliderSteps); step == before {
		return fraction
	}
	f.sounds.Play(cue.Move)
	return step / sliderSteps
}

// sliderLayout is the right of a slider, which lines up with a choice's.
func sliderLayout(box image.Rectangle) (track, valueBox image.Rectangle) {
	track = canvas.CutRight(&box, 96)
	valueBox = canvas.CutRight(&track, 26)
	return track, valueBox
}

func (k *control) drawSlider(c *canvas.Canvas, focused bool) {
	track, valueBox := sliderLayout(k.box)
	filled, knob := assets.Ember[0], canvas.Muted
	if focused {
		filled, knob = canvas.Amber, canvas.Bright
	}
	DrawTile(c, k.box, focused)
	k.drawLabel(c, track.Min.X)
	c.DrawBar(canvas.Centered(track, track.Dx(), 5), k.fraction, filled)
	at := image.Pt(track.Min.X+int(k.fraction*float64(track.Dx())), canvas.Center(track).Y)
	c.DrawPlate(canvas.BoxAround(at, 5, 11), knob, canvas.Dark)
	canvas.CutRight(&valueBox, 5)
	c.DrawText(valueBox, canvas.Body.WithColor(canvas.Gold).RightAligned(), fmt.Sprintf("%.0f%%", 100*k.fraction))
}
