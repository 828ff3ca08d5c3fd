package options

import (
	"image"
	"slices"

	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/binding"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// VoiceConfig is what the Voice tab shows and tries.
type VoiceConfig struct {
	// VoiceMode may differ from the settings', until SetVoiceMode.
	VoiceMode    func() voice.Mode
	SetVoiceMode func(voice.Mode)
	// RequestMic asks for the microphone during this tick, unless voice is off.
	RequestMic func()
	MicLevel   func() voice.Level
	MicError   func() error
	// Devices is mic.Devices.
	Devices func() ([]mic.Device, error)
}

var voiceModeNames = [len(voice.ModeKeys)]string{voice.Off: "Off", voice.PushToTalk: "Push to talk", voice.OpenMic: "Open microphone"}

var voiceTab = tab{
	label: "Voice", drawPreview: (*screen).drawVoicePreview, updatePreview: (*screen).updateMicMeter,
	note: "The microphone is open only in an online game and on this tab. To mute one player, or change their volume, see Players in the lobby or the run's menu.",
	rows: []row{
		{description: "Talk to the others in an online game. While it is off you neither speak nor hear.", update: (*screen).updateVoiceModeRow},
		{description: "The device to record. The default follows your system's choice.", update: (*screen).updateMicrophoneRow},
		controlRow(binding.Rebindable[slices.IndexFunc(binding.Rebindable, func(s binding.Setting) bool { return s.Action == input.Talk })]),
		sliderRow("Noise gate", "An open microphone sends only what passes the mark. Set it just above your room's noise.",
			func(s *config.Settings) *float64 { return &s.VoiceGate }),
		sliderRow("Voices", "How loud the others are. The master volume applies too.",
			func(s *config.Settings) *float64 { return &s.VoiceVolume }),
	},
}

func (s *screen) updateVoiceModeRow(box image.Rectangle) {
	if step := s.form.WideChoice(box, "Voice chat", voiceModeNames[s.VoiceMode()]); step != 0 {
		s.SetVoiceMode(widget.Cycle(s.VoiceMode(), step, len(voiceModeNames)))
	}
}

func (s *screen) updateMicrophoneRow(box image.Rectangle) {
	devices, chosen := s.microphones.choices(s.Settings.Microphone)
	if step := s.form.WideChoice(box, "Microphone", devices[chosen].Name); step != 0 {
		s.ChangeSettings(func(settings *config.Settings) {
			settings.Microphone = devices[widget.Cycle(chosen, step, len(devices))].ID
		})
	}
}

// updateMicMeter leaves the sound system alone while voice is off.
func (s *screen) updateMicMeter(image.Rectangle) {
	const decay = 0.015 // in a tick, so that the meter can be read between syllables
	if s.meterLevel = max(s.MicLevel(), s.meterLevel-decay); s.VoiceMode() != voice.Off {
		s.RequestMic()
		s.microphones.poll(s.Canvas.Now, s.Devices)
	}
}
