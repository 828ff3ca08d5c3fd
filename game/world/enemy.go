package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Enemy is one of the horde, a boss, or anything else that a hero can hit.
type Enemy struct {
	Entity
	Kind      data.EnemyID
	Target    SeatID
	Master    ID // the enemy that summoned it, or that it guards
	Age       fixed.Ticks
	HP        fixed.Num
	MaxHP     fixed.Num
	Speed     fixed.Num // a tick
	Knockback fixed.Vec // knockback still to be travelled

	Action         EnemyAction
	Timer          fixed.Ticks   // until the action ends
	Attack         data.AttackID // while winding up, striking or recovering
	Aim            fixed.Angle   // of that attack
	Cooldowns      [data.MaxAttacks]fixed.Ticks
	TargetRotation uint8       // counts the attacks that go round the party
	PairRotation   uint8       // and those that go round it two at a time
	Faded          bool        // it can neither touch nor be touched
	Hidden         bool        // it lurks, until it is near or hurt
	ProtectedTimer fixed.Ticks // a phylactery renews this for as long as it stands

	StunTimer     fixed.Ticks
	Frozen        bool // the stun is ice
	Slow          fixed.Num
	SlowTimer     fixed.Ticks
	FieldSlow     fixed.Num // the slow of a field that it stood in on the last tick
	Strength      fixed.Num // the share by which it is empowered, or weakened
	StrengthTimer fixed.Ticks
	Poison        Poison
	Mark          Mark

	RecentHits RecentHits
	Killer     SeatID

	AlertTimer  uint8 // among walls: the ticks for which it still chases a hero that it has lost sight of
	PatrolPoint uint8 // of its patrol, that it walks to
}

// AlertDuration is how long an enemy remembers a hero.
const AlertDuration = uint8(3 * fixed.Second)

// Poison hurts once a pulse. It is all zero when there is none.
type Poison struct {
	Damage    fixed.Num
	Remaining fixed.Ticks
	Owner     SeatID
	Slot      Slot
	Round     uint8 // of a contagion, while one is spreading
}

// EnemyAction is what an enemy is doing.
type EnemyAction uint8

const (
	Walking EnemyAction = iota
	WindingUp
	Striking
	Recovering
	Dying // killed, and staggering harmlessly for a moment
	Gone
)

// Alive is false from the killing blow on.
func (e *Enemy) Alive() bool { return e.Action < Dying }

// IsTangible reports whether the enemy can touch and be touched.
func (e *Enemy) IsTangible() bool { return e.Alive() && !e.Faded }

// Mark makes an enemy take more damage and drop more XP. It is all zero when there is none.
type Mark struct {
	Remaining fixed.Ticks
	Damage    fixed.Num // added share
	XP        fixed.Num // factor
}

// KindOf is an enemy's row in the rules.
func (w *World) KindOf(e *Enemy) *data.Enemy { return &w.Rules.Enemies[e.Kind] }

// TotalSlow is the share of its speed that an enemy has lost. All slows together have a limit.
func (w *World) TotalSlow(e *Enemy) fixed.Num {
	return min(e.Slow+e.FieldSlow, w.Rules.Director.MaxSlow)
}

// HordeCount counts the living enemies, without bosses, props, phylacteries and projectiles.
func (w *World) HordeCount() int32 {
	var count int32
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).IsHorde() {
			count++
		}
	}
	return count
}

// RemainingEnemyCapacity is how many more enemies fit under the party's cap. It is negative while the cap eases down.
func (w *World) RemainingEnemyCapacity() int32 {
	return w.Rules.MaxEnemies(w.Mode()).At(w.Run.Party.Size).Floor() - w.HordeCount()
}
