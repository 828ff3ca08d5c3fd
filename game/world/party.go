package world

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
)

// LivingSeats is the heroes that are alive and on the map.
func (w *World) LivingSeats() SeatSet {
	return w.HeroesWhere((*Hero).Alive)
}

// LivingOrAwaySeats also has the heroes that were alive when their players left.
func (w *World) LivingOrAwaySeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State == Alive })
}

// PlayingSeats is the heroes in the run, including the downed and the dead.
func (w *World) PlayingSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero && !h.Away })
}

// SeatsWithHero is the seats that have a hero in the run, even one that is kept for a player who left.
func (w *World) SeatsWithHero() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero })
}

// SeatsOnMap is the living and downed heroes, which have views of their own. The dead spectate these.
func (w *World) SeatsOnMap() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() || h.Downed() })
}

func (w *World) HeroesWhere(predicate func(*Hero) bool) SeatSet {
	var set SeatSet
	for id := range SeatID(data.MaxSeats) {
		if predicate(&w.Heroes[id]) {
			set |= id.AsSet()
		}
	}
	return set
}

// NearestHero is the nearest of a set, or nil if it is empty.
func (w *World) NearestHero(set SeatSet, to fixed.Vec) *Hero {
	var nearest *Hero
	for id := range set.All() {
		if h := &w.Heroes[id]; nearest == nil || h.Pos.Sub(to).LenSquared() < nearest.Pos.Sub(to).LenSquared() {
			nearest = h
		}
	}
	return nearest
}

func (w *World) Centroid(set SeatSet) fixed.Vec {
	var x, y int64
	for id := range set.All() {
		x, y = x+int64(w.Heroes[id].Pos.X), y+int64(w.Heroes[id].Pos.Y)
	}
	count := int64(max(set.Count(), 1))
	return fixed.Vec{X: fixed.Num(x / count), Y: fixed.Num(y / count)}
}

func (w *World) IsInView(h *Hero, pos fixed.Vec, margin fixed.Num) bool {
	offset, view := pos.Sub(h.Pos), &w.Rules.Camera
	if zoom := h.SharedView.Zoom; zoom != 0 {
		offset = pos.Sub(h.SharedView.Center)
		return offset.X.Abs() <= view.Width.Mul(zoom)/2+margin && offset.Y.Abs() <= view.Height.Mul(zoom)/2+margin
	}
	return offset.X.Abs() <= view.Width/2+margin && offset.Y.Abs() <= view.Height/2+margin
}

func (w *World) IsInAnyView(set SeatSet, pos fixed.Vec, margin fixed.Num) bool {
	for id := range set.All() {
		if w.IsInView(&w.Heroes[id], pos, margin) {
			return true
		}
	}
	return false
}

// ReconnectWait records a run's waiting for disconnected players, in real ticks. Lobby.WaitingFor says whom it is waiting for now.
type ReconnectWait struct {
	Elapsed fixed.Ticks // of the current wait
	Total   fixed.Ticks // of all waits in this run
	GivenUp SeatSet     // not waited for again until they have come back
	// EndedByLeader is set if the leader ended the last wait, and no hero has become active since.
	EndedByLeader bool
}

func (w *World) RemainingReconnectWait() fixed.Ticks {
	rules, wait := &w.Rules.Presence, &w.Run.ReconnectWait
	return min(rules.LinkWait-wait.Elapsed, rules.LinkWaitTotal-wait.Total)
}

// ConnectedSeats is the seats whose players the host hears, and those of bots.
func (l *Lobby) ConnectedSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence == Present })
}

// DisconnectedSeats is the seats whose players are silent or have timed out, and did not choose to leave.
func (l *Lobby) DisconnectedSeats() SeatSet {
	return l.SeatsWhere(func(s *Seat) bool { return s.Presence == Silent || s.Presence == Away && s.Departure == TimedOut })
}

// IsSuspended reports whether a hero is out of the fight because its player is disconnected: it takes no damage, deals none and
// collects nothing.
func (w *World) IsSuspended(id SeatID) bool {
	return w.Seats[id].Presence != Present && w.Mode().ProtectsDisconnected
}

// ActiveSeats is the living heroes that are not suspended.
func (w *World) ActiveSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() && !w.IsSuspended(h.Seat) })
}

// TargetableSeats is the heroes that enemies attack. Suspended heroes count only if there are no others.
func (w *World) TargetableSeats() SeatSet { return cmp.Or(w.ActiveSeats(), w.LivingSeats()) }
