package ui

import (
	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/input"
)

func (a *app) voiceMode() voice.Mode {
	if a.Voice != nil {
		return *a.Voice
	}
	return a.Settings.Voice
}

// followVoice opens the microphone only while someone could hear it.
func (a *app) followVoice(in *input.State) {
	mode, online := a.voiceMode(), a.visit != nil && a.visit.seated && a.visit.status.Online
	a.Chat.Set(mode, a.Settings.VoiceGate)
	a.Chat.Push(in.Held.Has(input.Talk))
	a.microphone.Set(mode != voice.Off && online, a.Settings.Microphone)
	if online {
		w, volumes := a.visit.view.Confirmed, map[world.Key]float64{}
		for id := range w.Occupied().All() {
			volumes[w.Seats[id].Machine] = a.Settings.MasterVolume * a.Settings.VoiceVolume
		}
		a.Chat.SetVolumes(volumes)
	}
}
