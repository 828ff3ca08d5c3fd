package session

import (
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

const (
	// abandonedRunTimeout is how long a server keeps a run after its last player has left.
	abandonedRunTimeout = time.Minute
	// idleUpdateInterval is how often an empty server updates. It is well below sleepThreshold.
	idleUpdateInterval = 100 * time.Millisecond
)

// server holds the values that a dedicated server uses to open each new lobby.
type server struct {
	rules    *data.Rules
	settings world.Settings
}

// Serve opens a lobby on a dedicated server, which has no players of its own.
func Serve(config Config, self link.Key, settings world.Settings, id uint64, now time.Duration) *Peer {
	p := newPeer(config, self, now)
	p.server = &server{rules: config.Rules, settings: settings}
	p.openLobby(id)
	config.Network.SeekHosts() // its players may have carried on while it restarted
	return p
}

func (p *Peer) openLobby(id uint64) {
	w := world.New(p.server.rules, p.server.settings)
	w.Server, p.session = p.self, id
	if p.config.CodeWasPublic || p.log != nil && p.log.world.Admission.WasPublic() {
		w.Admission.MarkPublic()
	}
	p.resetToWorld(w)
	p.becomeHost(false)
}

// isEmptyServer reports whether this is a dedicated server with no player connected.
func (h *host) isEmptyServer() bool {
	if h.server == nil {
		return false
	}
	for key, conn := range h.guests {
		if _, left := h.departureReason(key, conn); !left && (conn.inTerm || conn.joinRequest == nil) {
			return false
		}
	}
	return true
}

// isAnyoneJoining reports whether any machine is loading the world.
func (h *host) isAnyoneJoining() bool {
	for key, conn := range h.guests {
		if _, left := h.departureReason(key, conn); !left && conn.joinRequest != nil {
			return true
		}
	}
	return false
}

// skipIdleTick lets a tick pass without a frame. The last player's Leave is also held back until the frame that seats
// the next player, so that the run doesn't end for lack of heroes.
func (h *host) skipIdleTick() {
	h.clockOrigin += tickDuration
	if h.idleSince == 0 {
		h.idleSince = h.now
	}
	for _, key := range sortedKeys(h.guests) {
		if _, left := h.departureReason(key, h.guests[key]); !left {
			h.ensureLink(key)
		} else if !h.log.world.HasMachine(key) {
			delete(h.guests, key)
		}
	}
}

// reopenIfAbandoned starts a new session, so that the next party doesn't inherit the last one's lock or settings.
func (h *host) reopenIfAbandoned() {
	w := h.log.world
	if h.idleSince == 0 || w.JoinCount == 0 || !h.isEmptyServer() || h.isAnyoneJoining() || w.InRun() && h.now-h.idleSince < abandonedRunTimeout {
		return
	}
	h.server.settings.Seed += uint64(w.RunCount)
	h.openLobby(h.session + 1)
}

// shouldRejoin reports whether a server should close its lobby and join another session with the same code, which must be
// one that it opened before a restart. Anyone who has joined in the meantime follows it there.
func (h *host) shouldRejoin(advert *link.Advert) bool {
	w := h.log.world
	return h.server != nil && advert.Machines > 0 && !w.InRun() && (h.isEmptyServer() || w.RunCount == 0 && advert.Tick > uint32(w.Tick))
}

// rejoinEarlierSession waits for a link before switching, so that an unreachable host never closes the lobby.
func (h *host) rejoinEarlierSession() bool {
	advert := h.earlierSession
	if advert == nil || h.mesh[advert.Host] == nil || !h.mesh[advert.Host].linked {
		return false
	}
	h.earlierSession = nil
	if !h.shouldRejoin(advert) || h.now < h.mesh[advert.Host].switchBackoff.until {
		return false
	}
	h.switchToHost(advert.Host)
	return true
}

// isLinkedToAllPlayers reports whether a server that is currently a guest has live links to all players, and so could host.
func (g *guest) isLinkedToAllPlayers() bool {
	for id := range g.otherMachinesSeats().All() {
		if n := g.mesh.getOrAdd(g.log.world.Seats[id].Machine); !n.linked || g.now-n.heartbeatAt > 2*heartbeatInterval {
			return false
		}
	}
	return g.seated && g.isHostResponsive()
}

// handBackToServer hands over to the dedicated server once it has caught up and asks to host.
func (h *host) handBackToServer() {
	server := h.log.world.Server
	conn, heartbeat := h.guests[server], h.recentHeartbeat(server)
	if conn != nil && conn.joinRequest == nil && !conn.isSilent(h.now) && heartbeat != nil && heartbeat.ClaimsHost && heartbeat.Term == h.term {
		h.queueHostCommand(world.Command{Kind: world.RestoreServerHost})
	}
}
