package data

import "altair/data/fixed"

// Status is a row of statuses.toml: a state that an enemy or a hero is in for a time. Its numbers are multiplied by the amount
// that it is applied with.
type Status struct {
	Entry
	Duration fixed.Ticks // unless whatever applies it says otherwise; 0 lasts until it is removed
	Stacks   int32       `check:"few"`
	Stuns    bool

	// On an enemy.
	HordeOnly     bool `toml:"horde_only"`
	Disarms       bool
	Slow          fixed.Num
	Strength      fixed.Num `check:"signed"`
	Vulnerability fixed.Num `check:"signed"`
	Damage        fixed.Num // once per poison interval
	XP            fixed.Num

	// On a hero.
	Traits
	Silences     bool
	Absorbs      bool      // its amount is a shield, which damage drains
	AttackDamage fixed.Num `toml:"attack_damage"`
	AttackArea   fixed.Num `toml:"attack_area"`
}

// BoostsAttacks reports whether each of a hero's attacks spends a charge of it.
func (s *Status) BoostsAttacks() bool { return s.AttackDamage > 0 || s.AttackArea > 0 }

// The statuses that code or a row's shorthand keys apply. They are the first rows, whatever their order in the file.
const (
	Stunned StatusID = iota
	Frozen
	Slowed
	Dilated
	Poisoned
	Weakened
	Empowered
	Marked
	Bountiful
	Shielded
	Rallied
	Surging
	Swelling
	Enraged
	Hastened
	Feasting
	HeroicRescue
	Hexed
	Silenced
	firstElementStatus
)

func predeclaredStatuses() (rows []Status) {
	for _, key := range append([]string{
		"stunned", "frozen", "slowed", "dilated", "poisoned", "weakened", "empowered", "marked", "bountiful", "shielded", "rallied",
		"surging", "swelling", "enraged", "hastened", "feasting", "heroic-rescue", "hexed", "silenced",
	}, ElementNames[Fire:]...) {
		rows = append(rows, Status{Entry: Entry{Key: key, Name: key, Look: key}})
	}
	return rows
}

// Element is what a hit leaves on an enemy, as the status of the same name. Two on one enemy react.
type Element uint8

const (
	NoElement Element = iota
	Fire
	Frost
	Storm
	Venom
)

// ElementNames are the elements' names in the rule files, in order.
var ElementNames = [...]string{"none", "fire", "frost", "storm", "venom"}

func (e *Element) UnmarshalText(text []byte) error { return parseEnum(e, text, ElementNames[:]...) }

// Status is the row that names, describes and marks an element. It is not defined for NoElement.
func (e Element) Status() StatusID { return firstElementStatus + StatusID(e-Fire) }

// Element is NoElement for a status that is not an element's.
func (id StatusID) Element() Element {
	if id < firstElementStatus || id > Venom.Status() {
		return NoElement
	}
	return Fire + Element(id-firstElementStatus)
}

// ElementSet has a bit for each element.
type ElementSet uint8

// With ignores NoElement.
func (s ElementSet) With(e Element) ElementSet { return (s | 1<<e) &^ (1 << NoElement) }

func (s ElementSet) Has(e Element) bool { return s&(1<<e) != 0 }

// Reaction is a row of reactions.toml: what happens when two elements meet on an enemy.
type Reaction struct {
	Entry
	Elements [2]Element
	Do       Effect
	Cooldown fixed.Ticks // for each hero
}

// MaxReactions is the number of pairs of elements.
const MaxReactions = 6

// ReactionOf is the reaction of two elements, or nil.
func (r *Rules) ReactionOf(a, b Element) (ReactionID, *Reaction) {
	for i := range r.Reactions {
		if reaction := &r.Reactions[i]; reaction.Elements == [2]Element{a, b} || reaction.Elements == [2]Element{b, a} {
			return ReactionID(i), reaction
		}
	}
	return 0, nil
}
