package world

import (
	"altair/data"
	"altair/data/fixed"
)

// Hero is a seat's character in the run.
type Hero struct {
	Seat  SeatID
	State HeroState
	Away  bool // off the map, and kept as it was
	Class data.ClassID

	Pos     fixed.Vec
	Vel     fixed.Vec // the last game tick's step
	Facing  fixed.Angle
	Dash    fixed.Vec // a tick's step, while DashFor lasts
	DashFor fixed.Ticks
	Shared  CouchView // zero unless others of its machine are on the map

	Stats       data.Stats // of class, upgrades and passives
	HP          fixed.Num
	ImmuneFor   fixed.Ticks // to everything
	GrazedFor   fixed.Ticks // immune to contact, after a hit
	LinkShield  LinkShield
	Buffs       [buffKinds]Buff
	Surge       Surge
	StunFor     fixed.Ticks       // it cannot move
	SilencedFor fixed.Ticks       // its weapons are still
	StillFor    fixed.Ticks       // since it last moved
	Stolen      fixed.Num         // HP, by lifesteal, in this second
	Past        [PastSteps]Moment // half a second apart, the latest first

	Level    int32
	XP       fixed.Num                                   // toward the next level
	Powers   [data.WeaponSlots + data.AbilitySlots]Power // weapons, then abilities
	Passives [data.PassiveSlots]Passive
	Offer    Offer

	Fighter

	DownedFor fixed.Ticks // until death
	Rescue    fixed.Ticks // how long Rescuer has stood by
	Rescuer   SeatID

	IdleFor    fixed.Ticks // real time since the player last moved
	IdlePayout int32       // what the run had paid when they were flagged AFK
	Purse      Purse
	Tally      Tally
}

// LinkShield rations the immunity that a hero gets for joining, rejoining or being cut off.
type LinkShield struct {
	Used     fixed.Ticks
	RenewsAt fixed.Ticks // by the run's clock
}

// PastSteps is how many half seconds a hero can be taken back.
const PastSteps = 9

// Moment is where a hero was, and how it stood.
type Moment struct {
	Pos fixed.Vec
	HP  fixed.Num
}

type HeroState uint8

const (
	NoHero HeroState = iota // the seat watches this run
	Alive
	Downed
	Dead
)

// Alive reports whether the hero is on the map and on its feet.
func (h *Hero) Alive() bool { return h.State == Alive && !h.Away }

// Downed reports whether the hero is on the map and waits for rescue.
func (h *Hero) Downed() bool { return h.State == Downed && !h.Away }

// IdledOut reports whether a hero has stood idle for long enough to be taken off the map.
func (w *World) IdledOut(h *Hero) bool { return h.IdleFor >= w.Rules.Presence.AFKRemoval }

func (h *Hero) Weapons() []Power { return h.Powers[:data.WeaponSlots] }

func (h *Hero) Abilities() []Power { return h.Powers[data.WeaponSlots:] }

// Might is the stat with its buffs.
func (h *Hero) Might() fixed.Num {
	return h.Stats.Might + h.Buffs[MightBuff].Amount + h.Buffs[RageBuff].Amount
}

// Speed is the stat with its buff and hexes, in pixels a second.
func (h *Hero) Speed() fixed.Num {
	return h.Stats.Speed.Mul(fixed.One + h.Buffs[SpeedBuff].Amount - h.Buffs[Hex].Amount - h.Buffs[SecondHex].Amount)
}

// Buff is a bonus that runs out. Its amount is 0 once it has.
type Buff struct {
	Amount fixed.Num
	Left   fixed.Ticks
}

// The kinds of buff, as places in Hero.Buffs.
const (
	ShieldBuff = iota // damage still to be absorbed
	MightBuff
	SpeedBuff
	RageBuff  // might
	HasteBuff // attack speed
	LifestealBuff
	Hex       // a share of speed lost
	SecondHex // two stack
	buffKinds
)

// Surge strengthens a hero's next few attacks.
type Surge struct {
	Attacks      int32
	Damage, Area fixed.Num // added shares
}

// Slot is a place in Hero.Powers.
type Slot uint8

// Power is a weapon or ability that a hero holds. Level 0 is an empty slot.
type Power struct {
	ID         data.PowerID
	Base       data.PowerID // the weapon that it has evolved from, if it has
	Evolved    bool
	Level      uint8
	Firings    int32
	MostRaised int32       // the most minions that it has been announced to have
	Cooldown   fixed.Ticks // until it is ready
	Recharge   fixed.Ticks // what Cooldown began at
	Dealt      int64       // thousandths of HP, which in a long run outgrow a fixed.Num
}

// Card is the card that a weapon came from.
func (p *Power) Card() Card {
	if p.Evolved {
		return Card{Kind: WeaponCard, Weapon: p.Base}
	}
	return Card{Kind: WeaponCard, Weapon: p.ID}
}

// Passive is a passive item that a hero holds. Level 0 is an empty slot.
type Passive struct {
	ID    data.PassiveID
	Level uint8
}

// XPToLevel is how much XP takes a hero from its level to the next.
func (w *World) XPToLevel(h *Hero) fixed.Num {
	return max(w.Rules.Hero.Levels.XP.At(fixed.Whole(h.Level)), fixed.One)
}

// Stride is how far a hero walks in a game tick.
func (w *World) Stride(h *Hero) fixed.Num {
	if w.Run.DoubleTime {
		return h.Speed().Mul(w.Rules.DoubleTime.HeroSpeed).PerTick() / fixed.Num(w.Pace())
	}
	return h.Speed().PerTick()
}

// RescueTime is how many game ticks a revival takes. Double Time does not hurry it.
func (w *World) RescueTime() fixed.Ticks { return w.Rules.Revival.Channel * w.Pace() }
