package party

import (
	"image"
	"maps"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

const (
	voiceWidth   = 120
	volumeStep   = 20   // percent
	maxSeenPeers = 1024 // limits how many machines a long session remembers
)

// VoiceState is this machine's voice chat in one tick.
type VoiceState struct {
	Mode     voice.Mode
	Speaking world.SeatSet
	MicError error
}

// shownVoiceTips records which tips have been shown, so that each is shown once.
type shownVoiceTips struct {
	turnOn, micError bool
	unmute           [data.MaxSeats]world.Key // the stranger at each seat for whom the unmute tip was shown
}

// UpdateVoices is called in each tick of an online game. It updates Voices, and returns the gain for each machine.
func (p *Party) UpdateVoices(state VoiceState) map[world.Key]float64 {
	w := p.world()
	p.recordNewPeers(w)
	p.Voices = widget.VoiceStatus{
		On:       firstSeatPerMachine(w) & w.SeatsWhere(func(s *world.Seat) bool { return s.HasVoice }),
		Speaking: state.Speaking, PushToTalk: state.Mode == voice.PushToTalk,
	}
	p.voiceEnabled = state.Mode != voice.Off
	clear(p.nextGains)
	for id := range p.otherVoiceSeats().All() {
		p.nextGains[w.Seats[id].Machine] = p.gainOf(w.Seats[id].Machine)
		p.updatePeerVoice(id)
	}
	if !maps.Equal(p.gains, p.nextGains) {
		p.gains = maps.Clone(p.nextGains)
	}
	if state.MicError != nil && !p.voiceTips.micError {
		p.ShowMessageBanner("glyph/microphone", canvas.Amber, "party.mic_error", state.MicError)
	}
	p.voiceTips.micError = state.MicError != nil
	return p.gains
}

func (p *Party) otherVoiceSeats() world.SeatSet { return p.Voices.On &^ p.Seat.AsSet() }

func (p *Party) updatePeerVoice(id world.SeatID) {
	seat := &p.world().Seats[id]
	if !p.voiceEnabled {
		if !p.voiceTips.turnOn && p.world().PhaseOf(*p.Seat) == world.InLobby {
			p.voiceTips.turnOn = true
			p.ShowMessageBanner("glyph/microphone", canvas.Info, "party.voice_off_tip", widget.SeatName(seat))
		}
		return
	}
	volume, stranger := p.volumeOf(seat.Machine)
	if volume.Muted || volume.Percent == 0 {
		p.Voices.Muted |= id.AsSet()
	}
	if stranger && p.Voices.Speaking.Has(id) && p.voiceTips.unmute[id] != seat.Machine {
		p.voiceTips.unmute[id] = seat.Machine
		p.ShowMessageBanner("glyph/muted", canvas.Plain, "party.stranger_speaks", widget.SeatName(seat))
	}
}

// firstSeatPerMachine returns each machine's first seat, which holds its voice chat state.
func firstSeatPerMachine(w *world.World) world.SeatSet {
	return w.HumanSeats() & w.SeatsWhere(func(s *world.Seat) bool { return s.Key == s.Machine })
}

// recordNewPeers records whether the lobby was public when each machine was first seen, so that a later
// change of visibility neither mutes nor unmutes it.
func (p *Party) recordNewPeers(w *world.World) {
	if len(p.metInPublic) >= maxSeenPeers {
		maps.DeleteFunc(p.metInPublic, func(machine world.Key, _ bool) bool { return w.SeatsOf(machine) == 0 })
	}
	// A public lobby is continued as friends only, but with the same code and the same strangers.
	isPublic := w.Settings.Visibility == world.Public || w.ContinueID != 0 && w.Admission.WasPublic()
	for id := range firstSeatPerMachine(w).All() {
		if _, seen := p.metInPublic[w.Seats[id].Machine]; !seen {
			p.metInPublic[w.Seats[id].Machine] = isPublic
		}
	}
}

// MetInPublic says of each machine whether it was first seen in a public lobby.
func (p *Party) MetInPublic() map[world.Key]bool { return p.metInPublic }

// RestoreMetInPublic takes MetInPublic from before a relaunch.
func (p *Party) RestoreMetInPublic(met map[world.Key]bool) { maps.Copy(p.metInPublic, met) }

// volumeOf returns the player's chosen volume for a machine. Without one, a stranger (a machine first
// met in a public lobby, and not a friend) is muted.
func (p *Party) volumeOf(machine world.Key) (volume save.Volume, stranger bool) {
	volume, chosen := p.Player.VoiceVolume(machine)
	if !chosen && p.metInPublic[machine] && !p.Player.IsFriend(machine) {
		volume.Muted, stranger = true, true
	}
	return volume, stranger
}

func (p *Party) gainOf(machine world.Key) float64 {
	if volume, _ := p.volumeOf(machine); !volume.Muted {
		return p.Settings.MasterVolume * p.Settings.VoiceVolume * float64(volume.Percent) / save.DefaultVolume
	}
	return 0
}

func (s *screen) seatsWithVolumeControls() world.SeatSet {
	if !s.voiceEnabled {
		return 0
	}
	return s.otherVoiceSeats()
}

func volumeControlRects(box image.Rectangle) (mute, quieter, value, louder image.Rectangle) {
	const muteWidth, stepWidth = 60, 16
	mute = canvas.CutLeft(&box, muteWidth)
	canvas.CutLeft(&box, 2)
	quieter, louder = canvas.CutLeft(&box, stepWidth), canvas.CutRight(&box, stepWidth)
	return mute, quieter, box, louder
}

// voiceButtons makes the mute and volume buttons. Changing the volume also unmutes.
func (s *screen) voiceButtons(id world.SeatID) []button {
	if !s.seatsWithVolumeControls().Has(id) {
		return nil
	}
	seat := &s.world().Seats[id]
	machine, name := seat.Machine, widget.SeatName(seat)
	volume, stranger := s.volumeOf(machine)
	set := func(step int, muted bool) func() {
		return func() { s.Player.SetVoiceVolume(machine, save.Volume{Percent: volume.Percent + step, Muted: muted}) }
	}
	label, description := msg.ID("party.mute"), msg.New("party.mute_help", name)
	if stranger {
		label, description = "party.unmute", msg.New("party.unmute_stranger_help", name)
	} else if volume.Muted {
		label, description = "party.unmute", msg.New("party.unmute_help", name)
	}
	mute, quieter, _, louder := volumeControlRects(s.seatLayout(id).voice)
	return []button{
		{mute, buttonID{"party.mute", machine}, label, description, set(0, !volume.Muted)},
		{quieter, buttonID{"party.quieter", machine}, "party.quieter", msg.New("party.quieter_help", name), set(-volumeStep, false)},
		{louder, buttonID{"party.louder", machine}, "party.louder", msg.New("party.louder_help", name), set(volumeStep, false)},
	}
}

func (s *screen) drawVolume(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	switch w := s.world(); {
	case s.seatsWithVolumeControls().Has(id):
		volume, _ := s.volumeOf(w.Seats[id].Machine)
		clr := canvas.Gold
		if volume.Muted {
			clr = canvas.Faint
		}
		_, _, value, _ := volumeControlRects(box)
		c.DrawText(value, canvas.Body.WithColor(clr).Centered(), i18n.T("common.percent", volume.Percent))
	case !box.Empty() && (firstSeatPerMachine(w) &^ s.Voices.On).Has(id):
		c.DrawText(box, canvas.Body.WithColor(canvas.Faint).Centered(), i18n.T("party.voice_off"))
	}
}

// drawVoiceTip explains why there are no volume controls, when others have voice chat on.
func (s *screen) drawVoiceTip(c *canvas.Canvas, line image.Rectangle) {
	if !s.voiceEnabled && s.otherVoiceSeats() != 0 {
		widget.DrawCenteredIconLabel(c, line, "glyph/microphone", canvas.Body.WithColor(canvas.Info), i18n.T("party.others_have_voice"))
	}
}
