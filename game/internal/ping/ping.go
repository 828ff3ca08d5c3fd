// Package ping is pings and quick chat, and the rate limit that they share.
package ping

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func ShowQuickChat(w *world.World, id world.SeatID, message uint8) {
	if int(message) >= w.Rules.QuickChat.Count() || !takeRateLimitSlot(w, id) {
		return
	}
	signals := &w.Seats[id].Signals
	_, duration := w.Rules.QuickChat.Message(message)
	signals.Chat, signals.ChatUntil = message, w.Tick+duration
	w.Emit(world.EventKey{Kind: world.Chatted, Seat: id}, w.Heroes[id].Pos)
}

// Place pings a position, or what is there. A second ping straight after turns the first into a danger ping.
func Place(w *world.World, id world.SeatID, at fixed.Vec) {
	pings := &w.Seats[id].Signals.Pings
	at = w.NearestFreePos(at)
	ping := pingForPos(w, id, at)
	ping.StartTick = w.Tick
	switch latest := &pings[0]; {
	case latest.Kind != world.NoPing && latest.Kind != world.PingDanger && w.Tick-latest.StartTick <= w.Rules.Pings.DoubleTap:
		*latest = world.Ping{Kind: world.PingDanger, Pos: at, StartTick: w.Tick}
	case takeRateLimitSlot(w, id):
		copy(pings[1:], pings[:indexToReplace(&ping, pings[:])]) // newest first
		*latest = ping
	default:
		return
	}
	w.Emit(world.EventKey{Kind: world.Pinged, Seat: id, Ping: pings[0].Kind}, pings[0].Pos)
}

// indexToReplace prefers a ping on the same subject, then an expired one, then the oldest.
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

func takeRateLimitSlot(w *world.World, id world.SeatID) bool {
	slots := w.Seats[id].Signals.BusyUntil[:w.Rules.Pings.Limit]
	free := slices.IndexFunc(slots, func(until fixed.Ticks) bool { return until <= w.Tick })
	if free >= 0 {
		slots[free] = w.Tick + w.Rules.Pings.Window
	}
	return free >= 0
}

// pingForPos picks the most urgent subject at a position: a downed ally, a boss, a pickup other than a gem, an enemy, a gem, or
// the ground.
func pingForPos(w *world.World, by world.SeatID, at fixed.Vec) world.Ping {
	snap := w.Rules.Pings.SnapRadius
	if ally := w.NearestHero(w.TeamSeats(by)&w.HeroesWhere((*world.Hero).Downed), at); ally != nil && ally.Pos.IsWithin(at, 2*snap) {
		return world.Ping{Kind: world.PingHelp, Pos: ally.Pos, Ally: ally.Seat}
	}
	e, p := enemyAt(w, at), pickupAt(w, by, at)
	switch {
	case e != nil && w.KindOf(e).IsBoss():
		return world.Ping{Kind: world.PingBoss, Pos: e.Pos, Subject: e.ID}
	case p != nil && (e == nil || p.Kind != data.Gem):
		return world.Ping{Kind: world.PingGrab, Pos: p.Pos, Subject: p.ID}
	case e != nil:
		return world.Ping{Kind: world.PingFocus, Pos: e.Pos, Subject: e.ID}
	}
	return world.Ping{Kind: world.PingHere, Pos: at}
}

func enemyAt(w *world.World, at fixed.Vec) (nearest *world.Enemy) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if !e.Alive() || e.Hidden || w.KindOf(e).Role == data.Prop || !e.Pos.IsWithin(at, w.Rules.Pings.SnapRadius+w.RadiusOf(e)) {
			continue
		}
		if w.KindOf(e).IsBoss() {
			return e
		}
		if nearest == nil || e.Pos.Sub(at).LenSquared() < nearest.Pos.Sub(at).LenSquared() {
			nearest = e
		}
	}
	return nearest
}

// pickupAt prefers the rarer kinds, which come later in their list.
func pickupAt(w *world.World, by world.SeatID, at fixed.Vec) (best *world.Pickup) {
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.Delay == 0 && p.VisibleTo.Has(by) && p.Pos.IsWithin(at, w.Rules.Pings.SnapRadius) &&
			(best == nil || p.Kind > best.Kind) {
			best = p
		}
	}
	return best
}

func UpdatePings(w *world.World) {
	for id := range w.Seats {
		for i := range w.Seats[id].Signals.Pings {
			if ping := &w.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !updatePing(w, ping) {
				*ping = world.Ping{}
			}
		}
	}
}

// updatePing moves a ping with its subject, and reports whether it is still active. Pings on a boss or a downed ally have no time limit.
func updatePing(w *world.World, ping *world.Ping) bool {
	inTime := w.Tick < ping.StartTick+w.Rules.Pings.Duration
	switch ping.Kind {
	case world.PingHelp:
		ping.Pos = w.Heroes[ping.Ally].Pos
		return w.Heroes[ping.Ally].Downed()
	case world.PingFocus, world.PingBoss:
		e := w.Enemy(ping.Subject)
		if e == nil || !e.Alive() {
			return false
		}
		ping.Pos = e.Pos
		return inTime || ping.Kind == world.PingBoss
	case world.PingGrab:
		return inTime && w.Pickup(ping.Subject) != nil
	default:
		return inTime
	}
}
