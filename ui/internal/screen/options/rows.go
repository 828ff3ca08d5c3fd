package options

import (
	"image"
	"math"

	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// row is one setting. Its update declares exactly one control.
type row struct {
	description string
	update      func(s *screen, box image.Rectangle)
	draw        func(s *screen, box image.Rectangle, focused bool) // nil if the form draws all of it
}

func toggleRow(label, description string, field func(*config.Settings) *bool) row {
	return row{description: description, update: func(s *screen, box image.Rectangle) {
		if on := *field(s.Settings); s.form.Choice(box, msg.ID(label), words.OnOrOff(on), false) != 0 {
			s.ChangeSettings(func(settings *config.Settings) { *field(settings) = !on })
		}
	}}
}

func sliderRow(label, description string, field func(*config.Settings) *float64) row {
	return row{description: description, update: func(s *screen, box image.Rectangle) {
		if fraction := s.form.Slider(box, msg.ID(label), *field(s.Settings)); fraction != *field(s.Settings) {
			s.ChangeSettings(func(settings *config.Settings) { *field(settings) = fraction })
		}
	}}
}

func toPercent(fraction float64) int { return int(math.Round(fraction * 100)) }

// withSampleSound plays an effect whenever the row changes how loud effects are.
func withSampleSound(r row) row {
	const sample cue.Name = "pickup/coin" // short, and as loud as a fight's sounds are
	update := r.update
	r.update = func(s *screen, box image.Rectangle) {
		master, effects := s.Settings.MasterVolume, s.Settings.EffectsVolume
		if update(s, box); master != s.Settings.MasterVolume || effects != s.Settings.EffectsVolume {
			s.Sounds.Play(sample)
		}
	}
	return r
}

// buttonRow is a button that looks like the rows around it.
func buttonRow(label, verb, description string, do func(*screen)) row {
	update := func(s *screen, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			do(s)
		}
	}
	draw := func(s *screen, box image.Rectangle, focused bool) {
		line := s.drawRowLabel(box, label, focused)
		s.Canvas.DrawText(canvas.CutRight(&line, 90), canvas.Body.WithColor(canvas.Gold).Centered(), verb)
	}
	return row{description, update, draw}
}

// drawRowLabel paints a row's tile and label, and returns the room to their right.
func (s *screen) drawRowLabel(box image.Rectangle, label string, focused bool) image.Rectangle {
	widget.DrawTile(s.Canvas, box, focused)
	box.Min.X, box.Max.X = box.Min.X+5, box.Max.X-5
	s.Canvas.DrawInline(&box, canvas.Body.WithColor(canvas.Plain), label)
	return box
}

// editTextField declares a text field. Finishing it moves the focus on.
func (s *screen) editTextField(box image.Rectangle, label string, field *widget.Field) (changed bool) {
	before := field.Text
	if s.form.Field(box, msg.ID(label), field) {
		s.form.Focus++
	}
	return field.Text != before
}
