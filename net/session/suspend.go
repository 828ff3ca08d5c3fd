package session

import (
	"bytes"
	"time"

	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// reclaimTimeout is how long after a change of host the old one, back from a restart, may take over again.
const reclaimTimeout = 30 * time.Second

// Suspended is a machine's place in a session, for the process that replaces it. It is no stored format: only the same build
// can read it.
type Suspended struct {
	Snapshot []byte
	// IsAlone is set if no other machine plays in its world, which then stands still until it is resumed.
	IsAlone bool

	HandedOver   bool
	PreviousHost link.Key // which may be restarting too
}

// HandOver begins a host's handover before it is suspended, which spares the guests the wait for an election. It reports false if
// there is nothing to hand over, or nobody to take it.
func (p *Peer) HandOver() bool {
	if _, hosting := p.role.(*host); !hosting {
		return false
	}
	w := p.log.world
	candidates := p.otherMachinesSeats() & w.SeatsWhere(func(s *world.Seat) bool {
		return s.Presence == world.Present && p.mesh[s.Machine] != nil && p.mesh[s.Machine].linked
	})
	if candidates == 0 {
		return false
	}
	p.handedOver = p.SendCommand(0, world.Command{Kind: world.TransferHost, Machine: w.Seats[w.FirstJoined(candidates)].Machine})
	return p.handedOver
}

// HasHandedOver reports whether another machine is known to have taken over.
func (p *Peer) HasHandedOver() bool { return p.term.Host != p.self }

// Suspend ends the session for this process only. It sends no Goodbye, so the machine keeps its seats as over a lost link. It
// reports false, and does nothing, if the machine has no place to come back to.
func (p *Peer) Suspend() (s Suspended, ok bool) {
	if p.Ended() || p.isNewcomer() {
		return s, false
	}
	snapshot := wire.JoinSnapshot{Session: p.session, Term: p.term, Rules: p.rules.packed(), World: p.log.world.Snapshot()}
	s = Suspended{
		Snapshot: snapshot.Encode(), IsAlone: p.term.Host == p.self && p.otherMachinesSeats() == 0,
		HandedOver: p.handedOver, PreviousHost: p.previousHost,
	}
	p.role, p.status.EndReason = endedRole{}, Left
	p.config.Network.Announce(nil)
	for _, key := range sortedKeys(p.mesh) {
		p.config.Network.Hangup(key)
	}
	return s, true
}

// Resume takes a suspended machine's place. A lone host goes on from the very tick, after a countdown. Any other machine shows its
// old world while it loads the host's, and falls back on that world as after a lost link. The config's players are the same.
func Resume(config Config, s Suspended, now time.Duration) (*Peer, error) {
	snapshot, err := wire.DecodeJoinSnapshot(s.Snapshot)
	if err != nil {
		return nil, err
	}
	p, rules := newPeer(config, config.Players[0].Key, now), config.Rules
	if !bytes.Equal(snapshot.Rules, p.rules.packed()) {
		if rules, err = wire.UnpackRules(snapshot.Rules); err != nil {
			return nil, err
		}
	}
	w, err := world.Restore(rules, snapshot.World)
	if err != nil {
		return nil, err
	}
	if s.IsAlone && w.InRun() && (!w.IsPaused() || w.IsResuming()) {
		w.StartResumeCountdown()
	}
	p.session, p.term = snapshot.Session, snapshot.Term
	p.resetToWorld(w)
	p.markEndedRun(p.session, w)
	switch {
	case !p.refreshLocalSeats(): // it was between two hosts' worlds
		return Join(config, now), nil
	case p.term.Host == p.self: // also if its successor never answered, as when both have lost one sound server
		p.becomeHost(false)
		p.previousHost = s.PreviousHost
	default:
		if s.HandedOver {
			p.reclaimsUntil = now + reclaimTimeout
		}
		p.switchToHost(p.term.Host)
	}
	return p, nil
}

// reclaimsHost reports whether this machine hosted until it was restarted, and is ready to do so again.
func (g *guest) reclaimsHost(from link.Key) bool {
	return from == g.host && g.now < g.reclaimsUntil && g.isLinkedToAllPlayers()
}

// handBackAfterRestart makes the previous host the host again, and so the leader, if it asks in time.
func (h *host) handBackAfterRestart() {
	heartbeat := h.recentHeartbeat(h.previousHost)
	if heartbeat == nil || !heartbeat.ClaimsHost || heartbeat.Term != h.term || h.previousHost == h.log.world.Server {
		return
	}
	if ticksToDuration(h.log.world.Tick-h.term.StartTick) < reclaimTimeout {
		h.SendCommand(0, world.Command{Kind: world.TransferHost, Machine: h.previousHost})
	}
	h.previousHost = noMachine
}
