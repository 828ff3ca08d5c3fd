package widget

import (
	"fmt"
	"image"
	"math"

	"altair/assets"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// sliderSteps makes each step five in a hundred.
const sliderSteps = 20

// Slider shows a share from 0 to 1, and returns it as the player left it: by left and right, a click
// or a drag.
func (f *Form) Slider(box image.Rectangle, label string, share float64) float64 {
	if f.add(control{kind: slider, box: box, label: label}) {
		share = f.slide(box, share)
	}
	f.controls[len(f.controls)-1].share = share
	return share
}

func (f *Form) slide(box image.Rectangle, share float64) float64 {
	track, _ := sliderParts(box)
	f.dragging = f.dragging || f.in.Clicked(track.Inset(-Gap))
	before := math.Round(share * sliderSteps)
	step := before + float64(f.in.Repeated.Axis(input.Left, input.Right))
	if f.dragging && !track.Empty() {
		step = math.Round(float64(f.in.Pointer.X-track.Min.X) / float64(track.Dx()) * sliderSteps)
	}
	if step = min(max(step, 0), sliderSteps); step == before {
		return share
	}
	f.sounds.Cue(cue.Move)
	return step / sliderSteps
}

// sliderParts is the right of a slider, which lines up with a choice's.
func sliderParts(box image.Rectangle) (track, figure image.Rectangle) {
	track = canvas.CutRight(&box, 96)
	figure = canvas.CutRight(&track, 26)
	return track, figure
}

func (k *control) drawSlider(c *canvas.Canvas, focused bool) {
	track, figure := sliderParts(k.box)
	filled, knob := assets.Ember[0], canvas.Muted
	if focused {
		filled, knob = canvas.Amber, canvas.Bright
	}
	Tile(c, k.box, focused)
	k.drawLabel(c, track.Min.X)
	c.Bar(canvas.Centred(track, track.Dx(), 5), k.share, filled)
	at := image.Pt(track.Min.X+int(k.share*float64(track.Dx())), canvas.Centre(track).Y)
	c.Plate(canvas.Around(at, 5, 11), knob, canvas.Dark)
	canvas.CutRight(&figure, 5)
	c.Text(figure, canvas.Body.In(canvas.Gold).Right(), fmt.Sprintf("%.0f%%", 100*k.share))
}
