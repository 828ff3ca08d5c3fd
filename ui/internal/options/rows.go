package options

import (
	"fmt"
	"image"
	"math"

	"altair/assets"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/cue"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const (
	hudStep = 5 // percent
	// sample is short, and as loud as a fight's sounds are.
	sample cue.Name = "pickup/coin"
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

// chooseHUDSize works in whole percents, so that the file gets 0.85 and never 0.8500000000000001.
func (s *sheet) chooseHUDSize(box image.Rectangle) {
	size := percent(s.Settings.HUDSize)
	if step := s.form.Choice(box, "HUD size", fmt.Sprintf("%d%%", size), false); step != 0 {
		s.Change(func(settings *home.Settings) {
			settings.HUDSize = min(max(float64(size+step*hudStep)/100, home.SmallestHUD), home.LargestHUD)
		})
	}
}

func percent(share float64) int { return int(math.Round(share * 100)) }

// sampled plays an effect whenever the row changes how loud effects are.
func sampled(r row) row {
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

func (s *sheet) editName(box image.Rectangle) {
	before := s.name.Text
	if s.form.Field(box, "Name", &s.name) {
		s.form.Focus++
	}
	if s.name.Text == before {
		return
	}
	name, err := world.NewName(s.name.Text)
	if err != nil {
		s.remark = widget.Banner{Ink: canvas.Bad, Text: words.Sentence(err.Error())}
		return
	}
	s.remark, s.Player = widget.Banner{}, name.String()
	s.Rename(name)
}

func (s *sheet) forgetLessons() {
	s.Change(func(settings *home.Settings) { settings.Lessons = nil })
	s.remark = widget.Banner{Ink: canvas.Good, Text: "The lessons will be shown again as they come up."}
}

var paletteNames = [len(assets.PaletteKeys)]string{assets.Standard: "Standard", assets.RedGreen: "Red-green", assets.BlueYellow: "Blue-yellow"}

func (s *sheet) choosePalette(box image.Rectangle) {
	if step := s.form.Choice(box, "Colour-blind palette", paletteNames[s.Settings.Palette], false); step != 0 {
		s.Change(func(settings *home.Settings) {
			settings.Palette = widget.Cycle(settings.Palette, step, len(paletteNames))
		})
	}
}
