package session

import (
	"time"

	"altair/game/world"
	"altair/net/link"
)

// loweredLimitGrace is how long a machine that passed the gate may take to connect and load.
const loweredLimitGrace = searchTimeout + loadTimeout

// recentLimit is the highest limit on players that the lobby has had lately. The gate refuses new callers by the current limit, but
// a machine that was already on its way in is judged by this one.
type recentLimit struct {
	players uint8
	until   time.Duration
}

// trackLimit is called once a tick.
func (h *host) trackLimit() {
	if current := h.log.world.Settings.MaxPlayers; current >= h.recentLimit.players || h.now >= h.recentLimit.until {
		h.recentLimit = recentLimit{current, h.now + loweredLimitGrace}
	}
}

// limitForJoiners is the limit for machines that have passed the gate.
func (h *host) limitForJoiners() int {
	w := h.log.world
	return int(min(max(w.Settings.MaxPlayers, h.recentLimit.players), w.Rules.Modes[w.Settings.Mode].MaxPlayers))
}

// partySizeWith is how many seats would count against the limit once a machine's players are seated.
func (h *host) partySizeWith(machine link.Key, players []world.Player) int {
	w := h.log.world
	taken, own := w.SeatsUnavailableTo(machine), w.SeatsOf(machine)
	for _, player := range players { // a new couch player may not have a seat that is kept for someone else
		taken |= w.SeatsUnavailableTo(player.Key)
		own |= w.SeatsWhere(func(s *world.Seat) bool { return s.Key == player.Key })
	}
	return int((taken &^ own).Count()) + len(players)
}

// raiseLimitFor makes room for a machine that was joining when the limit was lowered.
func (h *host) raiseLimitFor(machine link.Key, players []world.Player) {
	if size := h.partySizeWith(machine, players); size > int(h.log.world.Settings.MaxPlayers) {
		h.queueHostCommand(world.Command{Kind: world.RaiseMaxPlayers, Value: uint8(size)})
	}
}
