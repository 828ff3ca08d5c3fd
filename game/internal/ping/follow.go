package ping

import (
	"altair/game/world"
)

// UpdatePings moves each ping with its subject, and ends those that are over.
func UpdatePings(w *world.World) {
	for id := range w.Seats {
		for i := range w.Seats[id].Signals.Pings {
			if ping := &w.Seats[id].Signals.Pings[i]; ping.Kind != world.NoPing && !followSubject(w, ping) {
				*ping = world.Ping{}
			}
		}
	}
}

// followSubject reports whether the ping still stands. Those for a boss or a downed ally have no time limit.
func followSubject(w *world.World, ping *world.Ping) bool {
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
