package options

import (
	"image"
	"slices"

	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// Voice is what the Voice tab shows and tries.
type Voice struct {
	// Mode may differ from the settings', until SetMode.
	Mode    func() voice.Mode
	SetMode func(voice.Mode)
	// Listen asks for the microphone during this tick, unless voice is off.
	Listen  func()
	Level   func() voice.Level
	Trouble func() error
	// Devices is mic.Devices.
	Devices func() ([]mic.Device, error)
}

var modeNames = [len(voice.ModeKeys)]string{voice.Off: "Off", voice.Push: "Push to talk", voice.Open: "Open microphone"}

var voiceTab = tab{
	label: "Voice", preview: (*sheet).drawMicrophone, more: (*sheet).listen,
	note: "The microphone is open only in an online game and on this tab. To mute one player, or change their volume, see Players in the lobby or the run's menu.",
	rows: []row{
		{about: "Talk to the others in an online game. While it is off you neither speak nor hear.", update: (*sheet).chooseMode},
		{about: "The device to record. The default follows your system's choice.", update: (*sheet).chooseMicrophone},
		controlRow(input.Rebindable[slices.IndexFunc(input.Rebindable, func(s input.Setting) bool { return s.Action == input.Talk })]),
		slider("Noise gate", "An open microphone sends only what passes the mark. Set it just above your room's noise.",
			func(s *home.Settings) *float64 { return &s.VoiceGate }),
		slider("Voices", "How loud the others are. The master volume applies too.",
			func(s *home.Settings) *float64 { return &s.VoiceVolume }),
	},
}

func (s *sheet) chooseMode(box image.Rectangle) {
	if step := s.form.WideChoice(box, "Voice chat", modeNames[s.Mode()]); step != 0 {
		s.SetMode(widget.Cycle(s.Mode(), step, len(modeNames)))
	}
}

func (s *sheet) chooseMicrophone(box image.Rectangle) {
	devices, chosen := s.microphones.offer(s.Settings.Microphone)
	if step := s.form.WideChoice(box, "Microphone", devices[chosen].Name); step != 0 {
		s.Change(func(settings *home.Settings) {
			settings.Microphone = devices[widget.Cycle(chosen, step, len(devices))].ID
		})
	}
}

// listen leaves the sound system alone while voice is off.
func (s *sheet) listen(image.Rectangle) {
	const fall = 0.015 // in a tick, so that the meter can be read between syllables
	if s.level = max(s.Level(), s.level-fall); s.Mode() != voice.Off {
		s.Listen()
		s.microphones.follow(s.Canvas.Now, s.Devices)
	}
}
