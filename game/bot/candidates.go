package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// nearestEnemy is the nearest enemy of some sort so far.
type nearestEnemy struct {
	*world.Enemy
	distanceSquared int64 // of its distance
}

func (n *nearestEnemy) keepIfNearer(e *world.Enemy, distanceSquared int64) {
	if n.Enemy == nil || distanceSquared < n.distanceSquared {
		*n = nearestEnemy{e, distanceSquared}
	}
}

// candidates are what a bot might go for.
type candidates struct {
	nearest          nearestEnemy
	boss             nearestEnemy
	phylactery       nearestEnemy // a boss's phylactery
	caster           nearestEnemy // one that harms from afar, or what keeps such a one alive
	prop             nearestEnemy
	nearestToCrystal nearestEnemy // the nearest to the crystal
}

func (p *planner) addTargetCandidate(e *world.Enemy, kind *data.Enemy) {
	distanceSquared := e.Pos.Sub(p.from).LenSquared()
	switch {
	case kind.Role == data.Prop:
		p.prop.keepIfNearer(e, distanceSquared)
		return
	case kind.IsBoss():
		p.boss.keepIfNearer(e, distanceSquared)
	case kind.Role == data.Phylactery && p.isBossPhylactery(e):
		p.phylactery.keepIfNearer(e, distanceSquared)
	case kind.Role == data.Phylactery, kind.Movement == data.Skirmish && e.ProtectedTimer == 0:
		p.caster.keepIfNearer(e, distanceSquared)
	}
	p.nearest.keepIfNearer(e, distanceSquared)
	if p.w.Mode().HasCrystal() {
		p.nearestToCrystal.keepIfNearer(e, e.Pos.Sub(p.w.TileMap().Crystals[0]).LenSquared())
	}
}

func (p *planner) isBossPhylactery(phylactery *world.Enemy) bool {
	master := p.w.Enemy(phylactery.Master)
	return master != nil && p.w.KindOf(master).IsBoss()
}

// aimPoint is at what the bot is going for, unless something else is about to strike.
func (p *planner) aimPoint() (at fixed.Vec, inSight bool) {
	const urgentRange = 70 * fixed.One
	e := p.nearest.Enemy
	if p.goal.enemy != nil && (e == nil || !e.Pos.IsWithin(p.from, urgentRange)) {
		e = p.goal.enemy
	}
	if e == nil {
		return fixed.Vec{}, false
	}
	return p.predictThreat(e).pos.Add(e.Pos).MulDiv(1, 2), true
}

// fightingDistance is how near a hero must be for all its weapons to tell.
func fightingDistance(w *world.World, h *world.Hero) fixed.Num {
	const nearest, farthest = 70 * fixed.One, 170 * fixed.One
	distance := farthest
	for _, weapon := range h.Weapons() {
		if weapon.Level > 0 {
			distance = min(distance, w.Rules.AutoWeapons[weapon.ID].Reach.Mul(h.Stats.Area).MulDiv(9, 10))
		}
	}
	return max(distance, nearest)
}

// canBreakProps reports whether a hero holds a weapon that it can bring to bear on a prop. Those that
// aim themselves, or wait for an enemy, never go for one.
func canBreakProps(w *world.World, h *world.Hero) bool {
	for _, weapon := range h.Weapons() {
		if row := &w.Rules.AutoWeapons[weapon.ID]; weapon.Level > 0 && row.TriggerRange == 0 && row.Behaviour != data.Beam {
			return true
		}
	}
	return false
}
