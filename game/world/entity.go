package world

import (
	"math"
	"sort"

	"altair/data/fixed"
)

// ID names an enemy, shot, hazard or pickup among its kind. It derives from the tick, so that one
// wrong guess does not renumber all that comes later. 0 is none.
type ID uint32

// Entity is what enemies, shots, hazards and pickups share. Each slice of them is in order of ID.
type Entity struct {
	ID  ID
	Pos fixed.Vec
}

func (e *Entity) entity() *Entity { return e }

type entity[T any] interface {
	*T
	entity() *Entity
}

// AddEnemy returns the enemy as added, with its ID, or nil if the world is full. So do its siblings.
func (w *World) AddEnemy(e Enemy) *Enemy { return add(&w.Enemies, e, w.idFloor()) }

func (w *World) AddShot(s Shot) *Shot {
	s.Span = s.Life
	return add(&w.Shots, s, w.idFloor())
}

func (w *World) AddHazard(h Hazard) *Hazard {
	h.Warning, h.Span = h.Delay, h.Life
	return add(&w.Hazards, h, w.idFloor())
}

func (w *World) AddPickup(p Pickup) *Pickup { return add(&w.Pickups, p, w.idFloor()) }

// AddBolt gives each seat its own part of the tick's IDs, so that a shot which a guest did not foresee
// does not renumber its own.
func (w *World) AddBolt(b Bolt) *Bolt {
	b.Span = b.Life
	return add(&w.Bolts, b, w.idFloor()+ID(b.Owner)<<5)
}

func (w *World) idFloor() ID { return ID(w.Run.Clock) << 8 }

func add[T any, E entity[T]](items *[]T, item T, floor ID) *T {
	count, last := len(*items), floor
	if count > 0 {
		last = max(last, E(&(*items)[count-1]).entity().ID)
	}
	if count == cap(*items) || last == math.MaxUint32 { // only a forged snapshot runs out of IDs
		return nil
	}
	*items = append(*items, item)
	added := &(*items)[count]
	E(added).entity().ID = last + 1
	return added
}

// Enemy finds an enemy by its ID, or returns nil. So do its siblings.
func (s *State) Enemy(id ID) *Enemy { return find(s.Enemies, id) }

func (s *State) Shot(id ID) *Shot { return find(s.Shots, id) }

func (s *State) Hazard(id ID) *Hazard { return find(s.Hazards, id) }

func (s *State) Pickup(id ID) *Pickup { return find(s.Pickups, id) }

func (s *State) Bolt(id ID) *Bolt { return find(s.Bolts, id) }

func find[T any, E entity[T]](items []T, id ID) *T {
	i := sort.Search(len(items), func(i int) bool { return E(&items[i]).entity().ID >= id })
	if i == len(items) || E(&items[i]).entity().ID != id {
		return nil
	}
	return &items[i]
}

// inOrder reports whether IDs rise from above 0, as find needs them to.
func inOrder[T any, E entity[T]](items []T) bool {
	var last ID
	for i := range items {
		id := E(&items[i]).entity().ID
		if id <= last {
			return false
		}
		last = id
	}
	return true
}

// Sweep removes what has ended. Until then nothing changes its place in a slice.
func (w *World) Sweep() {
	w.grid.forget()
	w.Enemies = sweep(w.Enemies, func(e *Enemy) bool { return e.Action == Gone })
	w.Shots = sweep(w.Shots, func(s *Shot) bool { return s.Life <= 0 })
	w.Hazards = sweep(w.Hazards, func(h *Hazard) bool { return h.Life <= 0 && h.Delay <= 0 })
	w.Pickups = sweep(w.Pickups, func(p *Pickup) bool { return p.Kind == NoPickup })
	w.Bolts = sweep(w.Bolts, func(b *Bolt) bool { return b.Life <= 0 })
}

// sweep is slices.DeleteFunc without a copy of each item, which would double the cost.
func sweep[T any](items []T, ended func(*T) bool) []T {
	kept := 0
	for i := range items {
		if ended(&items[i]) {
			continue
		}
		if kept != i {
			items[kept] = items[i]
		}
		kept++
	}
	return items[:kept]
}
