package voice

import (
	"sync/atomic"

	"golang.org/x/time/rate"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

// A speaker makes 50 frames a second, and they may come in a bunch.
const framesPerSecond, frameBurst = 55, queueFrames

// Line is the links' audio tracks. Speak reports whether there is a link, and never waits.
type Line interface {
	Speak(peer link.Key, speech link.Speech) (linked bool)
}

// Switchboard decides who hears whom in one session. Speech goes straight from each machine to each
// other, so it does not notice a change of host. The host passes on only what has no such link.
type Switchboard struct {
	chat    *Chat // nil on a server, which only passes speech on
	line    Line
	party   atomic.Pointer[party]
	rations [data.MaxSeats]*rate.Limiter
}

// party is the machines that have voice on, each at the seat of its first player.
type party struct {
	self, host link.Key
	machines   [data.MaxSeats]link.Key
	own, other world.SeatSet
	hostHelps  bool // a host with voice off carries nobody's
}

// Connect puts a chat, which may be nil, on a line. Nobody is heard before the first Follow.
func Connect(chat *Chat, line Line) *Switchboard {
	b := &Switchboard{chat: chat, line: line}
	b.party.Store(&party{})
	for i := range b.rations {
		b.rations[i] = rate.NewLimiter(framesPerSecond, frameBurst)
	}
	if chat != nil {
		chat.plug(b)
	}
	return b
}

// Disconnect takes the chat off the line.
func (b *Switchboard) Disconnect() {
	b.party.Store(&party{})
	if b.chat != nil {
		b.chat.unplug(b)
	}
}

// Follow takes the party from the confirmed world. Call it on every tick.
func (b *Switchboard) Follow(w *world.World, self link.Key) {
	p := party{self: self, host: w.Host, hostHelps: w.Dedicated() && w.Host == w.Server}
	for id := range w.Occupied().All() {
		seat := &w.Seats[id]
		if !seat.HasVoice || seat.Key != seat.Machine {
			continue
		}
		p.machines[id], p.hostHelps = seat.Machine, p.hostHelps || seat.Machine == w.Host
		if seat.Machine == self {
			p.own = id.Only()
		} else {
			p.other |= id.Only()
		}
	}
	if p != *b.party.Load() {
		b.party.Store(new(p))
	}
}

// seatOf is empty for this machine, and for one that has no voice.
func (p *party) seatOf(machine link.Key) (seats world.SeatSet) {
	for id := range p.other.All() {
		if p.machines[id] == machine {
			seats |= id.Only()
		}
	}
	return seats
}

// send speaks to the host last, so as to ask it to pass the speech on to those with no link.
func (b *Switchboard) send(speech link.Speech) {
	p := b.party.Load()
	if p.own == 0 {
		return
	}
	hostSeat := p.seatOf(p.host)
	unlinked := b.speakTo(p, p.other&^hostSeat, speech)
	if p.host != p.self && p.hostHelps && hostSeat|unlinked != 0 {
		speech.Onward = unlinked
		b.line.Speak(p.host, speech)
	}
}

func (b *Switchboard) speakTo(p *party, seats world.SeatSet, speech link.Speech) (unlinked world.SeatSet) {
	for id := range seats.All() {
		if !b.line.Speak(p.machines[id], speech) {
			unlinked |= id.Only()
		}
	}
	return unlinked
}

// Receive takes speech from a link. Only the host is believed about who spoke.
func (b *Switchboard) Receive(peer link.Key, speech link.Speech) {
	p := b.party.Load()
	from := p.seatOf(peer)
	if speech.From != 0 && peer == p.host {
		from = speech.From & p.other
	}
	if from.Count() != 1 || !b.rations[from.Nth(0)].Allow() {
		return
	}
	if p.host == p.self && p.hostHelps {
		b.speakTo(p, speech.Onward&p.other&^from, link.Speech{Frame: speech.Frame, Sound: speech.Sound, From: from})
	}
	if seat := from.Nth(0); b.chat != nil {
		b.chat.hear(seat, p.machines[seat], &speech)
	}
}
