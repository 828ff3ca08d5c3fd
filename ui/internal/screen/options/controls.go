package options

import (
	"fmt"
	"image"

	"altair/render/sound/cue"
	"altair/ui/internal/binding"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const keyCapWidth = 62

func controlRows() (rows []row) {
	for _, setting := range binding.Rebindable {
		rows = append(rows, controlRow(setting))
	}
	return append(rows, buttonRow("All controls", "Reset to defaults", "Put every key and button back as it was at first.", (*screen).resetControls))
}

// controlRow is one control for both devices: whichever the player presses is the one rebound.
func controlRow(setting binding.Setting) row {
	description, wanted := "Its key, and its button on a gamepad. Select it to change either.", "a key, a mouse button or a gamepad button"
	if !setting.OnPad {
		description, wanted = "Select it to change its key. The arrows and the left stick always move.", "a key"
	}
	update := func(s *screen, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			s.rebinding = &setting
			s.status = statusLine{canvas.Gold, "Press " + wanted + ". Esc, Start or a click cancels."}
		}
	}
	draw := func(s *screen, box image.Rectangle, focused bool) {
		line, binding := s.drawRowLabel(box, setting.Label, focused), s.Settings.Bindings.Effective(setting.Action)
		if focused && s.rebinding != nil {
			ink := canvas.Mix(canvas.Amber, canvas.Bright, s.Canvas.Pulse(animationPeriod))
			s.Canvas.DrawText(canvas.CutRight(&line, 2*keyCapWidth+widget.Gap), canvas.Body.WithColor(ink).Centered(), "Press now...")
			return
		}
		if pad := canvas.CutRight(&line, keyCapWidth); setting.OnPad {
			widget.DrawKeyCap(s.Canvas, pad, s.Keys.ControlName(binding.Pad))
		} else {
			s.Canvas.DrawText(pad, canvas.Body.WithColor(canvas.Muted).Centered(), "Left stick")
		}
		canvas.CutRight(&line, widget.Gap)
		widget.DrawKeyCap(s.Canvas, canvas.CutRight(&line, keyCapWidth), s.Keys.ControlName(binding.Key))
	}
	return row{description, update, draw}
}

// captureBinding takes all of a tick's input, so that the new key does nothing else as it is pressed.
func (s *screen) captureBinding() {
	control, pressed := s.Keys.CaptureControl()
	if s.in.ConsumeAll(); pressed {
		s.rebind(control)
	}
}

func (s *screen) rebind(control binding.Control) {
	setting, before := *s.rebinding, s.Settings.Bindings
	s.rebinding, s.status = nil, statusLine{}
	if control.CancelsRebind() {
		s.Sounds.Play(cue.Back)
		return
	}
	after := before
	if after.Rebind(setting.Action, control) != nil {
		s.Sounds.Play(cue.Error)
		s.status = statusLine{canvas.Bad, fmt.Sprintf("%s cannot be used for %q. Choose another.", s.Keys.ControlName(control), setting.Label)}
		return
	}
	s.Sounds.Play(cue.Accept)
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = after })
	for _, other := range binding.Rebindable {
		if now := after.Effective(other.Action); other != setting && now != before.Effective(other.Action) {
			s.status = statusLine{canvas.Amber, fmt.Sprintf("%q had that, and now has %s.", other.Label, s.Keys.ControlName(now.ForDevice(control.IsPad())))}
		}
	}
}

func (s *screen) resetControls() {
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = input.DefaultBindings() })
	s.status = statusLine{canvas.Good, "The controls are back to their defaults."}
}
