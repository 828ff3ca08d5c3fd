package data

import "altair/data/fixed"

// Sizes that the world's layout depends on.
const (
	MaxElites        = 32 // alive at once, from every source
	MaxEliteAffixes  = 2
	MaxAffixTriggers = 8
)

// Elites is elites.toml, whose comments explain each key.
type Elites struct {
	From      fixed.Ticks
	Until     fixed.Ticks
	Interval  fixed.Ticks `toml:"every" check:"positive"`
	AfterBoss fixed.Ticks `toml:"after_boss"`
	Count     int32       `check:"few"`
	MaxAlive  int32       `toml:"most_alive"`
	Affixes   int32       `check:"positive"`
	Leash     fixed.Num

	HP             Curve     `check:"signed"`
	PartyHP        fixed.Num `toml:"party_hp"`
	Damage         fixed.Num
	Speed          Span[fixed.Num]
	MinRadius      fixed.Num `toml:"least_radius"`
	KnockbackShare fixed.Num `toml:"knockback_share" check:"share"`
	StunShare      fixed.Num `toml:"stun_share" check:"share"`

	Names []string
}

// CanBeElite is false for a kind that would end by itself, or that would come back with an elite's HP.
func (e *Enemy) CanBeElite() bool { return e.IsHorde() && e.Lifetime == 0 && len(e.Phylacteries) == 0 }

// Affix is a row of affixes.toml: what an elite does besides what its kind does.
type Affix struct {
	Entry
	Weight   int32
	Triggers []AffixTrigger
}

// AffixTrigger does something when an event happens to an elite. docs/mod/triggers.md explains every key.
type AffixTrigger struct {
	On       AffixEvent
	If       AffixCondition
	Do       AffixEffect
	Chance   fixed.Num `check:"share"`
	Cooldown fixed.Ticks
	Every    fixed.Ticks // for OnEliteTimer
	Once     bool
}

func (t *AffixTrigger) setDefaults() {
	t.Chance = fixed.One
	t.Do.setDefaults()
}

// AffixEvent is the kind of event that an affix's trigger waits for.
type AffixEvent uint8

const (
	noAffixEvent AffixEvent = iota
	OnEliteSpawn
	OnEliteTimer
	OnEliteHurt // a hero has damaged it
	OnEliteHit  // it has damaged a hero
	OnEliteDeath
)

// AffixEventNames are the events' names in the rule files, in order.
var AffixEventNames = [...]string{"", "spawn", "timer", "hurt", "hit", "death"}

func (o *AffixEvent) UnmarshalText(text []byte) error {
	err := parseEnum(o, text, AffixEventNames[1:]...)
	*o++
	return err
}

// AffixCondition is an affix trigger's `if`. Every key that is given must hold.
type AffixCondition struct {
	HPUnder fixed.Num `toml:"hp_under" check:"share"`
	HPOver  fixed.Num `toml:"hp_over" check:"share"`
	Has     Ref[StatusID]
	Lacks   Ref[StatusID]
	Near    fixed.Num // a living hero is this near
	Alone   fixed.Num // none is
}

// AffixEffect is an affix trigger's `do`. It does everything that is given.
type AffixEffect struct {
	Attack Ref[AttackID]

	// To the elite, or with a radius to the horde around it.
	Radius    fixed.Num
	Gain      Ref[StatusID]
	Lose      Ref[StatusID]
	HealShare fixed.Num `toml:"heal_share" check:"share"`

	Inflict Ref[StatusID] // on the event's hero

	// Of the status that it applies.
	Amount   fixed.Num
	Duration fixed.Ticks `toml:"for"`

	Split   int32     `check:"few"`
	HPShare fixed.Num `toml:"hp_share" check:"share"` // of the elite's max HP, for each copy
}

func (e *AffixEffect) setDefaults() { e.Amount = fixed.One }

// AffectsEnemies reports whether it does something to the elite, or to the horde within its radius.
func (e *AffixEffect) AffectsEnemies() bool {
	return e.Gain.Key != "" || e.Lose.Key != "" || e.HealShare > 0
}

func (r *Rules) FindAffix(key string) (AffixID, error) {
	return findRowID[AffixID]("affix", r.Affixes, key)
}
