package settings

import (
	"image"
	"slices"

	"altair/data/msg"
	"altair/render/sound/cue"
	"altair/ui/internal/binding"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const keyCapWidth = 62

func controlRows() (rows []row) {
	for _, setting := range binding.Rebindable {
		rows = append(rows, controlRow(setting))
	}
	return append(rows, buttonRow("settings.all_controls", "settings.reset", "settings.reset_help", (*screen).resetControls))
}

func talkRow() row {
	return controlRow(binding.Rebindable[slices.IndexFunc(binding.Rebindable, func(s binding.Setting) bool { return s.Action == binding.Talk })])
}

// controlRow serves both devices: the one that the player presses is rebound.
func controlRow(setting binding.Setting) row {
	help, prompt := msg.ID("settings.control_help"), msg.ID("settings.press_control")
	if !setting.HasButton() {
		help, prompt = "settings.key_help", "settings.press_key"
	}
	update := func(s *screen, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			s.rebinding, s.status = &setting, newStatus(canvas.Gold, prompt)
		}
	}
	draw := func(s *screen, box image.Rectangle, focused bool) {
		c, line, bound := s.Canvas, s.drawRowLabel(box, setting.Label(), focused), s.Settings.Bindings.Effective(setting.Action)
		if focused && s.rebinding != nil {
			style := canvas.Body.WithColor(canvas.Mix(canvas.Amber, canvas.Bright, c.Pulse(animationPeriod))).Centered()
			c.DrawText(canvas.CutRight(&line, 2*keyCapWidth+widget.Gap), style, i18n.T("settings.press_now"))
			return
		}
		if pad := canvas.CutRight(&line, keyCapWidth); setting.HasButton() {
			widget.DrawKeyCap(c, pad, s.Keys.ControlName(bound.Pad))
		} else {
			c.DrawText(pad, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("key.left_stick"))
		}
		canvas.CutRight(&line, widget.Gap)
		key := s.Keys.ControlName(bound.Key)
		widget.DrawKeyCap(c, canvas.CutRight(&line, max(keyCapWidth, widget.KeyCapWidth(c, key))), key)
	}
	return row{help, update, draw}
}

func (s *screen) rebind(control binding.Control) {
	setting, before, after := *s.rebinding, s.Settings.Bindings, s.Settings.Bindings
	s.rebinding, s.status = nil, statusLine{}
	if control.CancelsRebind() {
		s.Sounds.Play(cue.Back)
		return
	}
	if after.Rebind(setting.Action, control) != nil {
		s.Sounds.Play(cue.Error)
		s.status = newStatus(canvas.Bad, "settings.control_refused", s.Keys.ControlName(control), setting.Label())
		return
	}
	s.Sounds.Play(cue.Accept)
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = after })
	for _, other := range binding.Rebindable {
		if now := after.Effective(other.Action); other != setting && now != before.Effective(other.Action) {
			s.status = newStatus(canvas.Amber, "settings.control_swapped", other.Label(), s.Keys.ControlName(now.ForDevice(control.IsPad())))
		}
	}
}

func (s *screen) resetControls() {
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = binding.Defaults() })
	s.status = newStatus(canvas.Good, "settings.controls_reset")
}
