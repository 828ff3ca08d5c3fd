package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	calmPulse   = time.Second
	urgentPulse = 50 * time.Millisecond
	// pulseFresh is how long a pulse says where its sender stands.
	pulseFresh = 700 * time.Millisecond
)

// pulser is a role that has a standing to report.
type pulser interface {
	// pulseFor fills in the role's part of a pulse to one machine.
	pulseFor(to link.Key, pulse *wire.Pulse)
}

func (p *Peer) keepPulse(to link.Key, n *neighbour) {
	pulse, interval := p.pulseTo(to), calmPulse
	if pulse == nil {
		return
	}
	if pulse.Urgent {
		interval = urgentPulse
		if n.pulses.next > p.now+urgentPulse { // it does not wait out a calm interval
			n.pulses = metronome{}
		}
	}
	if n.pulses.due(p.now, interval) {
		p.send(to, link.Fast, pulse)
	}
}

// pulseTo is nil while this machine has no world.
func (p *Peer) pulseTo(to link.Key) *wire.Pulse {
	role, hasStanding := p.role.(pulser)
	if !hasStanding || p.record == nil {
		return nil
	}
	pulse := &wire.Pulse{Session: p.session, SentAt: p.now, Term: p.term, Tick: p.record.world.Tick, HearsYou: p.freshPulse(to) != nil}
	role.pulseFor(to, pulse)
	return pulse
}

// hearPulse reports false for a pulse of another session, or one that a later has overtaken.
func (p *Peer) hearPulse(from link.Key, pulse *wire.Pulse) bool {
	n := p.mesh.of(from)
	if p.record == nil || pulse.Session != p.session || n.pulse != nil && pulse.SentAt < n.pulse.SentAt {
		return false
	}
	n.pulse, n.pulsedAt = pulse, p.now
	if pulse.Hearing && (pulse.Following != from || pulse.Machines > 0) {
		p.hearOfHost(pulse.Following)
	}
	if answer := p.pulseTo(from); pulse.Urgent && n.answers.due(p.now, urgentPulse/2) {
		answer.Urgent = false // or the two would answer each other for ever
		p.send(from, link.Fast, answer)
	}
	return true
}

// freshPulse is a machine's latest pulse, or nil if that is too old to go by.
func (p *Peer) freshPulse(from link.Key) *wire.Pulse {
	if n := p.mesh[from]; n != nil && !n.gone && p.now-n.pulsedAt <= pulseFresh {
		return n.pulse
	}
	return nil
}
