package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Event is something that happened in a step, for effects and sounds. Its kind says which fields are set.
type Event struct {
	EventKey
	Tick       fixed.Ticks
	Pos        fixed.Vec
	From       fixed.Vec
	Heading    fixed.Angle
	Reach      fixed.Num
	Amount     fixed.Num
	Element    data.Element
	IsCritical bool
}

// EventKey stays the same when a tick is rolled back, so that the view can show an event once.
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
	Pickup      data.PickupKind
	Ping        PingKind
	Perk        data.PerkID
	Status      data.StatusID
	Reaction    data.ReactionID
	StageEvent  data.StageEventID
	Boon        data.BoonID
	Affix       data.AffixID
}

type EventKind uint8

// These are shown as soon as they are predicted.
const (
	AutoWeaponFired    EventKind = iota // Seat, AutoWeapon, Subject and Cause of an effect, Pos, From, Heading, Reach, Element
	AutoWeaponLanded                    // Seat, AutoWeapon, Subject, Pos, From, Reach, Element: a ranged hit, a chain hit, or a mark
	EnemyHit                            // Seat, AutoWeapon, Subject, Cause, Enemy, Pos, Amount, Element, IsCritical
	EnemyHitByStatus                    // Seat, Status, Subject, Enemy, Pos, Amount
	EnemyKilled                         // Seat, Subject, Enemy, Pos: its Dying action is over
	EnemyWindupStarted                  // Subject, Enemy, Attack, Pos; for the terrain's, Cause: the hazard
	EnemyAttacked                       // Subject, Enemy, Attack, Pos, Heading
	HeroHurt                            // Seat, Pos, Amount: 0 if a shield took it all
	HeroHealed                          // Seat, Pos, Amount
	PickupCollected                     // Seat, Subject, Pickup, Pos: anything but a coin or a chest
	Pinged                              // Seat, Ping, Pos
	EnemyEnraged                        // Subject, Enemy, Pos
	EnemyBlinked                        // Subject, Enemy, Pos, From
	EnemyRevived                        // Subject, Enemy, Pos: it would have died, or a phylactery is back
	Chatted                             // Seat, Pos
	AimedWeaponUsed                     // Seat, AimedWeapon, Pos, Heading
	ProjectileEnded                     // Seat, AimedWeapon, Cause, Pos, Reach: of its blast
	HeroHitByPlayer                     // Seat, Other: the attacker, AimedWeapon, Cause, Pos, Amount; Reach: the part absorbed
	TeammateHealed                      // Seat, Other: the healer, Cause, Pos, Amount
	AimedWeaponTaken                    // Seat, AimedWeapon, Subject: the spot, Pos
	OrbTaken                            // Seat, Subject: the spot, Pos, Amount: points
	CrystalHurt                         // Subject, Pos, Amount
	HeroDashed                          // Seat, Pos, Heading, Reach
	Reacted                             // Seat, Other: the hero who supplied the first element, or Seat again; Reaction, Subject, Pos
	PerkTriggered                       // Seat, Perk, Pos
	AffixTriggered                      // Subject, Enemy, Affix, Pos, Reach: of its effect on the horde
	MissileParried                      // Seat, Subject: the hazard or enemy, Pos
	HitGuarded                          // Seat, Subject, Pos, Heading: of the shield
	TrapReleased                        // Seat, Pos: of the lever
	TrapLanded                          // Seat, Pos, Reach
	WaterConducted                      // Seat, Subject, Cause: the enemy that it arced from; Pos, From
	EnemyLatched                        // Seat, Subject, Enemy, Pos
	WispGathered                        // Seat, Subject: the gem, Pos
	WispGave                            // Seat, Other: the friend, Subject: how many gems are left, Pos
	WispMarked                          // Seat, Subject, Enemy, Pos
	WispChilled                         // Seat, Pos, Reach, Amount: how many enemies
	EnemyChilled                        // Seat, Subject, Enemy, Pos, From
)

// These are shown only once confirmed, since undoing them would confuse the player.
const (
	RunStarted EventKind = iota + firstConfirmedOnly
	RunEnded
	PlayerJoined // Seat
	PlayerLeft   // Seat, Pos
	HostChanged
	PlayerSteppedAway    // Seat, Pos
	PlayerCameBack       // Seat, Pos
	StepAwayExpired      // Seat, Pos
	HeroArrived          // Seat, Pos: a drop-in or a return
	LeveledUp            // Seat, Pos, Amount: the level
	CardTaken            // Seat, Pos, Amount: the Rarity
	PerkTaken            // Seat, Perk, Pos
	BondFormed           // Seat, Other, Pos: between them
	AbilityGained        // Seat, AutoWeapon
	HeroDowned           // Seat, Pos
	HeroRevived          // Seat, Other: the rescuer, or Seat again for a Revival charge; Pos
	HeroDied             // Seat, Pos
	HeroCaughtUp         // Seat, Pos, Amount: the levels gained
	CoinTaken            // Seat, Subject, Pos
	ChestOpened          // Seat, Pos: the hero's ChestReveal has the rest
	KillMilestoneReached // Amount: kills; Reach: coins
	BossWarned           // Enemy
	BossArrived          // Subject, Enemy, Pos
	BossMarked           // Seat, AutoWeapon, Enemy
	BossHPMilestone      // Enemy, Amount: the share of HP left
	BossPhaseChanged     // Subject, Enemy, Pos: a new phase
	BossKilled           // Seat, Subject, Enemy, Pos
	EliteArrived         // Seat: its target; Subject, Enemy, Pos
	EliteKilled          // Seat, Subject, Enemy, Pos
	BlizzardWarned
	BlizzardGusted
	ScheduledWaveSpawned
	TideWarned
	BoonTaken // Seat, StageEvent: the shrine, Boon, Pos
	StageWaveStarted
	FormationSpawned // Seat: its target, Enemy, Pos, Heading: the way it goes, Amount: the data.FormationShape
	WeaponEvolved    // Seat, AutoWeapon, Pos
	MinionsRaised    // Seat, AutoWeapon, Amount: the minion limit has been reached
	PhylacteryBroken // Seat, Enemy: a boss's phylactery; Pos, Amount: how many are left
	ShieldBroken     // Seat, Subject, Enemy, Pos
	BossAdapted      // Subject, Enemy, Pos, Amount: the data.DamageType
	BossStaggered    // Subject, Enemy, Pos
	WeakPointBroken  // Seat, Subject, Enemy, Pos
	BossWounded      // Seat, Subject, Enemy, Pos, From: what was broken; Amount
	DawnBroke        // the light starts its sweep
	ClearEarned      // overtime begins
	HeroKilled       // Seat, Other: the killer, or Seat again; AimedWeapon, Pos
	Respawned        // Seat, Pos
	WarmUpEnded
	WaveStarted // Amount: its number
	WaveCleared // Amount: its number

	StageEventAppeared // these seven have StageEvent; Subject: its number; Pos; Reach: its radius
	StageEventBegun
	StageEventAdvanced // a seal or a cage broke, a thief was grabbed, or a flame was passed
	StageEventSetBack  // a flame was hit or dropped
	StageEventWon
	StageEventLost    // Amount: the seconds that were left
	StageEventExpired // nobody began it, the fence cut it off, or a shrine closed
	SurgeRose         // Enemy, Pos

	firstConfirmedOnly EventKind = 64
)

func (k EventKind) NeedsConfirmation() bool { return k >= firstConfirmedOnly }

// IsBuildNews reports whether an event tells of a hero's growth. At dawn that is settled without the player, and not announced.
func (k EventKind) IsBuildNews() bool {
	return k == LeveledUp || k == CardTaken || k == PerkTaken || k == AbilityGained || k == WeaponEvolved
}

// maxEvents is more than one frame could show. Past it, only events that need confirmation are kept.
const maxEvents = 2048

// Emit records an event of this step. The pointer is valid until the next call.
func (w *World) Emit(key EventKey, at fixed.Vec) *Event {
	if len(w.Events) >= maxEvents && !key.Kind.NeedsConfirmation() {
		return &w.overflowEvent
	}
	w.Events = append(w.Events, Event{EventKey: key, Tick: w.Tick, Pos: at})
	return &w.Events[len(w.Events)-1]
}
