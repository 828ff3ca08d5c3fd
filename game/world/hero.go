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
	MostRaised int32       // the largest host of minions that it has been announced to have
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

// Living is the seats whose heroes are on their feet.
func (w *World) Living() SeatSet {
	return w.HeroesWhere((*Hero).Alive)
}

// Playing is the seats that are in the run, the fallen too.
func (w *World) Playing() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero && !h.Away })
}

// Entered is the seats that have a hero in the run, even one that is kept for a player who left.
func (w *World) Entered() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.State != NoHero })
}

// OnMap is the seats whose heroes have a body, and so a view of their own. The dead watch through these.
func (w *World) OnMap() SeatSet {
	return w.HeroesWhere(func(h *Hero) bool { return h.Alive() || h.Downed() })
}

// HeroesWhere is the seats whose heroes pass a test.
func (w *World) HeroesWhere(passes func(*Hero) bool) SeatSet {
	var set SeatSet
	for id := range SeatID(data.MaxSeats) {
		if passes(&w.Heroes[id]) {
			set |= id.Only()
		}
	}
	return set
}

// NearestHero is the nearest of a set, or nil if it is empty.
func (w *World) NearestHero(set SeatSet, to fixed.Vec) *Hero {
	var nearest *Hero
	for id := range set.All() {
		if h := &w.Heroes[id]; nearest == nil || h.Pos.Sub(to).Square() < nearest.Pos.Sub(to).Square() {
			nearest = h
		}
	}
	return nearest
}

// Centroid is the middle of a set of heroes.
func (w *World) Centroid(set SeatSet) fixed.Vec {
	var x, y int64
	for id := range set.All() {
		x, y = x+int64(w.Heroes[id].Pos.X), y+int64(w.Heroes[id].Pos.Y)
	}
	count := int64(max(set.Count(), 1))
	return fixed.Vec{X: fixed.Num(x / count), Y: fixed.Num(y / count)}
}

// Sees reports whether a place is within margin of a hero's view.
func (w *World) Sees(h *Hero, place fixed.Vec, margin fixed.Num) bool {
	offset, view := place.Sub(h.Pos), &w.Rules.Camera
	if zoom := h.Shared.Zoom; zoom != 0 {
		offset = place.Sub(h.Shared.Centre)
		return offset.X.Abs() <= view.Width.Mul(zoom)/2+margin && offset.Y.Abs() <= view.Height.Mul(zoom)/2+margin
	}
	return offset.X.Abs() <= view.Width/2+margin && offset.Y.Abs() <= view.Height/2+margin
}

// AnySees is Sees for a set of heroes.
func (w *World) AnySees(set SeatSet, place fixed.Vec, margin fixed.Num) bool {
	for id := range set.All() {
		if w.Sees(&w.Heroes[id], place, margin) {
			return true
		}
	}
	return false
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
