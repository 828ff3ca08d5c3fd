package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Living is the seats whose heroes are on their feet.
func (w *World) Living() SeatSet {
	return w.HeroesWhere((*Hero).Alive)
}

// Standing is the living, with the heroes that were on their feet when their players left.
func (w *World) Standing() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State == Alive })
}

// Playing is the seats that are in the run, the fallen too.
func (w *World) Playing() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero && !h.Away })
}

// Entered is the seats that have a hero in the run, even one that is kept for a player who left.
func (w *World) Entered() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero })
}

// OnMap is the seats whose heroes have a body, and so a view of their own. The dead watch through these.
func (w *World) OnMap() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() || h.Downed() })
}

// HeroesWhere is the seats whose heroes pass a test.
func (w *World) HeroesWhere(passes func(*Hero) bool) SeatSet {
	var set SeatSet
	for id := range SeatID(data.MaxSeats) {
		if passes(&w.Heroes[id]) {
			set |= id.Only()
		}
	}
	return set
}

// NearestHero is the nearest of a set, or nil if it is empty.
func (w *World) NearestHero(set SeatSet, to fixed.Vec) *Hero {
	var nearest *Hero
	for id := range set.All() {
		if h := &w.Heroes[id]; nearest == nil || h.Pos.Sub(to).Square() < nearest.Pos.Sub(to).Square() {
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

// Sees reports whether a place is within margin of a hero's view.
func (w *World) Sees(h *Hero, place fixed.Vec, margin fixed.Num) bool {
	offset, view := place.Sub(h.Pos), &w.Rules.Camera
	if zoom := h.Shared.Zoom; zoom != 0 {
		offset = place.Sub(h.Shared.Centre)
		return offset.X.Abs() <= view.Width.Mul(zoom)/2+margin && offset.Y.Abs() <= view.Height.Mul(zoom)/2+margin
	}
	return offset.X.Abs() <= view.Width/2+margin && offset.Y.Abs() <= view.Height/2+margin
}

// AnySees is Sees for a set of heroes.
func (w *World) AnySees(set SeatSet, place fixed.Vec, margin fixed.Num) bool {
	for id := range set.All() {
		if w.Sees(&w.Heroes[id], place, margin) {
			return true
		}
	}
	return false
}
