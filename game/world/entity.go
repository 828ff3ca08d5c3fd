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
func (w *World) AddEnemy(e Enemy) *Enemy { return addEntity(&w.Enemies, e, w.tickBaseID()) }

func (w *World) AddShot(s Shot) *Shot {
	s.TotalLife = s.Life
	return addEntity(&w.Shots, s, w.tickBaseID())
}

func (w *World) AddHazard(h Hazard) *Hazard {
	h.TotalDelay, h.TotalLife = h.Delay, h.Life
	return addEntity(&w.Hazards, h, w.tickBaseID())
}

func (w *World) AddPickup(p Pickup) *Pickup { return addEntity(&w.Pickups, p, w.tickBaseID()) }

// AddProjectile gives each seat its own part of the tick's IDs, so that a shot which a guest did not foresee
// does not renumber its own.
func (w *World) AddProjectile(p Projectile) *Projectile {
	p.TotalLife = p.Life
	return addEntity(&w.Projectiles, p, w.tickBaseID()+ID(p.Owner)<<5)
}

func (w *World) tickBaseID() ID { return ID(w.Run.Clock) << 8 }

func addEntity[T any, E entity[T]](items *[]T, item T, baseID ID) *T {
	count, last := len(*items), baseID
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
func (s *State) Enemy(id ID) *Enemy { return findEntity(s.Enemies, id) }

func (s *State) Shot(id ID) *Shot { return findEntity(s.Shots, id) }

func (s *State) Hazard(id ID) *Hazard { return findEntity(s.Hazards, id) }

func (s *State) Pickup(id ID) *Pickup { return findEntity(s.Pickups, id) }

func (s *State) Projectile(id ID) *Projectile { return findEntity(s.Projectiles, id) }

func findEntity[T any, E entity[T]](items []T, id ID) *T {
	i := sort.Search(len(items), func(i int) bool { return E(&items[i]).entity().ID >= id })
	if i == len(items) || E(&items[i]).entity().ID != id {
		return nil
	}
	return &items[i]
}

// isSortedByID reports whether IDs rise from above 0, as find needs them to.
func isSortedByID[T any, E entity[T]](items []T) bool {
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

// RemoveEndedEntities removes what has ended. Until then nothing changes its place in a slice.
func (w *World) RemoveEndedEntities() {
	w.grid.invalidate()
	w.Enemies = removeEnded(w.Enemies, func(e *Enemy) bool { return e.Action == Gone })
	w.Shots = removeEnded(w.Shots, func(s *Shot) bool { return s.Life <= 0 })
	w.Hazards = removeEnded(w.Hazards, func(h *Hazard) bool { return h.Life <= 0 && h.Delay <= 0 })
	w.Pickups = removeEnded(w.Pickups, func(p *Pickup) bool { return p.Kind == NoPickup })
	w.Projectiles = removeEnded(w.Projectiles, func(p *Projectile) bool { return p.Life <= 0 })
}

// removeEnded is slices.DeleteFunc without a copy of each item, which would double the cost.
func removeEnded[T any](items []T, ended func(*T) bool) []T {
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
