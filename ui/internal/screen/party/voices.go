package party

import (
	"altair/data"
	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Talk is this machine's voice chat in one tick.
type Talk struct {
	Mode     voice.Mode
	Speaking world.SeatSet
	Trouble  error // with the microphone
}

// advice is what the player has been told of voice chat, since each thing is said once.
type advice struct {
	turnOn, trouble bool
	unmute          [data.MaxSeats]world.Key // the stranger at each seat
}

// FollowVoices is called in each tick online. It brings Voices up to date, and returns how loudly to
// play each machine.
func (p *Party) FollowVoices(talk Talk) map[world.Key]float64 {
	w := p.world()
	p.hearing.meet(w)
	p.Voices = widget.Voices{
		On:       machines(w) & w.SeatsWhere(func(s *world.Seat) bool { return s.HasVoice }),
		Speaking: talk.Speaking, Pushes: talk.Mode == voice.Push,
	}
	p.listening = talk.Mode != voice.Off
	for id := range p.otherVoices().All() {
		p.followVoice(id)
	}
	if talk.Trouble != nil && !p.advised.trouble {
		p.News(widget.Banner{Glyph: "glyph/microphone", Ink: canvas.Amber, Text: words.CannotSpeak(talk.Trouble)})
	}
	p.advised.trouble = talk.Trouble != nil
	return p.hearing.gainsOf(w, p.otherVoices(), p.Settings.MasterVolume*p.Settings.VoiceVolume)
}

func (p *Party) otherVoices() world.SeatSet { return p.Voices.On &^ p.Seat.Only() }

func (p *Party) followVoice(id world.SeatID) {
	seat := &p.world().Seats[id]
	if !p.listening {
		if !p.advised.turnOn && p.world().PhaseOf(*p.Seat) == world.InLobby {
			p.advised.turnOn = true
			p.News(widget.Banner{Glyph: "glyph/microphone", Ink: canvas.Info, Text: seat.Name.String() + " has voice chat on. To join in, see Voice in the settings."})
		}
		return
	}
	volume, stranger := p.hearing.volumeOf(seat.Machine)
	if volume.Muted || volume.Percent == 0 {
		p.Voices.Muted |= id.Only()
	}
	if stranger && p.Voices.Speaking.Has(id) && p.advised.unmute[id] != seat.Machine {
		p.advised.unmute[id] = seat.Machine
		p.News(widget.Banner{Glyph: "glyph/muted", Ink: canvas.Plain, Text: seat.Name.String() + " is speaking. Strangers start muted: unmute them in Players."})
	}
}
