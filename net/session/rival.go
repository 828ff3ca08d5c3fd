package session

import (
	"bytes"
	"time"

	"altair/data/fixed"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// handleLinkEvent dials any other host of this session that advertises under the invite code. A server also looks for
// the party that it had before a restart.
func (h *host) handleLinkEvent(event *link.Event) {
	advert := &event.Advert
	switch {
	case event.Kind == link.Denied:
		h.handleDenied(event)
	case event.Kind != link.HostFound || advert.Protocol != link.Protocol || len(h.mesh) >= maxNeighbours:
	case advert.Session == h.session:
		h.ensureLink(advert.Host)
	case h.shouldRejoin(advert):
		h.ensureLink(advert.Host)
		h.earlierSession = new(*advert)
	}
}

// resolveSplit makes this host yield to a rival if it should. Only the host with the higher key (the arbiter) compares
// the two: if both did, with stale numbers, both could yield, or neither.
func (h *host) resolveSplit() {
	if h.rejoinEarlierSession() {
		return
	}
	for _, key := range sortedKeys(h.mesh) {
		rival := h.rivalHeartbeat(key)
		if rival == nil {
			continue
		}
		h.ensureLink(key)
		if h.shouldYieldTo(key, rival) {
			h.switchToHost(key)
			return
		}
	}
}

// shouldYieldTo can't verify a rival's claims, so it limits the damage that a false claim can do. A side with most of the
// lobby's players never yields because of size, and gives up a wiped or waiting run only to one of its own players. After
// a failed attempt to join a rival, it backs off.
func (h *host) shouldYieldTo(key link.Key, rival *wire.Heartbeat) bool {
	switch runs := h.compareRuns(rival); {
	case !rival.HearsYou, h.hasExpelled(key), h.now < h.mesh.getOrAdd(key).switchBackoff.until:
		return false
	case h.acceptsExpulsionBy(key, rival):
		return true
	case runs == splitStay:
		return false
	case h.isEmptyServer(), runs == splitYield && (h.hasEverSeated(key) || !h.fillsMostOfLobby()):
		return true
	case h.fillsMostOfLobby():
		return false
	case h.decidesSplitWith(key):
		return h.isGuestCountStable() && !h.outranks(rival)
	}
	return rival.ClaimsHost
}

// rivalHeartbeat returns a machine's recent heartbeat if it is another host of this session, or else nil.
func (h *host) rivalHeartbeat(key link.Key) *wire.Heartbeat {
	if heartbeat := h.recentHeartbeat(key); heartbeat != nil && heartbeat.Following == key && heartbeat.HearsHost {
		return heartbeat
	}
	return nil
}

func (h *host) decidesSplitWith(rival link.Key) bool { return bytes.Compare(h.self[:], rival[:]) > 0 }

// isGuestCountStable reports whether this machine has been hosting, and awake, for long enough to count its guests.
func (h *host) isGuestCountStable() bool {
	return h.log.world.Tick-max(h.term.StartTick, h.wakeTick) >= fixed.Second/3
}

// outranks prefers the side with more machines, and then the later tick. The rival's tick is slightly stale, so in a
// near tie the rival (the lower key) stays.
func (h *host) outranks(rival *wire.Heartbeat) bool {
	const tooClose = fixed.Second / 3
	if machines := h.activeMachineCount(); machines != rival.Machines {
		return machines > rival.Machines
	}
	return h.log.world.Tick > rival.Tick+tooClose
}

func (h *host) fillHeartbeat(to link.Key, heartbeat *wire.Heartbeat) {
	conn, rival := h.guests[to], h.rivalHeartbeat(to)
	heartbeat.Following, heartbeat.HearsHost, heartbeat.ServesYou = h.self, true, conn != nil
	heartbeat.Machines, heartbeat.Links = h.activeMachineCount(), h.linkQualities()
	heartbeat.ClaimsHost = rival != nil && h.decidesSplitWith(to) && h.isGuestCountStable() && h.outranks(rival)
	heartbeat.ExpelledYou = h.hasExpelled(to)
	heartbeat.Run = h.runState()
	if w := h.log.world; rival != nil {
		heartbeat.RunFinished, heartbeat.ConcedesWipe = finishedRunResult(w, rival.Run.Stamp) != nil, hasWipedCopyOf(w, &rival.Run)
	}
	// A guest that hasn't answered in this term may not know of it, or may be hosting.
	heartbeat.Urgent = rival != nil || conn != nil && (!conn.inTerm && conn.joinRequest == nil || h.now-conn.heardAt >= guestSilentTimeout)
}

const (
	// Two hosts that can reach each other merge well within this time, so a shorter split isn't reported.
	splitNoticeDelay = 3 * time.Second
	// The other side has left if nothing is heard of it for this long.
	splitTimeout           = 8 * time.Second
	reunitedNoticeDuration = 5 * time.Second
)

// splitTracker tracks another host of this session, for Status.Party. Adverts go through the brokers, so it also learns
// of a host that it can't reach.
type splitTracker struct {
	state          PartyState
	otherHost      link.Key // or noMachine
	since, heardAt time.Duration
}

func (p *Peer) recordOtherHost(host link.Key) {
	if p.isNewcomer() || host == p.self || host == p.term.Host || p.sharesWorldWith(host) || p.hasExpelled(host) {
		return
	}
	if p.split.otherHost == noMachine {
		p.split = splitTracker{since: p.now}
	}
	p.split.otherHost, p.split.heardAt = host, p.now
}

// sharesWorldWith reports whether a machine is currently playing in the same world as this one.
func (p *Peer) sharesWorldWith(machine link.Key) bool {
	w := p.log.world
	present := w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == machine && s.Presence == world.Present })
	return p.holdsSeats() && (machine == w.Host || present != 0)
}

func (p *Peer) updateSplitState() {
	switch s := &p.split; {
	case s.otherHost == noMachine:
		if p.now-s.since > reunitedNoticeDuration {
			s.state = Together
		}
	case p.sharesWorldWith(s.otherHost) && s.state == Split:
		*s = splitTracker{state: Reunited, since: p.now}
	case p.sharesWorldWith(s.otherHost), p.now-s.heardAt > splitTimeout:
		*s = splitTracker{}
	case s.heardAt-s.since >= splitNoticeDelay:
		s.state = Split
	}
}

// isReplacedBy reports whether a rival is the host that this one lost, or continues that host's term with at least as
// many machines.
func (h *host) isReplacedBy(rival link.Key, parent uint32, machines uint8) bool {
	return rival == h.lost.host || parent == uint32(h.term.Parent) && machines >= h.activeMachineCount()
}

func (h *host) fillsMostOfLobby() bool {
	w := h.log.world
	return 2*h.activeMachineCount() > w.Settings.MaxPlayers+world.BoolToByte(w.IsDedicated())
}
