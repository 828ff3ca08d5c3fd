package world

import (
	"altair/data"
	"altair/data/fixed"
)

// LivingSeats is the seats whose heroes are on their feet.
func (w *World) LivingSeats() SeatSet {
	return w.HeroesWhere((*Hero).Alive)
}

// LivingOrAwaySeats is the living, with the heroes that were on their feet when their players left.
func (w *World) LivingOrAwaySeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State == Alive })
}

// PlayingSeats is the seats that are in the run, the fallen too.
func (w *World) PlayingSeats() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero && !h.Away })
}

// SeatsWithHero is the seats that have a hero in the run, even one that is kept for a player who left.
func (w *World) SeatsWithHero() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero })
}

// SeatsOnMap is the seats whose heroes have a body, and so a view of their own. The dead watch through these.
func (w *World) SeatsOnMap() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() || h.Downed() })
}

// HeroesWhere is the seats whose heroes pass a test.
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

// Centroid is the middle of a set of heroes.
func (w *World) Centroid(set SeatSet) fixed.Vec {
	var x, y int64
	for id := range set.All() {
		x, y = x+int64(w.Heroes[id].Pos.X), y+int64(w.Heroes[id].Pos.Y)
	}
	count := int64(max(set.Count(), 1))
	return fixed.Vec{X: fixed.Num(x / count), Y: fixed.Num(y / count)}
}

// IsInView reports whether a place is within margin of a hero's view.
func (w *World) IsInView(h *Hero, pos fixed.Vec, margin fixed.Num) bool {
	offset, view := pos.Sub(h.Pos), &w.Rules.Camera
	if zoom := h.SharedView.Zoom; zoom != 0 {
		offset = pos.Sub(h.SharedView.Center)
		return offset.X.Abs() <= view.Width.Mul(zoom)/2+margin && offset.Y.Abs() <= view.Height.Mul(zoom)/2+margin
	}
	return offset.X.Abs() <= view.Width/2+margin && offset.Y.Abs() <= view.Height/2+margin
}

// IsInAnyView is Sees for a set of heroes.
func (w *World) IsInAnyView(set SeatSet, pos fixed.Vec, margin fixed.Num) bool {
	for id := range set.All() {
		if w.IsInView(&w.Heroes[id], pos, margin) {
			return true
		}
	}
	return false
}
