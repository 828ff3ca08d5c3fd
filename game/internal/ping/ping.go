// Package ping is pings and quick chat, and the rate limit that they share.
package ping

import (
	"slices"

	"altair/data/fixed"
	"altair/game/world"
)

// ShowQuickChat shows one of the set messages over a hero.
func ShowQuickChat(w *world.World, id world.SeatID, message uint8) {
	if int(message) >= len(w.Rules.QuickChat.Messages) || !takeRateLimitSlot(w, id) {
		return
	}
	signals := &w.Seats[id].Signals
	signals.Chat, signals.ChatUntil = message, w.Tick+w.Rules.QuickChat.Duration
	w.Emit(world.EventKey{Kind: world.Chatted, Seat: id}, w.Heroes[id].Pos)
}

// Place marks a place, or what is there. A second ping straight after turns the first into "Danger!".
func Place(w *world.World, id world.SeatID, at fixed.Vec) {
	pings := &w.Seats[id].Signals.Pings
	at = w.NearestFreePos(at)
	ping := pingForPos(w, id, at)
	ping.StartTick = w.Tick
	switch latest := &pings[0]; {
	case latest.Kind != world.NoPing && latest.Kind != world.PingDanger && w.Tick-latest.StartTick <= w.Rules.Pings.DoubleTap:
		*latest = world.Ping{Kind: world.PingDanger, Pos: at, StartTick: w.Tick}
	case takeRateLimitSlot(w, id):
		copy(pings[1:], pings[:indexToReplace(&ping, pings[:])]) // the newest stands first
		*latest = ping
	default:
		return
	}
	w.Emit(world.EventKey{Kind: world.Pinged, Seat: id, Ping: pings[0].Kind}, pings[0].Pos)
}

// indexToReplace is the place that a new ping takes: that of one about the same thing, an ended one, or the oldest.
func indexToReplace(ping *world.Ping, pings []world.Ping) int {
	same := slices.IndexFunc(pings, func(p world.Ping) bool {
		return p.Kind == ping.Kind && p.Subject == ping.Subject && p.Ally == ping.Ally && p.Kind != world.PingHere
	})
	if same >= 0 {
		return same
	}
	if ended := slices.IndexFunc(pings, func(p world.Ping) bool { return p.Kind == world.NoPing }); ended >= 0 {
		return ended
	}
	return len(pings) - 1
}

// takeRateLimitSlot reports false if the rate limit has no turn left to give.
func takeRateLimitSlot(w *world.World, id world.SeatID) bool {
	slots := w.Seats[id].Signals.BusyUntil[:w.Rules.Pings.Limit]
	free := slices.IndexFunc(slots, func(until fixed.Ticks) bool { return until <= w.Tick })
	if free >= 0 {
		slots[free] = w.Tick + w.Rules.Pings.Window
	}
	return free >= 0
}
