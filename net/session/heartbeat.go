package session

import (
	"time"

	"altair/net/internal/wire"
	"altair/net/link"
)

const (
	heartbeatInterval       = time.Second
	urgentHeartbeatInterval = 50 * time.Millisecond
	// heartbeatMaxAge is how long a heartbeat counts as its sender's current state.
	heartbeatMaxAge = 700 * time.Millisecond
)

// heartbeatSender is a role that sends heartbeats: the host or a guest.
type heartbeatSender interface {
	fillHeartbeat(to link.Key, heartbeat *wire.Heartbeat)
}

func (p *Peer) sendHeartbeatIfDue(to link.Key, n *neighbour) {
	heartbeat, interval := p.buildHeartbeat(to), heartbeatInterval
	if heartbeat == nil {
		return
	}
	if heartbeat.Urgent {
		interval = urgentHeartbeatInterval
		if n.heartbeatTimer.next > p.now+urgentHeartbeatInterval { // don't wait out the normal interval
			n.heartbeatTimer = intervalTimer{}
		}
	}
	if n.heartbeatTimer.fireIfDue(p.now, interval) {
		p.send(to, link.Unreliable, heartbeat)
	}
}

// buildHeartbeat returns nil while this machine has no world.
func (p *Peer) buildHeartbeat(to link.Key) *wire.Heartbeat {
	role, sendsHeartbeats := p.role.(heartbeatSender)
	if !sendsHeartbeats || p.log == nil {
		return nil
	}
	heartbeat := &wire.Heartbeat{Session: p.session, SentAt: p.now, Term: p.term, Tick: p.log.world.Tick, HearsYou: p.recentHeartbeat(to) != nil}
	role.fillHeartbeat(to, heartbeat)
	return heartbeat
}

// handleHeartbeat records a heartbeat. It reports false for one that is out of order or from another session.
func (p *Peer) handleHeartbeat(from link.Key, heartbeat *wire.Heartbeat) bool {
	n := p.mesh.getOrAdd(from)
	if p.log == nil || heartbeat.Session != p.session || n.heartbeat != nil && heartbeat.SentAt < n.heartbeat.SentAt {
		return false
	}
	n.heartbeat, n.heartbeatAt = heartbeat, p.now
	if heartbeat.HearsHost && (heartbeat.Following != from || heartbeat.Machines > 0) {
		p.recordOtherHost(heartbeat.Following)
	}
	if answer := p.buildHeartbeat(from); heartbeat.Urgent && n.replyTimer.fireIfDue(p.now, urgentHeartbeatInterval/2) {
		answer.Urgent = false // or the two would answer each other for ever
		p.send(from, link.Unreliable, answer)
	}
	return true
}

// recentHeartbeat returns a machine's latest heartbeat, or nil if that is stale.
func (p *Peer) recentHeartbeat(from link.Key) *wire.Heartbeat {
	if n := p.mesh[from]; n != nil && !n.hasQuit && p.now-n.heartbeatAt <= heartbeatMaxAge {
		return n.heartbeat
	}
	return nil
}
