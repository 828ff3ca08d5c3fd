package ui

import (
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/config"
	"altair/ui/internal/screen/party"
	"altair/ui/internal/screen/settings"
)

func (a *app) voiceMode() voice.Mode {
	if a.Voice != nil {
		return *a.Voice
	}
	return a.Settings.Voice
}

func (a *app) setVoiceMode(mode voice.Mode) {
	a.Voice = nil
	a.changeSettings(func(s *config.Settings) { s.Voice = mode })
}

func (a *app) voiceTab() settings.VoiceConfig {
	return settings.VoiceConfig{
		VoiceMode: a.voiceMode, SetVoiceMode: a.setVoiceMode, RequestMic: func() { a.metering = true },
		MicLevel: a.Chat.MicLevel, MicError: a.microphone.Err, Devices: mic.Devices,
	}
}

// followVoice opens the microphone only while someone could hear it, or see its meter. It follows
// the screen's update, which says whether the keys are typing.
func (a *app) followVoice() {
	mode, online := a.voiceMode(), a.visit != nil && a.visit.seated && a.visit.status.Online
	a.Chat.SetMode(mode, a.Settings.VoiceGate)
	a.Chat.SetTalkKeyHeld(a.couch.IsTalkHeld())
	a.microphone.Set(mode != voice.Off && (online || a.metering), a.Settings.Microphone)
	if a.metering = false; online {
		a.Chat.SetVolumes(a.visit.party.UpdateVoices(party.VoiceState{Mode: mode, Speaking: a.Chat.SpeakingSeats(), MicError: a.microphone.Err()}))
	} else {
		a.Chat.SetVolumes(nil)
	}
}
