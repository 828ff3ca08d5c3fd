package options

import (
	"fmt"
	"image"

	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const capWidth = 62

func controlRows() (rows []row) {
	for _, setting := range input.Rebindable {
		rows = append(rows, controlRow(setting))
	}
	return append(rows, action("All controls", "Reset to defaults", "Put every key and button back as it was at first.", (*sheet).resetControls))
}

// controlRow is one control for both devices: whichever the player presses is the one rebound.
func controlRow(setting input.Setting) row {
	about, wanted := "Its key, and its button on a gamepad. Select it to change either.", "a key, a mouse button or a gamepad button"
	if !setting.OnPad {
		about, wanted = "Select it to change its key. The arrows and the left stick always move.", "a key"
	}
	update := func(s *sheet, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			s.waiting = &setting
			s.remark = remark{canvas.Gold, "Press " + wanted + ". Esc, Start or a click cancels."}
		}
	}
	draw := func(s *sheet, box image.Rectangle, focused bool) {
		line, binding := s.drawLabel(box, setting.Label, focused), s.Settings.Bindings.InUse(setting.Action)
		if focused && s.waiting != nil {
			ink := canvas.Mix(canvas.Amber, canvas.Bright, s.Canvas.Pulse(beat))
			s.Canvas.Text(canvas.CutRight(&line, 2*capWidth+widget.Gap), canvas.Body.In(ink).Centred(), "Press now...")
			return
		}
		if pad := canvas.CutRight(&line, capWidth); setting.OnPad {
			widget.KeyCap(s.Canvas, pad, s.Keys.Name(binding.Pad))
		} else {
			s.Canvas.Text(pad, canvas.Body.In(canvas.Muted).Centred(), "Left stick")
		}
		canvas.CutRight(&line, widget.Gap)
		widget.KeyCap(s.Canvas, canvas.CutRight(&line, capWidth), s.Keys.Name(binding.Key))
	}
	return row{about, update, draw}
}

// capture takes all of a tick's input, so that the new key does nothing else as it is pressed.
func (s *sheet) capture() {
	control, pressed := s.Keys.Capture()
	if s.in.Swallow(); pressed {
		s.rebind(control)
	}
}

func (s *sheet) rebind(control input.Control) {
	setting, before := *s.waiting, s.Settings.Bindings
	s.waiting, s.remark = nil, remark{}
	if control.Cancels() {
		s.Sounds.Cue(cue.Back)
		return
	}
	after := before
	if after.Rebind(setting.Action, control) != nil {
		s.Sounds.Cue(cue.Error)
		s.remark = remark{canvas.Bad, fmt.Sprintf("%s cannot be used for %q. Choose another.", s.Keys.Name(control), setting.Label)}
		return
	}
	s.Sounds.Cue(cue.Accept)
	s.Change(func(settings *home.Settings) { settings.Bindings = after })
	for _, other := range input.Rebindable {
		if now := after.InUse(other.Action); other != setting && now != before.InUse(other.Action) {
			s.remark = remark{canvas.Amber, fmt.Sprintf("%q had that, and now has %s.", other.Label, s.Keys.Name(now.On(control.OnPad())))}
		}
	}
}

func (s *sheet) resetControls() {
	s.Change(func(settings *home.Settings) { settings.Bindings = input.DefaultBindings() })
	s.remark = remark{canvas.Good, "The controls are back to their defaults."}
}
