package ui

import (
	"altair/net/voice"
	"altair/render/sound/mic"
	"altair/ui/internal/home"
	"altair/ui/internal/screen/options"
	"altair/ui/internal/screen/party"
)

func (a *app) voiceMode() voice.Mode {
	if a.Voice != nil {
		return *a.Voice
	}
	return a.Settings.Voice
}

func (a *app) setVoiceMode(mode voice.Mode) {
	a.Voice = nil
	a.changeSettings(func(s *home.Settings) { s.Voice = mode })
}

func (a *app) voiceTab() options.Voice {
	return options.Voice{
		Mode: a.voiceMode, SetMode: a.setVoiceMode, Listen: func() { a.metering = true },
		Level: a.Chat.Level, Trouble: a.microphone.Trouble, Devices: mic.Devices,
	}
}

// followVoice opens the microphone only while someone could hear it, or see its meter. It follows
// the screen's update, which says whether the keys are typing.
func (a *app) followVoice() {
	mode, online := a.voiceMode(), a.visit != nil && a.visit.seated && a.visit.status.Online
	a.Chat.Set(mode, a.Settings.VoiceGate)
	a.Chat.Push(a.couch.Talking())
	a.microphone.Set(mode != voice.Off && (online || a.metering), a.Settings.Microphone)
	if a.metering = false; online {
		a.Chat.SetVolumes(a.visit.party.FollowVoices(party.Talk{Mode: mode, Speaking: a.Chat.Speaking(), Trouble: a.microphone.Trouble()}))
	} else {
		a.Chat.SetVolumes(nil)
	}
}
