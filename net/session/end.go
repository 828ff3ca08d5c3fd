package session

import (
	"math"
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

// Leave ends the session for this machine. If it is the host, the next machine in join order takes over.
func (p *Peer) Leave(now time.Duration) {
	p.setTime(now)
	if p.Ended() {
		return
	}
	if h, hosting := p.role.(*host); hosting {
		h.flushFrames()
	}
	p.endSession(Left)
}

// Ended reports whether the session is over for this machine.
func (p *Peer) Ended() bool { return p.role == endedRole{} }

func (p *Peer) endSession(reason EndReason) {
	p.role, p.status.EndReason = endedRole{}, reason
	p.config.Network.Announce(nil)
	// The reliable lane takes a second to resend a lost packet, which is too slow for a handover.
	lanes := []link.Lane{link.Unreliable, link.Unreliable, link.Reliable}
	if reason == TooSlow || reason == LinkTooSlow || reason == Refused || reason == NoRoute {
		lanes = nil // the player didn't choose to leave, so the run should wait for them as after a lost link
	}
	for _, key := range p.mesh.sortedKeys() {
		for _, lane := range lanes {
			p.send(key, lane, &wire.Goodbye{})
		}
		p.config.Network.Hangup(key)
	}
}

// endedRole is the role after the session has ended. It does nothing.
type endedRole struct{}

func (endedRole) update()                              {}
func (endedRole) handleMessage(link.Key, wire.Message) {}
func (endedRole) handleLinkEvent(*link.Event)          {}
func (endedRole) resumeAfterSleep(time.Duration)       {}
func (endedRole) nextUpdateTime() time.Duration        { return math.MaxInt64 }
func (endedRole) fillStatus(status *Status)            { status.State = Ended }
