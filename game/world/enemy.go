package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Enemy is a horde enemy, a boss, or anything else that a hero can hit.
type Enemy struct {
	Entity
	Kind   data.EnemyID
	Target SeatID
	// EliteHalves is an elite's size, in halves of its kind's, and 0 for any other enemy. Halves keep its sprite's pixels whole.
	EliteHalves uint8
	Master      ID // the enemy that summoned it, or that it guards
	Age         fixed.Ticks
	HP          fixed.Num
	MaxHP       fixed.Num
	Speed       fixed.Num // per tick
	Knockback   fixed.Vec // the distance still to travel
	Stride      fixed.Vec // its latest step toward its target, before Separation

	Action         EnemyAction
	Timer          fixed.Ticks   // until the action ends
	Attack         data.AttackID // while winding up, striking or recovering
	Aim            fixed.Angle   // of that attack
	GuardHeading   fixed.Angle   // of its shield
	Cooldowns      [data.MaxAttacks]fixed.Ticks
	TargetRotation uint8 // counts the attacks that target each player in turn
	PairRotation   uint8 // counts those that target two players at a time
	Faded          bool  // it can neither touch nor be touched
	Hidden         bool  // invisible until it is near or hurt
	Submerges      bool  // it is Faded, except from a strike until it has recovered
	Latched        bool  // it clings to its target, and faces it along Aim
	IsEnraged      bool
	Momentum       uint8       // the ticks of speed that a rolling enemy has gathered
	ProtectedTimer fixed.Ticks // a phylactery renews this for as long as it stands

	March      March
	RecentHits RecentHits
	Killer     SeatID
	// Separation is the latest adjustment of its step for its neighbours: two signed bytes, in sixteenths of a pixel.
	Separation [2]uint8

	AlertTimer  uint8 // PatrolAI and SiegeAI: ticks left to chase a hero that is out of sight
	PatrolPoint uint8 // the next waypoint

	StatusTotals
	ReactsAt       fixed.Ticks // by the run's clock: when it can next react
	ContagionRound uint8       // only while one is spreading
	StatusList     [8]Status
}

// March is the state of an enemy that keeps to its formation, in the direction of its Aim.
type March struct {
	Ticks uint16 // remaining
	Speed uint16 // in pixels a second
}

// AlertDuration is how long an enemy remembers a hero.
const AlertDuration = uint8(3 * fixed.Second)

type EnemyAction uint8

const (
	Walking EnemyAction = iota
	WindingUp
	Striking
	Recovering
	Dying // killed, but shown for a moment longer
	Gone
)

// Alive is false from the killing hit on.
func (e *Enemy) Alive() bool { return e.Action < Dying }

// IsTangible reports whether the enemy can touch and be touched.
func (e *Enemy) IsTangible() bool { return e.Alive() && !e.Faded }

func (w *World) KindOf(e *Enemy) *data.Enemy { return &w.Rules.Enemies[e.Kind] }

// DamageTakenBy is the part of some damage that a kind takes, by its damage share. A boss's also depends on the party.
func (w *World) DamageTakenBy(kind *data.Enemy, damage fixed.Num) fixed.Num {
	if kind.DamageShare == 0 {
		return damage
	}
	if kind.IsBoss() {
		damage = damage.Mul(w.Rules.BossScaling.DamageShare.At(w.Run.Party.Size))
	}
	return damage.Mul(kind.DamageShare)
}

// HordeCount counts the living enemies, without bosses, props, phylacteries and projectiles.
func (w *World) HordeCount() int32 {
	return Count(w.Enemies, func(e *Enemy) bool { return e.Alive() && w.KindOf(e).IsHorde() })
}

// RemainingEnemyCapacity is how many more enemies fit under the party's cap. It is negative while the cap eases down.
func (w *World) RemainingEnemyCapacity() int32 {
	return w.Rules.MaxEnemies(w.Mode()).At(w.Run.Party.Size).Floor() - w.HordeCount()
}

// RecentHits stops a shot that overlaps an enemy for many ticks, such as an orb, from hitting it on each. Each hero's weapons have
// separate entries, so they stack in full.
type RecentHits [6]RecentHit

type RecentHit struct {
	Owner  SeatID
	Weapon data.AutoWeaponID
	Until  fixed.Ticks
}

// TryHit reports whether a shot may hit now, and if so starts the cooldown for all shots of its weapon. If every entry is in use,
// the shot must wait.
func (r *RecentHits) TryHit(s *Shot, now, interval fixed.Ticks) bool {
	var free *RecentHit
	for i := range r {
		switch hit := &r[i]; {
		case hit.Until <= now:
			free = hit
		case hit.Owner == s.Owner && hit.Weapon == s.Weapon:
			return false
		}
	}
	if free != nil {
		*free = RecentHit{Owner: s.Owner, Weapon: s.Weapon, Until: now + interval}
	}
	return free != nil
}

type BossFight struct {
	Boss           ID // 0 if this fight has not begun
	Kind           data.EnemyID
	DueAt          fixed.Ticks // by the stage's schedule
	StartTick      fixed.Ticks
	EndTick        fixed.Ticks
	Won            bool
	Phase          uint8
	PhaseStartTick fixed.Ticks
	OpeningUsed    bool  // the phase's opening attack has begun
	HPMilestones   int32 // reported to the match feed so far
	Cooldowns      [data.MaxBossAttacks]fixed.Ticks
	Shield         fixed.Num
	TicksSinceHit  fixed.Ticks
	DamageByType   [len(data.DamageTypeNames)]fixed.Num // since it last adapted
	Adapted        bool
	Resists        data.DamageType
	WeakPoint      WeakPoint
	StaggerTimer   fixed.Ticks
	Phylacteries   [data.MaxPhylacteries]Phylactery
	OpenPhylactery ID // the one whose turn it is, or 0
	// Threat is each seat's damage to the boss, in slices of the aggro window.
	Threat [data.MaxSeats][5]fixed.Num
}

type Phylactery struct {
	ID          ID // 0 while it is broken
	Respawns    int32
	BrokenTicks fixed.Ticks // how long it has been broken
}

func (f *BossFight) IsActive() bool { return f.Boss != 0 && !f.Won }

// BossFightOf is the fight of a boss, and nil for any other enemy.
func (w *World) BossFightOf(e *Enemy) *BossFight {
	return Find(w.Run.BossFights[:], func(f *BossFight) bool { return f.Boss == e.ID })
}

func (w *World) BossPhase(f *BossFight) *data.Phase { return &w.Rules.Enemies[f.Kind].Phases[f.Phase] }

func (w *World) AnyBossPhase(predicate func(*data.Phase) bool) bool {
	return Find(w.Run.BossFights[:], func(f *BossFight) bool { return f.IsActive() && predicate(w.BossPhase(f)) }) != nil
}
