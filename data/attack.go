package data

import "altair/data/fixed"

// Attack is a row of attacks.toml or boss_attacks.toml: something that an enemy winds up and lets
// go. attacks.toml says what each figure means.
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

	Count    int32       `check:"few"`
	Interval fixed.Ticks `toml:"pulse"`
	Reach    fixed.Num
	Radius   fixed.Num
	Arc      fixed.Num
	Speed    fixed.Num
	TurnRate fixed.Num `toml:"turn"`
	Duration fixed.Ticks

	HitEffect
	StrengthBonus fixed.Num `toml:"empowers"`
	Summons       []Ref[EnemyID]
	HPShare       fixed.Num `toml:"hp_share"`
	Party         PartyAdjustment
}

// HitEffect is what an attack does to a hero that it covers.
type HitEffect struct {
	Damage         fixed.Num
	RepeatInterval fixed.Ticks `toml:"repeat"`
	Stun           fixed.Ticks
	Silence        fixed.Ticks
	Slow           fixed.Num
	SlowDuration   fixed.Ticks `toml:"slow_for"`
	Pull           fixed.Num
	EatsPickups    bool      `toml:"devours"`
	Lifesteal      fixed.Num `toml:"feeds"`
}

// PartyAdjustment is how an attack changes with the number of living players.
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
)

// AttackBehaviourNames are the behaviours' names in the rule files, in order.
var AttackBehaviourNames = [...]string{"dash", "shoot", "cleave", "spikes", "summon", "blast", "ray", "blink", "halo"}

func (b *AttackBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, AttackBehaviourNames[:]...)
}

// Aim picks whom an attack goes for.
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
