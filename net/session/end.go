package session

import (
	"math"
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

// Leave ends this machine's part. If it hosts, the next by join order takes over.
func (p *Peer) Leave(now time.Duration) {
	p.setTime(now)
	if p.Ended() {
		return
	}
	if h, hosting := p.role.(*host); hosting {
		h.flush()
	}
	p.end(Left)
}

// Ended reports whether the session is over for this machine.
func (p *Peer) Ended() bool { return p.role == ended{} }

func (p *Peer) end(why Ending) {
	p.role, p.status.Ending = ended{}, why
	p.config.Network.Announce(nil)
	// The Sure lane would take a second to mend a loss, and a handover cannot wait for that.
	lanes := []link.Lane{link.Fast, link.Fast, link.Sure}
	if why == TooSlow || why == LinkTooSlow || why == Refused || why == NoRoute {
		lanes = nil // the player did not choose to go, so the run should wait for them as for a lost link
	}
	for _, key := range p.mesh.keys() {
		for _, lane := range lanes {
			p.send(key, lane, &wire.Goodbye{})
		}
		p.config.Network.Hangup(key)
	}
}

// ended is the role that does nothing.
type ended struct{}

func (ended) advance()                       {}
func (ended) receive(link.Key, wire.Message) {}
func (ended) notice(*link.Event)             {}
func (ended) overslept(time.Duration)        {}
func (ended) nextTick() time.Duration        { return math.MaxInt64 }
func (ended) describe(status *Status)        { status.Stage = Ended }
