package data

import (
	"slices"

	"altair/data/fixed"
)

// Pressure multiplies what director.toml and the party's size make of a game type's horde.
type Pressure struct {
	Budget     fixed.Num
	HP, Damage fixed.Num `check:"positive"`
	BossHP     fixed.Num `toml:"boss_hp" check:"positive"`
	XP         fixed.Num
	MaxEnemies ByParty `toml:"max_enemies" check:"positive,crowd"` // if given, in place of scaling.toml's
}

// Swarm is a flow of enemies that comes outside the director's budget, and fills the horde to its cap.
type Swarm struct {
	Enemies []Ref[EnemyID] // picked by chance, among those whose time has come
	Rate    Curve          // enemies a second, for one player
	Leash   fixed.Num      // how much further outside every view than it came one may fall, before it goes
	Loot    ByParty        `check:"share"` // the chance, at 0:00, that one leaves what an enemy does
	// LootDecay divides that chance by so much more each minute, since builds kill ever faster.
	LootDecay fixed.Num `toml:"loot_fades"`
	// KillGoalFactor multiplies the kills that a milestone or a class asks for.
	KillGoalFactor int32 `toml:"kill_goals" check:"positive,few"`
}

// HasSwarm reports whether the game type has a swarm.
func (m *Mode) HasSwarm() bool { return len(m.Swarm.Enemies) > 0 }

// Contains reports whether a kind of enemy is of the swarm.
func (s *Swarm) Contains(kind EnemyID) bool {
	return slices.ContainsFunc(s.Enemies, func(ref Ref[EnemyID]) bool { return ref.ID == kind })
}

// LootChance is for one of the swarm that dies now.
func (s *Swarm) LootChance(party, minutes fixed.Num) fixed.Num {
	return s.Loot.At(party).Div(fixed.One.AddSat(s.LootDecay.Mul(minutes)))
}

// MaxEnemies is a game type's cap on the horde.
func (r *Rules) MaxEnemies(mode *Mode) ByParty {
	if len(mode.Pressure.MaxEnemies) > 0 {
		return mode.Pressure.MaxEnemies
	}
	return r.Scaling.MaxEnemies
}

func (l *loader) checkSwarm(mode *Mode, path string) {
	l.require(!mode.HasSwarm() || len(mode.Swarm.Loot) > 0, path+".swarm.loot", "needs a figure")
	path += ".swarm.enemies"
	l.requireAtMost(len(mode.Swarm.Enemies), maxLoopCount, path)
	l.require(!mode.HasSwarm() || mode.Spawning == DirectorSpawns, path, `needs spawning = "director"`)
	for _, enemy := range mode.Swarm.Enemies {
		l.require(l.rules.Enemies[enemy.ID].IsHorde(), path, enemy.Key+" is not of the horde: a swarm holds no boss, prop, phylactery or projectile")
	}
}
