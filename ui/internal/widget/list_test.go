package widget

import (
	"image"
	"testing"

	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

func TestAListKeepsTheFocusInView(t *testing.T) {
	var form Form
	list := List{Box: canvas.Box(0, 0, 100, 60), RowHeight: 20}
	for i, step := range []struct {
		in         input.State
		top, focus int
	}{
		{input.State{}, 0, 0},
		{onPad(action.Up), 7, 9},
		{input.State{Wheel: -4, Pointer: image.Pt(5, 5)}, 3, 5},
		{input.State{Wheel: -4, Pointer: image.Pt(500, 5)}, 3, 5},
		{onPad(action.Down), 4, 6},
		{click(canvas.Box(97, 1, 1, 1)), 0, 2},
		{input.State{Held: action.SetOf(action.Click), Pointer: image.Pt(300, 900)}, 7, 7},
	} {
		form.Begin(&step.in, cue.Player{})
		for _, box := range list.Rows(&form, 10) {
			form.Item(box)
		}
		if list.top != step.top || form.Focus != step.focus || list.RowBox(form.Focus).Empty() {
			t.Fatalf("step %d: top %d and focus %d, want %d and %d", i, list.top, form.Focus, step.top, step.focus)
		}
	}
}

func TestASliderStepsAndFollowsADragBeyondItsBox(t *testing.T) {
	var form Form
	fraction := 1.0
	track, _ := (&control{box: row(0)}).sliderLayout()
	for i, step := range []struct {
		in   input.State
		want float64
	}{
		{onPad(action.Right), 1},
		{onPad(action.Left), 0.95},
		{click(track), 0.5},
		{input.State{Held: action.SetOf(action.Click), Pointer: row(1).Min, PointerMoved: true, PointerInUse: true}, 0},
		{input.State{Pointer: track.Max}, 0},
	} {
		form.Begin(&step.in, cue.Player{})
		fraction = form.Slider(row(0), "Volume", fraction)
		if form.Button(row(1), "Back"); fraction != step.want {
			t.Fatalf("step %d left %v, want %v", i, fraction, step.want)
		}
	}
}
