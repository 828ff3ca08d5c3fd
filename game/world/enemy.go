package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Enemy is one of the horde, or a boss.
type Enemy struct {
	Entity
	Kind   data.EnemyID
	Target SeatID
	HP     fixed.Num
	MaxHP  fixed.Num
	Speed  fixed.Num // a tick
	Shove  fixed.Vec // knockback still to be travelled

	Action   Action
	Timer    fixed.Ticks   // until the action ends
	Attack   data.AttackID // while winding up, striking or recovering
	Aim      fixed.Angle   // of that attack
	Cooldown fixed.Ticks
	Faded    bool // it can neither touch nor be touched

	StunFor fixed.Ticks
	Slow    fixed.Num
	SlowFor fixed.Ticks
	Mark    Mark

	Orbited Graze // by orbiting weapons
	Swept   Graze // by spreading rings
	Killer  SeatID
}

// Graze keeps something that overlaps an enemy for many ticks from hitting it on each.
type Graze struct {
	By    SeatSet
	Until fixed.Ticks
}

// Admit reports whether a hero may hit now, and if so bars them for the pulse.
func (g *Graze) Admit(by SeatID, now, pulse fixed.Ticks) bool {
	if now >= g.Until {
		g.By = 0
	}
	if g.By.Has(by) {
		return false
	}
	g.By, g.Until = g.By|by.Only(), max(g.Until, now+pulse)
	return true
}

// Action is what an enemy is doing.
type Action uint8

const (
	Walking Action = iota
	WindingUp
	Striking
	Recovering
	Dying // killed, and staggering harmlessly for a moment
	Gone
)

// Alive is false from the killing blow on.
func (e *Enemy) Alive() bool { return e.Action < Dying }

// Tangible reports whether the enemy can touch and be touched.
func (e *Enemy) Tangible() bool { return e.Alive() && !e.Faded }

// Mark makes an enemy take more damage and drop more XP. It is all zero when there is none.
type Mark struct {
	Left   fixed.Ticks
	Damage fixed.Num // added share
	XP     fixed.Num // factor
}

// KindOf is an enemy's row in the rules.
func (w *World) KindOf(e *Enemy) *data.Enemy { return &w.Rules.Enemies[e.Kind] }

// Horde counts the living enemies.
func (w *World) Horde() int32 {
	var count int32
	for i := range w.Enemies {
		if w.Enemies[i].Alive() {
			count++
		}
	}
	return count
}

// Room is how many more enemies fit under the party's cap. It is negative while the cap eases down.
func (w *World) Room() int32 {
	return w.Rules.Scaling.MaxEnemies.At(w.Run.Party.Size).Floor() - w.Horde()
}
