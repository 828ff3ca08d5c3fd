package party

import (
	"altair/data"
	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// VoiceState is this machine's voice chat in one tick.
type VoiceState struct {
	Mode     voice.Mode
	Speaking world.SeatSet
	MicError error // with the microphone
}

// shownVoiceTips is what the player has been told of voice chat, since each thing is said once.
type shownVoiceTips struct {
	turnOn, micError bool
	unmute           [data.MaxSeats]world.Key // the stranger at each seat
}

// UpdateVoices is called in each tick online. It brings Voices up to date, and returns how loudly to
// play each machine.
func (p *Party) UpdateVoices(state VoiceState) map[world.Key]float64 {
	w := p.world()
	p.volumes.recordNewPeers(w)
	p.Voices = widget.VoiceStatus{
		On:       primarySeats(w) & w.SeatsWhere(func(s *world.Seat) bool { return s.HasVoice }),
		Speaking: state.Speaking, PushToTalk: state.Mode == voice.PushToTalk,
	}
	p.voiceEnabled = state.Mode != voice.Off
	for id := range p.otherVoiceSeats().All() {
		p.updatePeerVoice(id)
	}
	if state.MicError != nil && !p.voiceTips.micError {
		p.ShowBanner(widget.Banner{Glyph: "glyph/microphone", Color: canvas.Amber, Text: words.MicErrorMessage(state.MicError)})
	}
	p.voiceTips.micError = state.MicError != nil
	return p.volumes.gainsForSeats(w, p.otherVoiceSeats(), p.Settings.MasterVolume*p.Settings.VoiceVolume)
}

func (p *Party) otherVoiceSeats() world.SeatSet { return p.Voices.On &^ p.Seat.AsSet() }

func (p *Party) updatePeerVoice(id world.SeatID) {
	seat := &p.world().Seats[id]
	if !p.voiceEnabled {
		if !p.voiceTips.turnOn && p.world().PhaseOf(*p.Seat) == world.InLobby {
			p.voiceTips.turnOn = true
			p.ShowBanner(widget.Banner{Glyph: "glyph/microphone", Color: canvas.Info, Text: seat.Name.String() + " has voice chat on. To join in, see Voice in the settings."})
		}
		return
	}
	volume, stranger := p.volumes.volumeOf(seat.Machine)
	if volume.Muted || volume.Percent == 0 {
		p.Voices.Muted |= id.AsSet()
	}
	if stranger && p.Voices.Speaking.Has(id) && p.voiceTips.unmute[id] != seat.Machine {
		p.voiceTips.unmute[id] = seat.Machine
		p.ShowBanner(widget.Banner{Glyph: "glyph/muted", Color: canvas.Plain, Text: seat.Name.String() + " is speaking. Strangers start muted: unmute them in Players."})
	}
}
