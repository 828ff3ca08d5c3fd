package data

import (
	"slices"

	"altair/data/fixed"
)

// Traits are what a class, a perk or a status does for the hero who has it.
type Traits struct {
	Bonus    Stats `check:"signed"` // added to the hero's stats
	Scale    Stats `check:"signed"` // shares by which the totals then change
	Changes  []WeaponChange
	Triggers []Trigger
}

// Perk is a row of talents.toml, class_cards.toml, relics.toml or masteries.toml: traits that a hero picks on a card.
type Perk struct {
	Entry
	Traits
	Kind   PerkKind          `toml:"-"`
	Weapon Ref[AutoWeaponID] // a talent's
	Class  Ref[ClassID]      // a class card's
	Price  string            // a relic's drawback, in words. A relic with one is never picked for a player.
	Needs  Needs
}

type PerkKind uint8

const (
	Talent PerkKind = iota
	ClassCard
	Relic
	Mastery // may be taken again and again, once a build has few other cards left
)

// How many perks of each kind a hero can hold. A weapon has one talent.
const (
	ClassCardSlots = 3
	RelicSlots     = 5
	MasterySlots   = 6
	PerkSlots      = WeaponSlots + ClassCardSlots + RelicSlots + MasterySlots
)

// Slots is how many perks of this kind a hero can hold.
func (k PerkKind) Slots() int32 {
	return [...]int32{Talent: WeaponSlots, ClassCard: ClassCardSlots, Relic: RelicSlots, Mastery: MasterySlots}[k]
}

// Needs keep a perk off the cards of a hero for whom it would do nothing.
type Needs struct {
	WeaponFilter           // the hero holds a weapon or ability that matches
	Teammate     bool      // the run has another hero
	PartyElement []Element `toml:"party_elements"` // each is carried by someone in the party
	Reaction     bool      // the hero has an element that reacts with one in the party
}

// WeaponFilter picks weapons, abilities and effects. Every key that is given must match.
type WeaponFilter struct {
	Weapon     Ref[AutoWeaponID] // or its evolution
	Kind       WeaponKind
	Types      []DamageType
	Behaviours []AutoWeaponBehaviour
	Element    Element
}

func (f *WeaponFilter) IsEmpty() bool {
	return f.Weapon.Key == "" && f.Kind == AnyKind && len(f.Types) == 0 && len(f.Behaviours) == 0 && f.Element == NoElement
}

// Matches takes the element separately, since a talent may have changed the row's.
func (f *WeaponFilter) Matches(rules *Rules, id AutoWeaponID, element Element) bool {
	row := &rules.AutoWeapons[id]
	return (f.Weapon.Key == "" || f.Weapon.ID == id || row.IsEvolution() && f.Weapon.ID == row.EvolvesFrom.ID) &&
		(f.Kind == AnyKind || f.Kind == row.Kind()) &&
		(len(f.Types) == 0 || slices.Contains(f.Types, row.Type)) &&
		(len(f.Behaviours) == 0 || slices.Contains(f.Behaviours, row.Behaviour)) &&
		(f.Element == NoElement || f.Element == element)
}

// WeaponKind is the file that an auto weapon's row is in.
type WeaponKind uint8

const (
	AnyKind WeaponKind = iota
	WeaponRow
	AbilityRow
	EffectRow
)

// WeaponKindNames are their names in the rule files, in order.
var WeaponKindNames = [...]string{"any", "weapon", "ability", "effect"}

func (k *WeaponKind) UnmarshalText(text []byte) error {
	return parseEnum(k, text, WeaponKindNames[:]...)
}

// WeaponChange alters the weapons that it picks. If it picks none, it is for a talent's own weapon, or else for every weapon.
type WeaponChange struct {
	Of      WeaponFilter
	Add     WeaponParams `check:"signed"`
	Scale   ParamShares  `check:"signed"`
	Element Element      // replaces the weapon's
	Trail   Ref[AutoWeaponID]
}

// ParamShares are the shares by which a weapon's parameters change: -0.5 halves one.
type ParamShares struct {
	Damage, Cooldown, Reach, Radius, Speed, Duration, HP fixed.Num
	TickInterval                                         fixed.Num `toml:"pulse"`
}

// Apply adds, then scales. No parameter goes below 0, and a time that was set lasts at least a tick.
func (c *WeaponChange) Apply(p *WeaponParams) {
	add, scale := &c.Add, &c.Scale
	size := func(value *fixed.Num, added, share fixed.Num) {
		*value = min(max(value.AddSat(added), 0).Mul(max(fixed.One+share, 0)), MaxValue)
	}
	time := func(value *fixed.Ticks, added fixed.Ticks, share fixed.Num) {
		if *value += added; *value > 0 {
			*value = min(max(value.Mul(fixed.One+share), 1), fixed.Hour)
		}
	}
	size(&p.Damage, add.Damage, scale.Damage)
	size(&p.Reach, add.Reach, scale.Reach)
	size(&p.Radius, add.Radius, scale.Radius)
	size(&p.Speed, add.Speed, scale.Speed)
	size(&p.HP, add.HP, scale.HP)
	size(&p.Arc, add.Arc, 0)
	size(&p.Turn, add.Turn, 0)
	size(&p.Crit, add.Crit, 0)
	size(&p.Boost, add.Boost, 0)
	size(&p.BossBoost, add.BossBoost, 0)
	size(&p.Extra, add.Extra, 0)
	size(&p.Share, add.Share, 0)
	size(&p.Heal, add.Heal, 0)
	if p.TriggerRange > 0 { // or a weapon with more reach would wait until enemies were as near as before
		size(&p.TriggerRange, add.TriggerRange, scale.Reach)
	}
	time(&p.Cooldown, add.Cooldown, scale.Cooldown)
	time(&p.Duration, add.Duration, scale.Duration)
	time(&p.TickInterval, add.TickInterval, scale.TickInterval)
	p.Count = min(max(p.Count+add.Count, 0), maxLoopCount)
	p.Chains = min(max(p.Chains+add.Chains, 0), maxLoopCount)
	p.Targets = min(max(p.Targets+add.Targets, 0), MaxValue.Floor())
	p.Parries, p.Sticks = p.Parries || add.Parries, p.Sticks || add.Sticks
}
