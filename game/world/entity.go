package world

import (
	"math"
	"sort"

	"altair/data"
	"altair/data/fixed"
)

// ID identifies an entity among those of its type. It derives from the tick, so that one misprediction does not renumber
// everything after it. 0 is none.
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

// AddEnemy returns the added enemy, with its ID, or nil if the world is full. The other Add methods do the same.
func (w *World) AddEnemy(e Enemy) *Enemy { return addEntity(&w.Enemies, e, w.tickBaseID()) }

func (w *World) AddShot(s Shot) *Shot {
	if w.hasUsedShareOfShots(s.Owner) {
		return nil
	}
	s.TotalLife = s.Life
	return addEntity(&w.Shots, s, w.tickBaseID())
}

const capacityPerHero = 256

// PartyCapacity is how many shots there may be at once, and how many hazards. Fewer than four heroes have the room of four.
func (w *World) PartyCapacity() int { return capacityPerHero * int(max(w.SeatsWithHero().Count(), 4)) }

// hasUsedShareOfShots keeps the last places for heroes with less than an even share, so that no build silences a teammate's weapons.
func (w *World) hasUsedShareOfShots(owner SeatID) bool {
	limit := w.PartyCapacity()
	if len(w.Shots) < limit*3/4 || len(w.Shots) >= limit {
		return len(w.Shots) >= limit
	}
	heroes := w.SeatsOnMap().Count()
	return heroes > 1 && (!w.TrySpendWork(len(w.Shots)) || Count(w.Shots, func(s *Shot) bool { return s.Owner == owner }) >= int32(limit)/heroes)
}

func (w *World) AddHazard(h Hazard) *Hazard {
	if len(w.Hazards) >= w.PartyCapacity() {
		return nil
	}
	h.TotalDelay, h.TotalLife = h.Delay, h.Life
	return addEntity(&w.Hazards, h, w.tickBaseID())
}

func (w *World) AddPickup(p Pickup) *Pickup { return addEntity(&w.Pickups, p, w.tickBaseID()) }

// AddProjectile gives each seat its own range of the tick's IDs, so that an unpredicted remote shot does not renumber a guest's
// own.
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

// Enemy finds an enemy by its ID, or returns nil. The methods below do the same.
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

// isSortedByID reports whether IDs are positive and ascending, as findEntity requires.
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

// RemoveEndedEntities is the only thing that changes entities' indexes.
func (w *World) RemoveEndedEntities() {
	w.grid.invalidate()
	w.Enemies = removeEnded(w.Enemies, func(e *Enemy) bool { return e.Action == Gone })
	w.Shots = removeEnded(w.Shots, func(s *Shot) bool { return s.Life <= 0 })
	w.Hazards = removeEnded(w.Hazards, func(h *Hazard) bool { return h.Life <= 0 && h.Delay <= 0 })
	w.Pickups = removeEnded(w.Pickups, func(p *Pickup) bool { return p.Kind == data.NoPickup })
	w.Projectiles = removeEnded(w.Projectiles, func(p *Projectile) bool { return p.Life <= 0 })
}

// Shot is anything that an auto weapon spawns: a missile, a pool, an orb, an expanding ring or a minion.
type Shot struct {
	Entity
	Source
	Heading         fixed.Angle // of flight; for an orb, from its owner
	Speed           fixed.Num   // per tick; in degrees for an orb
	Radius          fixed.Num
	Reach           fixed.Num // of an orb or a pillar, from the centre of its ring; how far a minion or turret looks
	Damage          fixed.Num
	Crit            fixed.Num   // added to its owner's chance
	Turn            fixed.Angle // per tick, toward Target
	Interval        fixed.Ticks // between its hits on one enemy
	Parries, Sticks bool
	HasExtraTrail   bool
	ExtraTrail      data.AutoWeaponID // from a talent or a relic
	Targets         int32             // how many more it may hit; for a pool or an orb, at a time
	Life            fixed.Ticks       // remaining
	TotalLife       fixed.Ticks       // what Life began at
	FlightTimer     fixed.Ticks       // until a flask lands, or a boomerang turns
	AttackCooldown  fixed.Ticks       // until a minion may strike again
	Chains          int32             // how many more times it may bounce
	HP              fixed.Num         // of a minion
	Target          ID                // the enemy that it homes on
	HitEnemies      [6]ID             // the latest enemies that it passed through
}

// SubstepCount is how many parts to split a missile's step into, so that it skips no body.
func SubstepCount(step, radius fixed.Num) int32 {
	const minWidth, maxSubsteps = 16 * fixed.One, 64
	return min(int32(max(step, 0)/max(radius.AddSat(radius).AddSat(minWidth), minWidth))+1, maxSubsteps)
}

// Hazard is the area of an enemy's attack: a telegraph for Delay, then active for Life.
type Hazard struct {
	Entity
	Shape  HazardShape
	Attack data.AttackID
	// Source is the enemy that is winding it up. Interrupting the wind-up cancels the hazard.
	Source   ID
	Owner    ID // the enemy that its lifesteal heals, or that it follows once active
	Heading  fixed.Angle
	Speed    fixed.Num   // per tick
	TurnRate fixed.Angle // per tick
	Pull     fixed.Num   // per tick, on heroes within Reach
	Radius   fixed.Num
	Reach    fixed.Num
	Arc      fixed.Num // degrees
	Damage   fixed.Num

	Delay      fixed.Ticks
	TotalDelay fixed.Ticks // what Delay began at
	Life       fixed.Ticks
	TotalLife  fixed.Ticks // what Life began at
	HitSeats   SeatSet     // it hits each hero once, or once per RepeatInterval
}

type HazardShape uint8

const (
	Missile  HazardShape = iota // a flying circle of Radius, which ends on whoever it hits
	Circle                      // of Radius
	Fan                         // of Reach and Arc, toward Heading
	Lane                        // Radius to each side of a line of Reach, toward Heading
	Surround                    // everything within Reach, except a circle of Radius
	Hoop                        // Radius to each side of a circle of Reach, which grows by Speed and has a gap of Arc toward Heading
)

func (h *Hazard) Overlaps(body fixed.Vec, radius fixed.Num) bool {
	switch h.Shape {
	case Fan:
		return body.IsWithin(h.Pos, h.Reach+radius) && h.Heading.WithinArc(body.Sub(h.Pos).Angle(), h.Arc)
	case Surround:
		return body.IsWithin(h.Pos, h.Reach) && !body.IsWithin(h.Pos, max(h.Radius-radius, 0))
	case Lane:
		return body.IsNearSegment(h.Pos, h.Heading, h.Reach, h.Radius+radius)
	case Hoop:
		offset := body.Sub(h.Pos)
		isInGap := h.Arc > 0 && !body.IsWithin(h.Pos, radius) && h.Heading.WithinArc(offset.Angle(), h.Arc)
		return !isInGap && (offset.Len()-h.Reach).Abs() <= h.Radius+radius
	default:
		return body.IsWithin(h.Pos, h.Radius+radius)
	}
}

// Pickup lies on the ground until a hero comes near, then flies to them.
type Pickup struct {
	Entity
	Kind        data.PickupKind
	Value       fixed.Num   // a gem's XP
	VisibleTo   SeatSet     // who can see and take it
	FlightTimer fixed.Ticks // until it reaches Collector; 0 on the ground
	Collector   SeatID
	Delay       fixed.Ticks // until it appears
	HasRelic    bool        // a boss's chest, or a hard objective's
	IsSmall     bool        // an elite's chest
}
