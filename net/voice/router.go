package voice

import (
	"sync/atomic"

	"golang.org/x/time/rate"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

// A speaker makes 50 frames a second, and they may come in a bunch.
const framesPerSecond, frameBurst = 55, bufferFrames

// Transport is the links' audio tracks. Speak reports whether there is a link, and never waits.
type Transport interface {
	SendSpeech(peer link.Key, speech link.Speech) (linked bool)
}

// Router decides who hears whom in one session. Speech goes straight from each machine to each
// other, so it does not notice a change of host. The host passes on only what has no such link.
type Router struct {
	chat      *Chat // nil on a server, which only passes speech on
	transport Transport
	party     atomic.Pointer[party]
	limiters  [data.MaxSeats]*rate.Limiter
}

// party is the machines that have voice on, each at the seat of its first player.
type party struct {
	self, host          link.Key
	machines            [data.MaxSeats]link.Key
	ownSeat, otherSeats world.SeatSet
	hostRelays          bool // a host with voice off carries nobody's
}

// NewRouter puts a chat, which may be nil, on a line. Nobody is heard before the first Follow.
func NewRouter(chat *Chat, transport Transport) *Router {
	r := &Router{chat: chat, transport: transport}
	r.party.Store(&party{})
	for i := range r.limiters {
		r.limiters[i] = rate.NewLimiter(framesPerSecond, frameBurst)
	}
	if chat != nil {
		chat.attachRouter(r)
	}
	return r
}

// Disconnect takes the chat off the line.
func (r *Router) Disconnect() {
	r.party.Store(&party{})
	if r.chat != nil {
		r.chat.detachRouter(r)
	}
}

// UpdateParty takes the party from the confirmed world. Call it on every tick.
func (r *Router) UpdateParty(w *world.World, self link.Key) {
	p := party{self: self, host: w.Host, hostRelays: w.IsDedicated() && w.Host == w.Server}
	for id := range w.OccupiedSeats().All() {
		seat := &w.Seats[id]
		if !seat.HasVoice || seat.Key != seat.Machine {
			continue
		}
		p.machines[id], p.hostRelays = seat.Machine, p.hostRelays || seat.Machine == w.Host
		if seat.Machine == self {
			p.ownSeat = id.AsSet()
		} else {
			p.otherSeats |= id.AsSet()
		}
	}
	if p != *r.party.Load() {
		r.party.Store(new(p))
	}
}

// seatOf is empty for this machine, and for one that has no voice.
func (p *party) seatOf(machine link.Key) (seats world.SeatSet) {
	for id := range p.otherSeats.All() {
		if p.machines[id] == machine {
			seats |= id.AsSet()
		}
	}
	return seats
}

// broadcast speaks to the host last, so as to ask it to pass the speech on to those with no link.
func (r *Router) broadcast(speech link.Speech) {
	p := r.party.Load()
	if p.ownSeat == 0 {
		return
	}
	hostSeat := p.seatOf(p.host)
	unlinked := r.sendToSeats(p, p.otherSeats&^hostSeat, speech)
	if p.host != p.self && p.hostRelays && hostSeat|unlinked != 0 {
		speech.RelayTo = unlinked
		r.transport.SendSpeech(p.host, speech)
	}
}

func (r *Router) sendToSeats(p *party, seats world.SeatSet, speech link.Speech) (unlinked world.SeatSet) {
	for id := range seats.All() {
		if !r.transport.SendSpeech(p.machines[id], speech) {
			unlinked |= id.AsSet()
		}
	}
	return unlinked
}

// Receive takes speech from a link. Only the host is believed about who spoke.
func (r *Router) Receive(peer link.Key, speech link.Speech) {
	p := r.party.Load()
	from := p.seatOf(peer)
	if speech.From != 0 && peer == p.host {
		from = speech.From & p.otherSeats
	}
	if from.Count() != 1 || !r.limiters[from.Nth(0)].Allow() {
		return
	}
	if p.host == p.self && p.hostRelays {
		r.sendToSeats(p, speech.RelayTo&p.otherSeats&^from, link.Speech{Frame: speech.Frame, Audio: speech.Audio, From: from})
	}
	if seat := from.Nth(0); r.chat != nil {
		r.chat.enqueueSpeech(seat, p.machines[seat], &speech)
	}
}
