package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// sighting is the nearest enemy of some sort so far.
type sighting struct {
	*world.Enemy
	square int64 // of its distance
}

func (n *sighting) consider(e *world.Enemy, square int64) {
	if n.Enemy == nil || square < n.square {
		*n = sighting{e, square}
	}
}

// quarries are what a bot might go for.
type quarries struct {
	nearest sighting
	boss    sighting
	ward    sighting // a boss's phylactery
	caster  sighting // one that harms from afar, or what keeps such a one alive
	prop    sighting
	raider  sighting // the nearest to the crystal
}

func (s *sight) noteQuarry(e *world.Enemy, kind *data.Enemy) {
	square := e.Pos.Sub(s.from).Square()
	switch {
	case kind.Role == data.Prop:
		s.prop.consider(e, square)
		return
	case kind.IsBoss():
		s.boss.consider(e, square)
	case kind.Role == data.Phylactery && s.guardsBoss(e):
		s.ward.consider(e, square)
	case kind.Role == data.Phylactery, kind.Gait == data.Skirmish && e.WardedFor == 0:
		s.caster.consider(e, square)
	}
	s.nearest.consider(e, square)
	if s.w.Mode().Spawning == data.Siege {
		s.raider.consider(e, e.Pos.Sub(s.w.Floor().Crystals[0]).Square())
	}
}

func (s *sight) guardsBoss(ward *world.Enemy) bool {
	master := s.w.Enemy(ward.Master)
	return master != nil && s.w.KindOf(master).IsBoss()
}

// aim is at what the bot is going for, unless something else is about to strike.
func (s *sight) aim() (at fixed.Vec, inSight bool) {
	const pressing = 70 * fixed.One
	e := s.nearest.Enemy
	if s.goal.quarry != nil && (e == nil || !e.Pos.Near(s.from, pressing)) {
		e = s.goal.quarry
	}
	if e == nil {
		return fixed.Vec{}, false
	}
	return s.foresee(e).pos.Add(e.Pos).Ratio(1, 2), true
}

// fightingDistance is how near a hero must be for all its weapons to tell.
func fightingDistance(w *world.World, h *world.Hero) fixed.Num {
	const nearest, farthest = 70 * fixed.One, 170 * fixed.One
	distance := farthest
	for _, weapon := range h.Weapons() {
		if weapon.Level > 0 {
			distance = min(distance, w.Rules.Powers[weapon.ID].Reach.Mul(h.Stats.Area).Ratio(9, 10))
		}
	}
	return max(distance, nearest)
}

// breaksProps reports whether a hero holds a weapon that it can bring to bear on a prop. Those that
// aim themselves, or wait for an enemy, never go for one.
func breaksProps(w *world.World, h *world.Hero) bool {
	for _, weapon := range h.Weapons() {
		if row := &w.Rules.Powers[weapon.ID]; weapon.Level > 0 && row.Trigger == 0 && row.Behaviour != data.Beam {
			return true
		}
	}
	return false
}
