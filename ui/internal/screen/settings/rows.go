package settings

import (
	"image"
	"math"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// tab is a page of the screen. One without a preview has its rows in two columns.
type tab struct {
	label       msg.ID
	note        msg.ID // under the rows
	firstFocus  int
	hasCaptions bool // each row's help is shown under it, if they all fit
	rows        []row

	previewWidth  int // 0 for the default
	drawPreview   func(s *screen, box image.Rectangle)
	updatePreview func(s *screen, box image.Rectangle) // may declare controls of its own
}

// row is one control, with the help that is shown while it has the focus.
type row struct {
	help   msg.ID
	update func(s *screen, box image.Rectangle)
	draw   func(s *screen, box image.Rectangle, focused bool) // nil if the form draws all of it
}

var tabs = []tab{
	// The focus starts below the name field, which would otherwise capture the keys that switch tabs.
	config.GameTab:    {label: "settings.tab_game", drawPreview: (*screen).drawGamePreview, firstFocus: 1, hasCaptions: true},
	config.DisplayTab: {label: "settings.tab_display", drawPreview: (*screen).drawDisplayPreview},
	config.SoundTab:   {label: "settings.tab_sound", drawPreview: (*screen).drawVolumePreview, hasCaptions: true},
	config.VoiceTab: {
		label: "settings.tab_voice", note: "settings.voice_note",
		drawPreview: (*screen).drawVoicePreview, updatePreview: (*screen).updateMicMeter,
	},
	config.ControlsTab: {label: "settings.tab_controls", rows: controlRows()},
	config.NetworkTab: {
		label: "settings.tab_network", note: "settings.network_note", previewWidth: findingsWidth,
		drawPreview: (*screen).drawFindings, updatePreview: (*screen).updateFindingsList,
		rows: []row{buttonRow("settings.connection", "settings.test", "settings.test_help", (*screen).startNetworkTest)},
	},
}

// init adds each setting to its tab.
func init() {
	for i, setting := range new(config.Settings).Rows() {
		if setting.Tab != config.NoTab {
			tabs[setting.Tab].rows = append(tabs[setting.Tab].rows, rowsOf(i, setting)...)
		}
	}
}

// rowsOf returns a standard row, unless the setting needs special controls.
func rowsOf(index int, setting config.Row) []row {
	r := row{help: setting.Help(), update: func(s *screen, box image.Rectangle) { s.updateStandardRow(box, index) }}
	switch setting.Key {
	case "name":
		r.update = func(s *screen, box image.Rectangle) { s.editName(box, setting.Label()) }
	case "lessons_learned":
		r = buttonRow(setting.Label(), "settings.show_again", setting.Help(), (*screen).resetTutorial)
	case "voice":
		r.update = func(s *screen, box image.Rectangle) { s.updateVoiceMode(box, setting) }
	case "microphone":
		r.update = func(s *screen, box image.Rectangle) { s.updateMicrophone(box, setting.Label()) }
		return []row{r, controlRow(action.Talk)}
	case "turn":
		return relayRows
	}
	return []row{r}
}

func (s *screen) updateStandardRow(box image.Rectangle, index int) {
	setting := s.table[index]
	change := func(set func(config.Value)) {
		s.ChangeSettings(func(settings *config.Settings) { set(settings.Rows()[index].Value) })
	}
	switch v := setting.Value.(type) {
	case config.Toggle:
		if on := *v.On; s.form.Choice(box, setting.Label(), i18n.OnOff(on), false) != 0 {
			change(func(to config.Value) { *to.(config.Toggle).On = !on })
		}
	case config.Choice:
		if step := s.form.Choice(box, setting.Label(), choiceText(setting, *v.Index), false); step != 0 {
			change(func(to config.Value) { *to.(config.Choice).Index = widget.Cycle(*v.Index, step, len(v.Keys)) })
		}
	case config.Number:
		if n := s.adjustNumber(box, setting.Label(), v); n != *v.Value {
			change(func(to config.Value) { *to.(config.Number).Value = n })
		}
	}
}

func choiceText(setting config.Row, index uint8) string {
	return i18n.T("setting.choice_" + msg.ID(setting.Key+"_"+setting.Value.(config.Choice).Keys[index]))
}

// adjustNumber is a slider for the range 0 to 1. Other ranges step in whole percents, so that the file gets 0.85
// and never 0.8500000000000001.
func (s *screen) adjustNumber(box image.Rectangle, label msg.ID, n config.Number) float64 {
	const stepPercent = 5
	if n.Min == 0 && n.Max == 1 {
		return s.form.Slider(box, label, *n.Value)
	}
	if step := s.form.Choice(box, label, i18n.T("common.percent", toPercent(*n.Value)), false); step != 0 {
		return min(max(float64(toPercent(*n.Value)+step*stepPercent)/100, n.Min), n.Max)
	}
	return *n.Value
}

func toPercent(fraction float64) int { return int(math.Round(fraction * 100)) }

// buttonRow is a button that looks like the rows around it.
func buttonRow(label, verb, help msg.ID, press func(*screen)) row {
	const verbWidth = 90
	update := func(s *screen, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			press(s)
		}
	}
	draw := func(s *screen, box image.Rectangle, focused bool) {
		line, text := s.drawRowLabel(box, label, focused), i18n.T(verb)
		width := max(verbWidth, s.Canvas.TextWidth(canvas.Body, text))
		s.Canvas.DrawText(canvas.CutRight(&line, width), canvas.Body.WithColor(canvas.Gold).Centered(), text)
	}
	return row{help, update, draw}
}

// drawRowLabel draws a row's tile and label, and returns the space to their right.
func (s *screen) drawRowLabel(box image.Rectangle, label msg.ID, focused bool) image.Rectangle {
	widget.DrawTile(s.Canvas, box, focused)
	box.Min.X, box.Max.X = box.Min.X+5, box.Max.X-5
	s.Canvas.DrawInline(&box, canvas.Body.WithColor(canvas.Plain), i18n.T(label))
	return box
}

// editTextField declares a text field. Finishing it moves the focus on.
func (s *screen) editTextField(box image.Rectangle, label msg.ID, field *widget.Field) (changed bool) {
	before := field.Text
	if s.form.Field(box, label, field) {
		s.form.Focus++
	}
	return field.Text != before
}

func (s *screen) editName(box image.Rectangle, label msg.ID) {
	if !s.editTextField(box, label, &s.name) {
		return
	}
	if name, err := world.NewName(s.name.Text); err != nil {
		s.status = newStatus(canvas.Bad, "common.verbatim", err)
	} else {
		s.status, s.PlayerName = statusLine{}, name.String()
		s.Rename(name)
	}
}

func (s *screen) resetTutorial() {
	s.ChangeSettings(func(settings *config.Settings) { settings.SeenHints = nil })
	s.status = newStatus(canvas.Good, "settings.tutorial_reset")
}

const keyCapWidth = 62

func controlRows() (rows []row) {
	for _, slot := range action.Slots {
		if !slot.OnPad {
			rows = append(rows, controlRow(slot.Action))
		}
	}
	return append(rows, buttonRow("settings.all_controls", "settings.reset", "settings.reset_help", (*screen).resetControls))
}

// controlRow rebinds an action on either the keyboard or the pad, whichever the player presses.
func controlRow(act action.Action) row {
	help, prompt := msg.ID("settings.control_help"), msg.ID("settings.press_control")
	if !act.HasButton() {
		help, prompt = "settings.key_help", "settings.press_key"
	}
	update := func(s *screen, box image.Rectangle) {
		if _, pressed := s.form.Item(box); pressed {
			s.rebinding, s.status = &act, newStatus(canvas.Gold, prompt)
		}
	}
	draw := func(s *screen, box image.Rectangle, focused bool) {
		c, line, bound := s.Canvas, s.drawRowLabel(box, act.Label(), focused), s.Settings.Bindings.Effective(act)
		if focused && s.rebinding != nil {
			style := canvas.Body.WithColor(canvas.Mix(canvas.Amber, canvas.Bright, c.Pulse(animationPeriod))).Centered()
			c.DrawText(canvas.CutRight(&line, 2*keyCapWidth+widget.Gap), style, i18n.T("settings.press_now"))
			return
		}
		if pad := canvas.CutRight(&line, keyCapWidth); act.HasButton() {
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

func (s *screen) rebind(control action.Control) {
	act, before, after := *s.rebinding, s.Settings.Bindings, s.Settings.Bindings
	s.rebinding, s.status = nil, statusLine{}
	if control.CancelsRebind() {
		s.Sounds.Play(cue.Back)
		return
	}
	if after.Rebind(act, control) != nil {
		s.Sounds.Play(cue.Error)
		s.status = newStatus(canvas.Bad, "settings.control_refused", s.Keys.ControlName(control), act.Label())
		return
	}
	s.Sounds.Play(cue.Accept)
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = after })
	for _, other := range action.Slots {
		if now := after.Effective(other.Action); other.Action != act && now != before.Effective(other.Action) {
			s.status = newStatus(canvas.Amber, "settings.control_swapped", other.Label(), s.Keys.ControlName(now.ForDevice(control.IsPad())))
		}
	}
}

func (s *screen) resetControls() {
	s.ChangeSettings(func(settings *config.Settings) { settings.Bindings = action.DefaultBindings() })
	s.status = newStatus(canvas.Good, "settings.controls_reset")
}
