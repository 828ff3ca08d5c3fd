package session

import (
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

const (
	// serverWaits is how long a server keeps a run that its last player has left.
	serverWaits = time.Minute
	// idleWake is how often a server with nobody on it runs. It is well short of a hiccup.
	idleWake = 100 * time.Millisecond
)

// server is what a dedicated server opens each lobby with.
type server struct {
	rules    *data.Rules
	settings world.Settings
}

// Serve opens a lobby on a machine that has no players.
func Serve(config Config, self link.Key, settings world.Settings, id uint64, now time.Duration) *Peer {
	p := newPeer(config, self, now)
	p.server = &server{rules: config.Rules, settings: settings}
	p.openLobby(id)
	config.Network.Seek() // its players may have carried on while it restarted
	return p
}

func (p *Peer) openLobby(id uint64) {
	w := world.New(p.server.rules, p.server.settings)
	w.Server, p.session = p.self, id
	if p.config.CodeWasPublic || p.record != nil && p.record.world.Door.WasPublic() {
		w.Door.MarkPublic()
	}
	p.begin(w)
	p.takeOver(false)
}

// deserted reports whether this is a server that no player is with.
func (h *host) deserted() bool {
	if h.server == nil {
		return false
	}
	for key, v := range h.visitors {
		if _, left := h.departure(key, v); !left && (v.inTerm || v.application == nil) {
			return false
		}
	}
	return true
}

// expectsAnyone reports whether some machine is fetching the world.
func (h *host) expectsAnyone() bool {
	for key, v := range h.visitors {
		if _, left := h.departure(key, v); !left && v.application != nil {
			return true
		}
	}
	return false
}

// rest lets a tick go by unplayed. The last player's leaving waits too, for the frame that seats
// the next, so the run is not lost for want of heroes.
func (h *host) rest() {
	h.origin += tickTime
	if h.restingSince == 0 {
		h.restingSince = h.now
	}
	for _, key := range sortedKeys(h.visitors) {
		if _, left := h.departure(key, h.visitors[key]); !left {
			h.want(key)
		} else if !h.record.world.Includes(key) {
			delete(h.visitors, key)
		}
	}
}

// reopenIfAbandoned begins a new session, so that no party inherits the last one's lock or settings.
func (h *host) reopenIfAbandoned() {
	w := h.record.world
	if h.restingSince == 0 || w.Joins == 0 || !h.deserted() || h.expectsAnyone() || w.InRun() && h.now-h.restingSince < serverWaits {
		return
	}
	h.server.settings.Seed += uint64(w.Runs)
	h.openLobby(h.session + 1)
}

// mayRejoin reports whether a server should give its lobby up for another session of its code, which
// is then one that it opened earlier. Anyone who has come meanwhile follows it there.
func (h *host) mayRejoin(advert *link.Advert) bool {
	w := h.record.world
	return h.server != nil && advert.Machines > 0 && !w.InRun() && (h.deserted() || w.Runs == 0 && advert.Tick > uint32(w.Tick))
}

// rejoinEarlier waits for a link first, so that a host who cannot be reached never closes the lobby.
func (h *host) rejoinEarlier() bool {
	advert := h.earlier
	if advert == nil || h.mesh[advert.Host] == nil || !h.mesh[advert.Host].linked {
		return false
	}
	h.earlier = nil
	if !h.mayRejoin(advert) || h.now < h.mesh[advert.Host].moves.until {
		return false
	}
	h.moveTo(advert.Host)
	return true
}

// reachesEveryone reports whether a server that follows a player could host them all.
func (g *guest) reachesEveryone() bool {
	for id := range g.othersSeats().All() {
		if n := g.mesh.of(g.record.world.Seats[id].Machine); !n.linked || g.now-n.pulsedAt > 2*calmPulse {
			return false
		}
	}
	return g.seated && g.hearing()
}

// reinstateServer hands back to a server that has caught up and asks for it.
func (h *host) reinstateServer() {
	server := h.record.world.Server
	v, pulse := h.visitors[server], h.freshPulse(server)
	if v != nil && v.application == nil && !v.silent(h.now) && pulse != nil && pulse.Summons && pulse.Term == h.term {
		h.decree(world.Command{Kind: world.Reinstate})
	}
}
