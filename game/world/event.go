package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Event is something that happened in a step and deserves a sight or a sound. Its kind says which
// fields are set.
type Event struct {
	EventKey
	Tick    fixed.Ticks
	Pos     fixed.Vec
	From    fixed.Vec
	Heading fixed.Angle
	Reach   fixed.Num
	Amount  fixed.Num
}

// EventKey stays the same when a tick is replayed, so that the view can show an event once.
type EventKey struct {
	Kind        EventKind
	Seat        SeatID
	Other       SeatID
	Subject     ID // the enemy or pickup
	Cause       ID // the shot
	AutoWeapon  data.AutoWeaponID
	Enemy       data.EnemyID
	Attack      data.AttackID
	AimedWeapon data.AimedWeaponID
	Pickup      PickupKind
	Ping        PingKind
}

type EventKind uint8

// These are shown as soon as they are predicted.
const (
	AutoWeaponFired    EventKind = iota // Seat, Power, Subject and Cause of an effect, Pos, From, Heading, Reach
	AutoWeaponLanded                    // Seat, Power, Subject, Pos, From, Reach: a strike from afar, a link of a chain, or a mark
	EnemyHit                            // Seat, Power, Subject, Cause, Enemy, Pos, Amount
	EnemyKilled                         // Seat, Subject, Enemy, Pos: its stagger is over
	EnemyWindupStarted                  // Subject, Enemy, Attack, Pos
	EnemyAttacked                       // Subject, Enemy, Attack, Pos, Heading
	HeroHurt                            // Seat, Pos, Amount: 0 if a shield took it all
	HeroHealed                          // Seat, Pos, Amount
	PickupCollected                     // Seat, Subject, Pickup, Pos: anything but a coin or a chest
	Pinged                              // Seat, Ping, Pos
	EnemyBlinked                        // Subject, Enemy, Pos, From
	EnemyRevived                        // Subject, Enemy, Pos: it would have died, or a phylactery is back
	Chatted                             // Seat, Pos
	AimedWeaponUsed                     // Seat, Arm, Pos, Heading
	ProjectileEnded                     // Seat, Arm, Cause, Pos, Reach: of its blast
	HeroHitByPlayer                     // Seat, Other: who struck, Arm, Cause, Pos, Amount; Reach: what of it a shield took
	TeammateHealed                      // Seat, Other: who struck, Cause, Pos, Amount
	AimedWeaponTaken                    // Seat, Arm, Subject: the spot, Pos
	OrbTaken                            // Seat, Subject: the spot, Pos, Amount: points
	CrystalHurt                         // Subject, Pos, Amount
)

// These are shown only once confirmed, since taking them back would be cruel.
const (
	RunStarted EventKind = iota + firstConfirmedOnly
	RunEnded
	PlayerJoined // Seat
	PlayerLeft   // Seat, Pos
	HostChanged
	HeroArrived          // Seat, Pos: a drop-in or a return
	LeveledUp            // Seat, Pos, Amount: the level
	CardTaken            // Seat
	AbilityGained        // Seat, Power
	HeroDowned           // Seat, Pos
	HeroRevived          // Seat, Other: the rescuer, or Seat again for a Revival charge; Pos
	HeroDied             // Seat, Pos
	CoinTaken            // Seat, Subject, Pos
	ChestOpened          // Seat, Pos, Amount: coins; Reach: weapon levels
	KillMilestoneReached // Amount: kills; Reach: coins
	BossWarned           // Enemy
	BossArrived          // Subject, Enemy, Pos
	BossMarked           // Seat, Power, Enemy
	BossHPMilestone      // Enemy, Amount: the share of HP left
	BossPhaseChanged     // Subject, Enemy, Pos: a new phase
	BossKilled           // Seat, Subject, Enemy, Pos
	ScheduledWaveSpawned
	WeaponEvolved    // Seat, Power, Pos
	MinionsRaised    // Seat, Power, Amount: a necromancer has as many minions as they may
	PhylacteryBroken // Seat, Enemy: a boss's phylactery; Pos
	ShieldBroken     // Seat, Subject, Enemy, Pos
	BossAdapted      // Subject, Enemy, Pos, Amount: the data.DamageType
	BossStaggered    // Subject, Enemy, Pos
	ClearEarned      // overtime begins
	HeroKilled       // Seat, Other: the killer, or Seat again; Arm, Pos
	Respawned        // Seat, Pos
	WarmUpEnded      // the warm-up is over
	WaveStarted      // Amount: its number
	WaveCleared      // Amount: its number

	firstConfirmedOnly EventKind = 64
)

// NeedsConfirmation reports whether events of this kind wait for the confirmed world.
func (k EventKind) NeedsConfirmation() bool { return k >= firstConfirmedOnly }

// maxEvents is more than one frame could show. Past it only certain events are kept.
const maxEvents = 2048

// Emit records an event of this step. The pointer is good until the next.
func (w *World) Emit(key EventKey, at fixed.Vec) *Event {
	if len(w.Events) >= maxEvents && !key.Kind.NeedsConfirmation() {
		return &w.overflowEvent
	}
	w.Events = append(w.Events, Event{EventKey: key, Tick: w.Tick, Pos: at})
	return &w.Events[len(w.Events)-1]
}
