package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Enemy is one of the horde, a boss, or anything else that a hero can hit.
type Enemy struct {
	Entity
	Kind   data.EnemyID
	Target SeatID
	Master ID // the enemy that summoned it, or that it guards
	Age    fixed.Ticks
	HP     fixed.Num
	MaxHP  fixed.Num
	Speed  fixed.Num // a tick
	Shove  fixed.Vec // knockback still to be travelled

	Action    Action
	Timer     fixed.Ticks   // until the action ends
	Attack    data.AttackID // while winding up, striking or recovering
	Aim       fixed.Angle   // of that attack
	Cooldowns [data.MaxAttacks]fixed.Ticks
	Turn      uint8       // counts the attacks that go round the party
	PairTurn  uint8       // and those that go round it two at a time
	Faded     bool        // it can neither touch nor be touched
	Unseen    bool        // it lurks, until it is near or hurt
	WardedFor fixed.Ticks // a phylactery renews this for as long as it stands

	StunFor     fixed.Ticks
	Frozen      bool // the stun is ice
	Slow        fixed.Num
	SlowFor     fixed.Ticks
	Dilation    fixed.Num // the slow of a field that it stood in on the last tick
	Strength    fixed.Num // the share by which it is empowered, or weakened
	StrengthFor fixed.Ticks
	Poison      Poison
	Mark        Mark

	Grazes Grazes
	Killer SeatID

	Alert uint8 // among walls: the ticks for which it still chases a hero that it has lost sight of
	Post  uint8 // of its patrol, that it walks to
}

// MostAlert is how long an enemy remembers a hero.
const MostAlert = uint8(3 * fixed.Second)

// Poison hurts once a pulse. It is all zero when there is none.
type Poison struct {
	Damage fixed.Num
	Left   fixed.Ticks
	By     SeatID
	Slot   Slot
	Round  uint8 // of a contagion, while one is spreading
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

// Slowed is the share of its speed that an enemy has lost. All slows together have a limit.
func (w *World) Slowed(e *Enemy) fixed.Num { return min(e.Slow+e.Dilation, w.Rules.Director.MostSlow) }

// Horde counts the living enemies, without bosses, props, phylacteries and projectiles.
func (w *World) Horde() int32 {
	var count int32
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Alive() && w.KindOf(e).OfHorde() {
			count++
		}
	}
	return count
}

// Room is how many more enemies fit under the party's cap. It is negative while the cap eases down.
func (w *World) Room() int32 {
	return w.Rules.MaxEnemies(w.Mode()).At(w.Run.Party.Size).Floor() - w.Horde()
}
