package voice

import (
	"sync/atomic"

	"golang.org/x/time/rate"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

// The rate limit for each speaker, who sends 50 frames a second. They may arrive in bursts.
const framesPerSecond, frameBurst = 55, bufferFrames

// Transport sends speech on the links' audio tracks. SendSpeech reports whether there is a link, and never blocks.
type Transport interface {
	SendSpeech(peer link.Key, speech link.Speech) (linked bool)
}

// Router routes speech within one session. Speech goes directly between machines, so host migration doesn't interrupt
// it. The host relays only between machines that have no direct link.
type Router struct {
	chat      *Chat // nil on a server, which only relays
	transport Transport
	party     atomic.Pointer[party]
	limiters  [data.MaxSeats]*rate.Limiter
}

// party lists the machines that have voice on, each under its first player's seat.
type party struct {
	self, host          link.Key
	machines            [data.MaxSeats]link.Key
	ownSeat, otherSeats world.SeatSet
	hostRelays          bool // a host with voice off doesn't relay
}

// NewRouter connects a chat, which may be nil, to a transport. Nothing is routed before the first UpdateParty.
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

// Disconnect stops routing and detaches the chat.
func (r *Router) Disconnect() {
	r.party.Store(&party{})
	if r.chat != nil {
		r.chat.detachRouter(r)
	}
}

// UpdateParty reads the party from the confirmed world. Call it on every tick.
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

// otherSeatOf returns another machine's seat as a set, which is empty if that machine has voice off.
func (p *party) otherSeatOf(machine link.Key) (seats world.SeatSet) {
	for id := range p.otherSeats.All() {
		if p.machines[id] == machine {
			seats |= id.AsSet()
		}
	}
	return seats
}

// broadcast sends to the host last, so that it can ask the host to relay to the machines with no direct link.
func (r *Router) broadcast(speech link.Speech) {
	p := r.party.Load()
	if p.ownSeat == 0 {
		return
	}
	hostSeat := p.otherSeatOf(p.host)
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

// Receive handles speech from a link. Only the host may send speech on another machine's behalf.
func (r *Router) Receive(peer link.Key, speech link.Speech) {
	p := r.party.Load()
	from := p.otherSeatOf(peer)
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
