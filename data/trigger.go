package data

import "altair/data/fixed"

// Trigger does something when an event happens to a hero. Weapons, statuses, classes and perks each hold a list of them.
// docs/mod/triggers.md explains every key.
type Trigger struct {
	On       TriggerOn
	If       Condition
	Do       Effect
	Chance   fixed.Num `check:"share"`
	Cooldown fixed.Ticks
	Every    fixed.Ticks // for OnTimer
	Nth      int32       // only every n-th time that the condition holds

	id TriggerID
}

// TriggerID tells triggers apart, for their cooldowns. 0 is none.
type TriggerID uint16

func (t *Trigger) ID() TriggerID { return t.id }

func (t *Trigger) setDefaults() {
	t.Chance = fixed.One
	t.Do.setDefaults()
}

// MaxTriggerDepth is how many triggers may follow from one event. The events that the last one causes trigger nothing.
const MaxTriggerDepth = 3

// TriggerOn is the kind of event that a trigger waits for.
type TriggerOn uint8

const (
	onNothing TriggerOn = iota

	// A weapon, ability or effect causes these.
	OnFire
	OnExpire
	OnHit
	OnCrit
	OnKill
	OnInflict
	OnReaction

	OnHurt
	OnDash
	OnDashEnd
	OnLevelUp
	OnEvolve
	OnPickup
	OnGain
	OnRevive
	OnDowned
	OnFriendHurt
	OnFriendDowned
	OnTimer

	TriggerOnCount
)

// TriggerOnNames are the events' names in the rule files, in order.
var TriggerOnNames = [...]string{
	"", "fire", "expire", "hit", "crit", "kill", "inflict", "reaction",
	"hurt", "dash", "dash-end", "level-up", "evolve", "pickup", "gain", "revive", "downed", "friend-hurt", "friend-downed", "timer",
}

func (o *TriggerOn) UnmarshalText(text []byte) error {
	err := parseEnum(o, text, TriggerOnNames[1:]...)
	*o++
	return err
}

// IsWeaponEvent reports whether a weapon's own trigger hears the event only from that weapon.
func (o TriggerOn) IsWeaponEvent() bool { return o >= OnFire && o <= OnReaction }

// HasEnemy reports whether the event can involve an enemy.
func (o TriggerOn) HasEnemy() bool {
	return o >= OnHit && o <= OnHurt || o == OnFriendHurt
}

// hasDamage reports whether the event has an amount for an effect to take a share of.
func (o TriggerOn) hasDamage() bool {
	return o.IsWeaponEvent() && o != OnInflict || o == OnHurt || o == OnFriendHurt
}

// Condition is a trigger's `if`. Every key that is given must hold.
type Condition struct {
	WeaponFilter
	Status   Ref[StatusID] // the one that was inflicted or gained
	Reaction Ref[ReactionID]
	Pickup   PickupKind
	Shared   bool // a teammate supplied half of the reaction, or of whatever followed from it

	EnemyHas     Ref[StatusID] `toml:"enemy_has"`
	EnemyHPUnder fixed.Num     `toml:"enemy_hp_under" check:"share"` // after the hit
	EnemyHPOver  fixed.Num     `toml:"enemy_hp_over" check:"share"`  // before the hit
	Boss         bool
	Within       fixed.Num // from the hero to the event
	Beyond       fixed.Num

	Has        Ref[StatusID]
	Stacks     fixed.Num // of Has, at least
	Lacks      Ref[StatusID]
	HPUnder    fixed.Num   `toml:"hp_under" check:"share"`
	HPOver     fixed.Num   `toml:"hp_over" check:"share"`
	Still      fixed.Ticks // for at least this long
	Moving     bool
	NearFriend fixed.Num `toml:"near_friend"`
	Alone      fixed.Num // no teammate is this near
	Crowd      int32     `check:"few"` // at least this many enemies are near
}

func (c *Condition) AsksAboutEnemy() bool {
	return c.EnemyHas.Key != "" || c.EnemyHPUnder > 0 || c.EnemyHPOver > 0 || c.Boss
}

// Effect is a trigger's or a reaction's `do`. It does everything that is given.
type Effect struct {
	Cast Ref[AutoWeaponID]
	At   CastPos

	// To the event's enemy.
	Inflict   Ref[StatusID]
	Consume   Ref[StatusID]
	Knockback fixed.Num `check:"signed"`
	Kill      bool

	// To the heroes that To picks.
	To                Recipients
	Radius            fixed.Num
	Gain              Ref[StatusID]
	Lose              Ref[StatusID]
	Heal              fixed.Num `check:"signed"`
	HealShare         fixed.Num `toml:"heal_share" check:"signed,share"`
	Lifesteal         fixed.Num
	Immune            fixed.Ticks
	XP                fixed.Num
	RechargeDash      fixed.Ticks `toml:"recharge_dash"`
	RechargeWeapons   fixed.Ticks `toml:"recharge_weapons"`
	RechargeAbilities fixed.Ticks `toml:"recharge_abilities"`

	Drop    PickupKind
	Attract fixed.Num // the gems this near to the event fly to the hero

	// Of the status that it applies.
	Amount   fixed.Num
	Duration fixed.Ticks `toml:"for"`
	// Share is the part of the event's damage that is added to a cast's damage, and that replaces a status's amount.
	Share fixed.Num
}

func (e *Effect) setDefaults() { e.Amount = fixed.One }

// NeedsEnemy reports whether it does something to the event's enemy.
func (e *Effect) NeedsEnemy() bool {
	return e.Inflict.Key != "" || e.Consume.Key != "" || e.Knockback != 0 || e.Kill
}

// AffectsHeroes reports whether it does something to its recipients.
func (e *Effect) AffectsHeroes() bool {
	return e.Gain.Key != "" || e.Lose.Key != "" || e.Heal != 0 || e.HealShare != 0 || e.Lifesteal > 0 || e.Immune > 0 || e.XP > 0 ||
		e.RechargeDash > 0 || e.RechargeWeapons > 0 || e.RechargeAbilities > 0
}

func (e *Effect) doesNothing() bool {
	return e.Cast.Key == "" && !e.NeedsEnemy() && !e.AffectsHeroes() && e.Drop == NoPickup && e.Attract == 0
}

// CastPos is where an effect casts.
type CastPos uint8

const (
	AtEvent CastPos = iota
	AtHero
	AtNearestEnemy
	AtFriend
	AtGem
)

// CastPosNames are their names in the rule files, in order.
var CastPosNames = [...]string{"event", "hero", "enemy", "friend", "gem"}

func (p *CastPos) UnmarshalText(text []byte) error { return parseEnum(p, text, CastPosNames[:]...) }

// Recipients are the heroes that an effect is for.
type Recipients uint8

const (
	ToSelf    Recipients = iota
	ToFriend             // the event's teammate, or else the nearest
	ToFriends            // the teammates within the effect's radius
	ToParty              // those, and the hero
)

// RecipientsNames are their names in the rule files, in order.
var RecipientsNames = [...]string{"self", "friend", "friends", "party"}

func (r *Recipients) UnmarshalText(text []byte) error {
	return parseEnum(r, text, RecipientsNames[:]...)
}
