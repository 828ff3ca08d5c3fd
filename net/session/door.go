package session

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/game/world"
	"altair/net/internal/wire"
	"altair/net/link"
)

// mostVisitors bounds the guests that a host serves, with those who are still loading.
const mostVisitors = 2 * data.MaxSeats

// greet starts sending the world to a machine that asks. It gets no seat until it has all of it.
func (h *host) greet(from link.Key, hello *wire.Hello) {
	if refusal := h.refusalFor(from, hello); refusal != nil {
		h.send(from, link.Sure, refusal)
		return
	}
	var rules []byte
	if hello.Rules != h.rules.id() {
		rules = h.rules.packed()
	}
	v := newVisitor(h.now, h.record.checkpoint.Tick)
	v.application, v.upload = hello, h.newUpload(rules)
	if earlier := h.visitors[from]; earlier != nil {
		v.packets, v.commands = earlier.packets, earlier.commands
	} else if len(h.visitors) >= mostVisitors {
		h.dropSlowestApplicant()
	}
	h.visitors[from] = v
}

// dropSlowestApplicant makes room, so that those who never finish loading keep nobody out.
func (h *host) dropSlowestApplicant() {
	seatless := slices.DeleteFunc(sortedKeys(h.visitors), h.record.world.Includes)
	delete(h.visitors, slices.MinFunc(seatless, func(a, b link.Key) int {
		return cmp.Compare(h.visitors[a].came, h.visitors[b].came)
	}))
}

func (h *host) refusalFor(from link.Key, hello *wire.Hello) *wire.Refusal {
	w, gate := h.record.world, h.currentGate()
	switch why, refused := gate.Refuses(from, hello.Returning); {
	case hello.Protocol != link.Protocol:
		return refusal(link.Unfit)
	case from == w.Server && len(hello.Players) == 0:
		return nil
	case !h.acceptable(from, hello.Players):
		return refusal(link.Unfit)
	case refused:
		return refusal(why)
	case h.heldElsewhere(from, hello.Players):
		return refusal(link.Duplicate)
	case !h.hasRoom(from, hello.Players):
		return refusal(link.Full)
	}
	return nil
}

var expulsions = map[world.Departure]link.Refusal{world.Kicked: link.Kicked, world.Banned: link.Banned}

func refusal(why link.Refusal) *wire.Refusal {
	return &wire.Refusal{Protocol: link.Protocol, Reason: why}
}

func (h *host) acceptable(machine link.Key, players []world.Player) bool {
	for i, player := range players {
		twice := slices.ContainsFunc(players[:i], func(other world.Player) bool { return other.Key == player.Key })
		if fitted := h.fitToRules(player); twice || player.Bot || fitted.Check(h.record.world.Rules) != nil {
			return false
		}
	}
	return len(players) > 0 && players[0].Key == machine
}

// heldElsewhere reports whether a machine claims another's player. Only its first key is proved by the link.
func (h *host) heldElsewhere(machine link.Key, players []world.Player) bool {
	return h.record.world.SeatsWhere(func(s *world.Seat) bool {
		claimed := slices.ContainsFunc(players, func(p world.Player) bool { return p.Key == s.Key })
		leftACouch := s.Key == machine && !s.Occupied() // and now joins from a machine of their own
		return claimed && s.Presence != world.Vacant && s.Machine != machine && !leftACouch
	}) != 0
}

func (h *host) hasRoom(machine link.Key, players []world.Player) bool {
	w := h.record.world
	return int((w.TakenFrom(machine)&^w.SeatsOf(machine)).Count())+len(players) <= int(w.Settings.MaxPlayers)
}

// admitOne seats a machine that has loaded. With one a tick, two cannot take the same last seat.
func (h *host) admitOne() {
	if !h.holdsSeats() && h.hasRoom(h.self, h.players()) {
		h.seat(h.self, h.players())
		return
	}
	for _, key := range sortedKeys(h.visitors) {
		v := h.visitors[key]
		if v.application == nil || !v.caughtUp(h.record.world.Tick) {
			continue
		}
		if refusal := h.refusalFor(key, v.application); refusal != nil {
			h.send(key, link.Sure, refusal)
			h.dismiss(key, world.Quit)
			continue
		}
		h.seat(key, v.application.Players)
		h.uphold(key, v.application)
		v.application = nil
		return
	}
}

// seat gives a machine these players' seats, and no others.
func (h *host) seat(machine link.Key, players []world.Player) {
	w := h.record.world
	for id := range w.SeatsOf(machine).All() {
		if !slices.ContainsFunc(players, func(p world.Player) bool { return p.Key == w.Seats[id].Key }) {
			h.decree(world.Command{Kind: world.Leave, Seat: id, Value: uint8(world.Quit)})
		}
	}
	for _, player := range players {
		h.decree(world.Command{Kind: world.Join, Player: h.fitToRules(player), Machine: machine})
	}
}
