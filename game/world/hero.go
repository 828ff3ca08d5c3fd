package world

import (
	"altair/data"
	"altair/data/fixed"
)

type Hero struct {
	Seat  SeatID
	State HeroState
	Away  bool // off the map, and kept as it was
	Class data.ClassID

	Pos        fixed.Vec
	Vel        fixed.Vec // the last game tick's step
	Steering   fixed.Vec // the direction that the player holds, of length 1, or zero
	Facing     fixed.Angle
	AutoAims   bool      // its weapons aim at the nearest enemy, and not the way that it faces
	Dash       fixed.Vec // a tick's step, while DashTimer lasts
	DashTimer  fixed.Ticks
	DashYields bool      // an ability began it, so the player can steer out of it
	SharedView CouchView // zero unless others of its machine are on the map, or the fence is up

	BaseStats           data.Stats // of class, upgrades, passives and perks
	Stats               data.Stats // those, with its statuses
	HP                  fixed.Num
	ImmuneTimer         fixed.Ticks // to everything
	ContactImmuneTimer  fixed.Ticks // immune to contact, after a hit
	JoinImmunity        JoinImmunity
	StatusList          [12]Status
	Stunned             bool // by a status: it cannot move
	Silenced            bool // by a status: its weapons do not fire
	Triggers            TriggerStates
	ConductsAt          fixed.Ticks              // by the run's clock: when its hits can next arc through water
	StillTicks          fixed.Ticks              // since it last moved
	LifestealThisSecond fixed.Num                // HP, by lifesteal, in this second
	RewindHistory       [RewindSteps]RewindPoint // half a second apart, the latest first

	Level       int32
	XP          fixed.Num                                         // toward the next level
	AutoWeapons [data.WeaponSlots + data.AbilitySlots]WeaponState // weapons, then abilities
	Passives    [data.PassiveSlots]Passive
	Perks       [data.PerkSlots]Perk
	Offer       Offer
	Chest       ChestReveal
	Shrine      ShrineVisit
	// HasJustEvolved holds the event for the triggers until a tick runs, since a card can be picked while the world stands still.
	HasJustEvolved bool

	ReactionDamage, BondDamage int64 // in thousandths of HP

	MatchHero

	DownedTimer    fixed.Ticks // until death
	RescueProgress fixed.Ticks // how long Rescuer has been in range
	Rescuer        SeatID

	Wisp   Wisp
	Missed Missed

	SteppedAway      bool        // the host's bot plays it, and it earns nothing
	SteppedAwayTicks fixed.Ticks // real time spent so in this run

	IdleTicks  fixed.Ticks // real time since the player last moved
	IdlePayout int32       // the payout when the player was flagged AFK
	Earnings   Earnings
	RunStats   RunStats
}

// JoinImmunity rate limits the immunity that a hero gets for joining, rejoining or being cut off.
type JoinImmunity struct {
	Used     fixed.Ticks
	RenewsAt fixed.Ticks // by the run's clock
}

// RewindSteps is the length of a hero's rewind history, in half seconds.
const RewindSteps = 9

type RewindPoint struct {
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

// Alive reports whether the hero is on the map and not down or dead.
func (h *Hero) Alive() bool { return h.State == Alive && !h.Away }

func (h *Hero) Downed() bool { return h.State == Downed && !h.Away }

// IsIdleTimedOut reports whether a hero has stood idle for long enough to be taken off the map.
func (w *World) IsIdleTimedOut(h *Hero) bool { return h.IdleTicks >= w.Rules.Presence.AFKRemoval }

func (h *Hero) Weapons() []WeaponState { return h.AutoWeapons[:data.WeaponSlots] }

func (h *Hero) Abilities() []WeaponState { return h.AutoWeapons[data.WeaponSlots:] }

// WeaponState is a weapon or ability that a hero holds. Level 0 is an empty slot.
type WeaponState struct {
	ID            data.AutoWeaponID
	Base          data.AutoWeaponID // the weapon that it has evolved from, if it has
	Evolved       bool
	Level         uint8
	PeakMinions   int32       // the largest minion count announced so far
	Cooldown      fixed.Ticks // until it is ready
	CooldownTotal fixed.Ticks // what Cooldown began at
	DamageDealt   int64       // in thousandths of HP; a long run would overflow a fixed.Num
}

// Is reports whether it is that weapon, or has evolved from it.
func (s *WeaponState) Is(id data.AutoWeaponID) bool { return s.ID == id || s.Evolved && s.Base == id }

// Card is the card that a weapon came from.
func (s *WeaponState) Card() Card {
	if s.Evolved {
		return Card{Kind: WeaponCard, Weapon: s.Base}
	}
	return Card{Kind: WeaponCard, Weapon: s.ID}
}

// Passive is a passive item that a hero holds. Level 0 is an empty slot.
type Passive struct {
	ID    data.PassiveID
	Level uint8
}

func (w *World) XPToNextLevel(h *Hero) fixed.Num {
	return max(w.Rules.Hero.Levels.XP.At(fixed.FromInt(h.Level)), fixed.One)
}

func (w *World) MoveSpeedPerTick(h *Hero) fixed.Num {
	if w.Run.DoubleTime {
		return h.Stats.Speed.Mul(w.Rules.DoubleTime.HeroSpeed).PerTick() / fixed.Num(w.TicksPerFrame())
	}
	return h.Stats.Speed.PerTick()
}

// HasHeroDash reports whether the dash button runs the dash of hero.toml, rather than an aimed weapon or nothing.
func (w *World) HasHeroDash() bool { return w.Mode().Loadout.Cards && !w.Mode().HasAimedWeapons() }

// RescueDuration is in game ticks. It is the same real time in Double Time.
func (w *World) RescueDuration() fixed.Ticks {
	return w.Rules.Revival.RescueDuration * w.TicksPerFrame()
}

// MaxDisplaced is how many displaced heroes a run keeps. The oldest is dropped.
const MaxDisplaced = 32

// DisplacedHero is the hero of a player who left, and whose seat went to someone else. It is kept for the rest of the run, so that
// the player neither loses it nor gets a fresh one.
type DisplacedHero struct {
	Key      Key
	Upgrades Upgrades // as they were at the time; later purchases don't apply
	Hero     Hero
	Since    fixed.Ticks // by the run's clock
}
