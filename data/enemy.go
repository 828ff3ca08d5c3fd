package data

import "altair/data/fixed"

// Sizes that the world's layout depends on.
const (
	MaxAttacks      = 2  // of an enemy
	MaxBosses       = 16 // on one stage
	MaxBossAttacks  = 8  // in one phase
	MaxPhylacteries = 3
)

// Enemy is a row of enemies.toml, swarm.toml, props.toml or bosses.toml, whose headers explain each key.
type Enemy struct {
	Entry
	Role           Role
	Stages         []Ref[MapID] // none for the Moor
	FirstSpawnTime fixed.Ticks  `toml:"from"`
	HP             fixed.Num    `check:"positive"`
	Armor          fixed.Num
	Regen          fixed.Num
	Damage         fixed.Num
	Speed          fixed.Num
	Radius         fixed.Num `check:"positive"`
	XP             fixed.Num

	Cost      fixed.Num
	Weight    int32
	PackSize  Span[int32] `toml:"pack" check:"few"`
	Placement Placement   `toml:"place"`

	Movement       Movement  `toml:"gait"`
	KeepAway       fixed.Num `toml:"keep_away"`
	Sway           fixed.Num
	SpeedSpread    fixed.Num `toml:"speed_spread" check:"share"`
	Period         fixed.Ticks
	FadeDuration   fixed.Ticks `toml:"faded_for"`
	Ethereal       bool        // collides only with other ethereal enemies
	Flies          bool
	SwimSpeed      fixed.Num `toml:"swims"`
	Submerges      bool
	LatchInterval  fixed.Ticks `toml:"latches"`
	RevealDistance fixed.Num   `toml:"lurks"`
	Rolling        Rolling     `toml:"roll"`
	Enrage         Enrage
	Blocks         bool        // a prop that heroes cannot walk through
	Lifetime       fixed.Ticks `toml:"lasts"`

	Guard        Guard
	StopsIfFaced Facing `toml:"stops_if_faced"`

	Attacks   []Ref[AttackID]
	OnDeath   Ref[AttackID] `toml:"on_death"`
	DropsFood bool          `toml:"drops_food"`

	Phylacteries         []Ref[EnemyID] `toml:"wards"`
	ProtectedDamageShare fixed.Num      `toml:"warded_share"`
	ReviveDelay          fixed.Ticks    `toml:"rises_after"`
	PhylacteriesInTurn   bool           `toml:"wards_in_turn"`
	ExposedWithin        fixed.Num      `toml:"exposed_within"`

	Coins            int32
	DamageShare      fixed.Num   `toml:"damage_share"`
	AdaptInterval    fixed.Ticks `toml:"adapts_every"`
	AdaptedShare     fixed.Num   `toml:"adapted_share"`
	WeakPoint        WeakPoint   `toml:"weak_point"`
	OnBreak          Break       `toml:"on_break"`
	ShieldRegenDelay fixed.Ticks `toml:"shield_rest"`
	Phases           []Phase
}

func (e *Enemy) IsBoss() bool { return len(e.Phases) > 0 }

// IsLootProp reports whether it is a prop that lies about a stage, and not a block that an enemy raises.
func (e *Enemy) IsLootProp() bool { return e.Role == Prop && !e.Blocks }

// IsHorde reports whether it is an ordinary enemy: one that counts as a kill and toward the cap.
func (e *Enemy) IsHorde() bool { return e.Role == Horde && !e.IsBoss() }

// CrossesTerrain reports whether a stage's solid tiles do not stop it.
func (e *Enemy) CrossesTerrain() bool {
	return e.Flies || e.Ethereal || e.Role != Horde && e.Role != Prop
}

// HopTime is the part of each period that a hopping enemy spends in the air.
func (e *Enemy) HopTime() fixed.Ticks { return max(e.Period/2, 1) }

type Role uint8

const (
	Horde      Role = iota
	Prop            // stands still, deals no damage, and may hold loot
	Phylactery      // protects its master, and despawns with it
	Projectile      // a shot that can be shot down, and is destroyed when it hits
	Objective       // belongs to a stage event, which moves and removes it
)

func (r *Role) UnmarshalText(text []byte) error {
	return parseEnum(r, text, "horde", "prop", "phylactery", "projectile", "objective")
}

type Phase struct {
	HPThreshold         fixed.Num `toml:"under"`
	StartsUnwarded      bool      `toml:"unwarded"`
	Speed               fixed.Num `check:"positive"`
	Haste               fixed.Num
	HordeHaste          fixed.Num `toml:"horde_haste"`
	Attacks             []Ref[AttackID]
	Opening             Ref[AttackID]
	Shield              fixed.Num
	ShieldRegen         fixed.Num `toml:"shield_regen"`
	PhylacteryRespawnHP fixed.Num `toml:"wards_return"`
	Spiral              Spiral
	Guard               Guard
	Rolling             Rolling `toml:"roll"`
	StopsSpawns         bool    `toml:"stops_spawns"`
	Dark                bool
	Submerges           bool
}

type Spiral struct {
	From, To fixed.Num
	Duration fixed.Ticks `toml:"over"`
}

// Rolling is how an enemy gathers speed.
type Rolling struct {
	Gain     fixed.Num   `check:"few"` // the share of its speed that full momentum adds
	Duration fixed.Ticks `toml:"over"`
	TurnRate fixed.Num   `toml:"turn"`
}

// Enrage is what a wounded enemy gains.
type Enrage struct {
	HPThreshold  fixed.Num `toml:"under" check:"share"`
	Speed, Haste fixed.Num `check:"few"`
}

type Movement uint8

const (
	Walk Movement = iota
	Weave
	Skirmish
	Hop
	Roll
	Encircle
)

func (m *Movement) UnmarshalText(text []byte) error {
	return parseEnum(m, text, "walk", "weave", "skirmish", "hop", "roll", "circle")
}

// Placement is how the director picks the player to spawn an enemy near.
type Placement uint8

const (
	ByThreat Placement = iota
	AtWeakest
	AtStillest
	AtSummoner
	Equidistant
)

func (p *Placement) UnmarshalText(text []byte) error {
	return parseEnum(p, text, "threat", "weakest", "stillest", "summoner", "equidistant")
}

// Attack is a row of attacks.toml or boss_attacks.toml. attacks.toml explains each key.
type Attack struct {
	Entry
	Behaviour             AttackBehaviour
	Aim                   Aim
	Range                 fixed.Num
	LeadsTarget           bool        `toml:"leads"`
	KeepsMoving           bool        `toml:"free"`
	HoldsStill            bool        `toml:"holds"`
	Windup                fixed.Ticks `check:"positive"`
	Recover               fixed.Ticks
	RecoveryVulnerability fixed.Num `toml:"exposes"`
	Cooldown              fixed.Ticks

	Count     int32       `check:"few"`
	Interval  fixed.Ticks `toml:"pulse"`
	Reach     fixed.Num
	Radius    fixed.Num
	Arc       fixed.Num
	Speed     fixed.Num
	TurnRate  fixed.Num `toml:"turn"`
	Duration  fixed.Ticks
	Spacing   fixed.Num
	MaxAtOnce int32 `toml:"at_once" check:"few"`
	Closes    bool
	Returns   bool
	Gap       int32 `check:"few"`

	DamageToEnemies fixed.Num `toml:"hurts_enemies"`
	IgniteReach     fixed.Num `toml:"ignites"`
	SelfDestructs   bool      `toml:"self_destructs"`

	HitEffect
	StrengthBonus fixed.Num `toml:"empowers"`
	Summons       []Ref[EnemyID]
	HPShare       fixed.Num `toml:"hp_share"`
	Party         PartyAdjustment
}

// TravelTime is how long its reach takes at its speed.
func (a *Attack) TravelTime() fixed.Ticks { return fixed.TravelTime(a.Reach, a.Speed) }

type HitEffect struct {
	Damage         fixed.Num
	RepeatInterval fixed.Ticks `toml:"repeat"`
	Stun           fixed.Ticks
	Silence        fixed.Ticks
	Slow           fixed.Num
	SlowDuration   fixed.Ticks `toml:"slow_for"`
	Status         Ref[StatusID]
	Pull           fixed.Num
	EatsPickups    bool      `toml:"devours"`
	Lifesteal      fixed.Num `toml:"feeds"`
}

type PartyAdjustment struct {
	Count       int32       `check:"few"`
	MaxCount    int32       `toml:"most" check:"few"`
	MinCooldown fixed.Ticks `toml:"least_cooldown"`
	SharedPull  bool        `toml:"shared_pull"`
}

// AttackBehaviour picks the code that runs an attack.
type AttackBehaviour uint8

const (
	Dash AttackBehaviour = iota
	Shoot
	Cleave
	Spikes
	Summon
	Blast
	Ray
	Blink
	Halo
	Rings
	Cross
	Bars
	HealAllies
	LeapAttack
	Hook
	Breaker
	Barricade
	Avalanche
	Refuge
)

// AttackBehaviourNames are the behaviours' names in the rule files, in order.
var AttackBehaviourNames = [...]string{
	"dash", "shoot", "cleave", "spikes", "summon", "blast", "ray", "blink", "halo", "rings", "cross", "bars", "heal",
	"leap", "hook", "breaker", "barricade", "avalanche", "refuge",
}

func (b *AttackBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, AttackBehaviourNames[:]...)
}

type Aim uint8

const (
	AtTarget Aim = iota
	AtFarthest
	AtEach
	AtRandom
	AtNextInTurn
	AtNextPair
	AtSelf
)

// AimNames are the aims' names in the rule files, in order.
var AimNames = [...]string{"target", "farthest", "each", "random", "turn", "pair", "self"}

func (a *Aim) UnmarshalText(text []byte) error { return parseEnum(a, text, AimNames[:]...) }
