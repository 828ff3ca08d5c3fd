package data

import (
	"altair/data/fixed"
)

// AutoWeapon is a row of weapons.toml, evolutions.toml, abilities.toml or effects.toml. All fire by
// themselves, so they share their behaviours; a weapon also gains levels.
type AutoWeapon struct {
	Entry
	Behaviour AutoWeaponBehaviour
	Type      DamageType
	WeaponParams
	StatusEffects
	IsWeapon    bool         `toml:"-"`
	Step        WeaponParams // what it gains at each step
	StepLevels  []int32      `toml:"steps"` // the hero's levels at which an ability gains its step
	UnlockLevel int32        `toml:"level"` // the hero's level at which an ability comes

	EvolvesFrom Ref[AutoWeaponID] `toml:"evolves"` // the weapon that becomes this one,
	EvolvesWith Ref[PassiveID]    `toml:"with"`    // at its top level and with this held

	// Effects that it sets off, which set off none of their own.
	OnFire      Ref[AutoWeaponID] `toml:"then"`  // as it fires, or a leap lands
	OnFireEvery int32             `toml:"every"` // only on every so many firings
	OnHit       Ref[AutoWeaponID] `toml:"on_hit"`
	OnKill      Ref[AutoWeaponID] `toml:"on_kill"`
	Trail       Ref[AutoWeaponID] // from each shot, as often as the effect's cooldown
}

// IsEvolution reports whether it is what another weapon becomes.
func (p *AutoWeapon) IsEvolution() bool { return p.EvolvesFrom.Key != "" }

// EvolutionOf is what a weapon can become, or nil.
func (r *Rules) EvolutionOf(weapon AutoWeaponID) (AutoWeaponID, *AutoWeapon) {
	for i := range r.AutoWeapons {
		if autoWeapon := &r.AutoWeapons[i]; autoWeapon.IsEvolution() && autoWeapon.EvolvesFrom.ID == weapon {
			return AutoWeaponID(i), autoWeapon
		}
	}
	return 0, nil
}

// WeaponParams are the numbers that a behaviour works with. weapons.toml says which reads which.
type WeaponParams struct {
	Damage       fixed.Num
	Cooldown     fixed.Ticks
	TriggerRange fixed.Num `toml:"trigger"`
	Count        int32     `check:"few"`
	Targets      int32
	Chains       int32 `check:"few"`
	Reach        fixed.Num
	Radius       fixed.Num
	Arc          fixed.Num
	Speed        fixed.Num
	Duration     fixed.Ticks
	TickInterval fixed.Ticks `toml:"pulse"`
	HP           fixed.Num
	Boost        fixed.Num
	Extra        fixed.Num
	Share        fixed.Num
	Heal         fixed.Num `toml:"mends"`
	BossBoost    fixed.Num `toml:"boss_boost"`
}

// StatusEffects is what comes with each hit, whatever the behaviour.
type StatusEffects struct {
	Knockback      fixed.Num `check:"signed"`
	Stun           fixed.Ticks
	Freezes        bool
	Slow           fixed.Num
	Stacks         int32 `check:"few"`
	Weaken         fixed.Num
	SlowDuration   fixed.Ticks `toml:"slow_for"`
	Poison         fixed.Num
	PoisonDuration fixed.Ticks `toml:"poison_for"`
	Lifesteal      fixed.Num
	KillHeals      fixed.Num `toml:"kill_heals"`
}

// DamageType is what a boss can learn to resist.
type DamageType uint8

// DamageTypeNames names them, in order.
var DamageTypeNames = [...]string{"melee", "projectile", "area", "over-time", "summon"}

// OverTime is the type of poison, whatever left it.
const OverTime DamageType = 3

func (t *DamageType) UnmarshalText(text []byte) error {
	return parseEnum(t, text, DamageTypeNames[:]...)
}

// AutoWeaponBehaviour picks the code that runs a weapon or ability.
type AutoWeaponBehaviour uint8

const (
	Swing AutoWeaponBehaviour = iota
	Lash
	Seek
	Volley
	Boomerang
	Beam
	Smite
	Pool
	Lob
	Orbit
	Ward
	Shout
	Surge
	Nova
	Dodge
	Mark
	Trail
	Contagion
	Rage
	Leap
	Raise
	Palisade
	Dilate
	Rewind
	Feast
	Sacrifice
)

func (b *AutoWeaponBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, "swing", "lash", "seek", "volley", "boomerang", "beam", "smite", "pool", "lob", "orbit",
		"ward", "shout", "surge", "nova", "dodge", "mark", "trail", "contagion", "rage", "leap", "raise", "palisade",
		"dilate", "rewind", "feast", "sacrifice")
}

// ParamsAtLevel gives a power's figures at a level, before the hero's stats.
func (p *AutoWeapon) ParamsAtLevel(level uint8, levels *Levels) WeaponParams {
	f := p.WeaponParams
	f.Damage = f.Damage.Mul(fixed.One + levels.WeaponDamage.MulDiv(int32(level)-1, 1))
	for _, step := range levels.WeaponSteps {
		if level >= step {
			f.AddStep(&p.Step)
		}
	}
	return f
}

// AddStep adds a step.
func (f *WeaponParams) AddStep(step *WeaponParams) {
	f.Count = min(f.Count+step.Count, maxLoopCount)
	f.Targets += step.Targets
	f.Chains = min(f.Chains+step.Chains, maxLoopCount)
	f.Reach = f.Reach.AddSat(step.Reach)
	f.Radius = f.Radius.AddSat(step.Radius)
	f.Duration += step.Duration
}
