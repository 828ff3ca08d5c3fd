// Package signal is pings and quick chat, and the rate limit that they share.
package signal

import (
	"slices"

	"altair/data/fixed"
	"altair/game/world"
)

// Chat shows one of the set messages over a hero.
func Chat(w *world.World, id world.SeatID, message uint8) {
	if int(message) >= len(w.Rules.QuickChat.Messages) || !spendTurn(w, id) {
		return
	}
	signals := &w.Seats[id].Signals
	signals.Chat, signals.ChatUntil = message, w.Tick+w.Rules.QuickChat.Lasts
	w.Emit(world.EventKey{Kind: world.Chatted, Seat: id}, w.Heroes[id].Pos)
}

// Ping marks a place, or what is there. A second ping straight after turns the first into "Danger!".
func Ping(w *world.World, id world.SeatID, at fixed.Vec) {
	pings := &w.Seats[id].Signals.Pings
	ping := subjectAt(w, id, w.Move(at, fixed.Vec{}))
	ping.Since = w.Tick
	switch latest := &pings[0]; {
	case latest.Kind != world.NoPing && latest.Kind != world.PingDanger && w.Tick-latest.Since <= w.Rules.Pings.DoubleTap:
		*latest = world.Ping{Kind: world.PingDanger, Pos: w.Move(at, fixed.Vec{}), Since: w.Tick}
	case spendTurn(w, id):
		// The newest stands first. It replaces one about the same thing, or an ended one, or the oldest.
		replaced := slices.IndexFunc(pings[:], func(p world.Ping) bool {
			return p.Kind == ping.Kind && p.Subject == ping.Subject && p.Ally == ping.Ally && p.Kind != world.PingHere
		})
		if replaced < 0 {
			replaced = slices.IndexFunc(pings[:], func(p world.Ping) bool { return p.Kind == world.NoPing })
		}
		if replaced < 0 {
			replaced = len(pings) - 1
		}
		copy(pings[1:], pings[:replaced])
		*latest = ping
	default:
		return
	}
	w.Emit(world.EventKey{Kind: world.Pinged, Seat: id, Ping: pings[0].Kind}, pings[0].Pos)
}

func spendTurn(w *world.World, id world.SeatID) bool {
	turns := w.Seats[id].Signals.BusyUntil[:w.Rules.Pings.Limit]
	free := slices.IndexFunc(turns, func(until fixed.Ticks) bool { return until <= w.Tick })
	if free >= 0 {
		turns[free] = w.Tick + w.Rules.Pings.Window
	}
	return free >= 0
}
