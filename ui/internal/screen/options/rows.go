package options

import (
	"image"
	"math"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// row is one setting. Its update declares exactly one control.
type row struct {
	about  string
	update func(s *sheet, box image.Rectangle)
	draw   func(s *sheet, box image.Rectangle, focused bool) // nil if the form draws all of it
}

func toggle(label, about string, field func(*home.Settings) *bool) row {
	return row{about: about, update: func(s *sheet, box image.Rectangle) {
		if on := *field(s.Settings); s.form.Choice(box, label, words.OnOrOff(on), false) != 0 {
			s.Change(func(settings *home.Settings) { *field(settings) = !on })
		}
	}}
}

func slider(label, about string, field func(*home.Settings) *float64) row {
	return row{about: about, update: func(s *sheet, box image.Rectangle) {
		if share := s.form.Slider(box, label, *field(s.Settings)); share != *field(s.Settings) {
			s.Change(func(settings *home.Settings) { *field(settings) = share })
		}
	}}
}

func percent(share float64) int { return int(math.Round(share * 100)) }

// sampled plays an effect whenever the row changes how loud effects are.
func sampled(r row) row {
	const sample cue.Name = "pickup/coin" // short, and as loud as a fight's sounds are
	update := r.update
	r.update = func(s *sheet, box image.Rectangle) {
		master, effects := s.Settings.MasterVolume, s.Settings.EffectsVolume
		if update(s, box); master != s.Settings.MasterVolume || effects != s.Settings.EffectsVolume {
			s.Sounds.Cue(sample)
		}
	}
	return r
}

// action is a button that looks like the rows around it.
func action(label, verb, about string, do func(*sheet)) row {
	update := func(s *sheet, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			do(s)
		}
	}
	draw := func(s *sheet, box image.Rectangle, focused bool) {
		line := s.drawLabel(box, label, focused)
		s.Canvas.Text(canvas.CutRight(&line, 90), canvas.Body.In(canvas.Gold).Centred(), verb)
	}
	return row{about, update, draw}
}

// drawLabel paints a row's tile and label, and returns the room to their right.
func (s *sheet) drawLabel(box image.Rectangle, label string, focused bool) image.Rectangle {
	widget.Tile(s.Canvas, box, focused)
	box.Min.X, box.Max.X = box.Min.X+5, box.Max.X-5
	s.Canvas.Flow(&box, canvas.Body.In(canvas.Plain), label)
	return box
}

// edit declares a text field. Finishing it moves the focus on.
func (s *sheet) edit(box image.Rectangle, label string, field *widget.Field) (changed bool) {
	before := field.Text
	if s.form.Field(box, label, field) {
		s.form.Focus++
	}
	return field.Text != before
}
