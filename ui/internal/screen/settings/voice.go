package settings

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/task"
	"altair/ui/internal/widget"
)

// VoiceConfig is what the Voice tab shows and tests.
type VoiceConfig struct {
	// VoiceMode may be overridden by a flag, until SetVoiceMode is called.
	VoiceMode    func() voice.Mode
	SetVoiceMode func(voice.Mode)
	// RequestMic asks for the microphone during this tick, unless voice is off.
	RequestMic func()
	MicLevel   func() voice.Level
	MicError   func() error
	// Devices is mic.Devices.
	Devices func() ([]mic.Device, error)
}

func (s *screen) updateVoiceMode(box image.Rectangle, setting config.Row) {
	if step := s.form.WideChoice(box, setting.Label(), choiceText(setting, uint8(s.VoiceMode()))); step != 0 {
		if step < 0 && s.VoiceMode() == voice.Off { // wrapping would open the microphone
			return
		}
		s.SetVoiceMode(widget.Cycle(s.VoiceMode(), step, len(voice.ModeKeys)))
	}
}

func (s *screen) updateMicrophone(box image.Rectangle, label msg.ID) {
	devices, chosen := s.microphones.choices(s.Settings.Microphone)
	if step := s.form.WideChoice(box, label, devices[chosen].Name); step != 0 {
		s.ChangeSettings(func(settings *config.Settings) {
			settings.Microphone = devices[widget.Cycle(chosen, step, len(devices))].ID
		})
	}
}

// updateMicMeter doesn't open the microphone while voice is off.
func (s *screen) updateMicMeter(image.Rectangle) {
	const decay = 0.015 // per tick, so that the meter can be read between syllables
	if s.meterLevel = max(s.MicLevel(), s.meterLevel-decay); s.VoiceMode() != voice.Off {
		s.RequestMic()
		s.microphones.poll(s.Canvas.Now, s.Devices)
	}
}

// drawVoicePreview shows the microphone's level, and whether it would be sent.
func (s *screen) drawVoicePreview(box image.Rectangle) {
	c, icon := s.Canvas, canvas.SpriteOptions{Name: "glyph/microphone", Zoom: 4}
	if s.VoiceMode() == voice.Off || s.MicError() != nil {
		icon.Tint = canvas.Faint
	}
	c.DrawSpriteWith(canvas.CutTop(&box, 62), icon)
	s.drawMicMeter(canvas.CutTop(&box, 26))
	canvas.CutTop(&box, widget.Gap)
	for _, line := range s.voiceStatusLines() {
		canvas.CutTop(&box, widget.Gap)
		c.DrawParagraph(&box, line.style().Centered(), line.text())
	}
}

// isTransmitting reports whether the microphone's sound would be sent.
func (s *screen) isTransmitting() bool {
	return s.VoiceMode() == voice.OpenMic && s.meterLevel > s.Settings.VoiceGate ||
		s.VoiceMode() == voice.PushToTalk && s.in.Held.Has(action.Talk)
}

func (s *screen) drawMicMeter(box image.Rectangle) {
	const bars, markWidth = 30, 3
	c, lit, track := s.Canvas, canvas.Muted, canvas.Centered(box, box.Dx(), 14)
	if s.isTransmitting() {
		lit = canvas.Good
	}
	for bar := range bars {
		color := canvas.Fade(canvas.Faint, 0.35)
		if float64(bar)+0.5 < s.meterLevel*bars {
			color = lit
		}
		c.Fill(canvas.Column(track, bar, bars, 2), color)
	}
	if s.VoiceMode() == voice.OpenMic {
		at := image.Pt(track.Min.X+int(s.Settings.VoiceGate*float64(track.Dx())), canvas.Center(track).Y)
		c.Fill(canvas.BoxAround(at, markWidth+2, box.Dy()), canvas.Dark)
		c.Fill(canvas.BoxAround(at, markWidth, box.Dy()-2), canvas.Gold)
	}
}

// voiceStatusLines has the most urgent first.
func (s *screen) voiceStatusLines() []statusLine {
	first := newStatus(canvas.Plain, "settings.speak")
	switch micErr := s.MicError(); {
	case s.VoiceMode() == voice.Off:
		return []statusLine{newStatus(canvas.Plain, "settings.voice_off")}
	case micErr != nil && s.NoSoundDevice():
		first = newStatus(canvas.Bad, "settings.mic_error_no_sound", micErr)
	case micErr != nil:
		first = newStatus(canvas.Bad, "settings.mic_error", micErr)
	case s.VoiceMode() == voice.PushToTalk:
		first = newStatus(canvas.Plain, "settings.hold_to_talk", s.Keys.Prompt(action.Talk))
	}
	if s.NoSoundDevice() {
		return []statusLine{first, newStatus(canvas.Amber, "settings.voices_unheard")}
	} else if s.VoiceMode() == voice.OpenMic {
		return []statusLine{first, newStatus(canvas.Amber, "settings.headphones")}
	}
	return []statusLine{first}
}

const (
	micPollInterval     = 2 * fixed.Second
	maxDeviceNameLength = 80 // characters
)

// micList lists the devices off the window's thread, since a sound system may be slow to answer.
type micList struct {
	connected []mic.Device
	listed    bool
	previous  []mic.Device // the last list that included the chosen device, kept for its name

	listTask   task.Task[[]mic.Device]
	nextPollAt fixed.Ticks
}

// poll takes the latest list, and asks for another every so often.
func (m *micList) poll(now fixed.Ticks, list func() ([]mic.Device, error)) {
	if devices, ok := m.listTask.Poll(); ok {
		m.connected, m.listed, m.nextPollAt = devices, true, now+micPollInterval
	}
	if m.listTask.Busy() || now < m.nextPollAt {
		return
	}
	m.listTask.Start(func() []mic.Device {
		devices, _ := list() // the microphone gets the same error, and reports it
		return devices
	})
}

// choices lists the devices, with names that are safe to draw. The chosen one is listed even while it is unplugged.
func (m *micList) choices(id string) (devices []mic.Device, chosen int) {
	isChosen := func(d mic.Device) bool { return d.ID == id }
	devices = []mic.Device{{Name: i18n.T("settings.default_microphone")}}
	for _, device := range m.connected {
		devices = append(devices, mic.Device{ID: device.ID, Name: sanitizeDeviceName(cmp.Or(device.Name, device.ID))})
	}
	if chosen = slices.IndexFunc(devices, isChosen); chosen >= 0 {
		m.previous = devices
		return devices, chosen
	}
	missing := mic.Device{ID: id, Name: sanitizeDeviceName(id)}
	if i := slices.IndexFunc(m.previous, isChosen); i >= 0 {
		missing = m.previous[i]
	}
	if m.listed {
		missing.Name = i18n.T("settings.unplugged", missing.Name)
	}
	return append(devices, missing), len(devices)
}

// sanitizeDeviceName makes one short line of whatever a driver calls its device.
func sanitizeDeviceName(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, " "), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
	text := []rune(strings.Join(words, " "))
	return string(text[:min(len(text), maxDeviceNameLength)])
}
