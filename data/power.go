package data

import (
	"slices"

	"altair/data/fixed"
)

// Power is a row of weapons.toml, evolutions.toml, abilities.toml or effects.toml. All fire by
// themselves, so they share their behaviours; a weapon also gains levels.
type Power struct {
	Entry
	Behaviour PowerBehaviour
	Type      DamageType
	Figures
	Affliction
	IsWeapon bool    `toml:"-"`
	Step     Figures // what it gains at each step
	Steps    []int32 // the hero's levels at which an ability gains its step
	Level    int32   // the hero's level at which an ability comes

	Evolves Ref[PowerID]   // the weapon that becomes this one,
	With    Ref[PassiveID] // at its top level and with this held

	// Effects that it sets off, which set off none of their own.
	Then   Ref[PowerID] // as it fires, or a leap lands
	Every  int32        // only on every so many firings
	OnHit  Ref[PowerID] `toml:"on_hit"`
	OnKill Ref[PowerID] `toml:"on_kill"`
	Trail  Ref[PowerID] // from each shot, as often as the effect's cooldown
}

// IsEvolution reports whether it is what another weapon becomes.
func (p *Power) IsEvolution() bool { return p.Evolves.Key != "" }

// EvolutionOf is what a weapon can become, or nil.
func (r *Rules) EvolutionOf(weapon PowerID) (PowerID, *Power) {
	for i := range r.Powers {
		if power := &r.Powers[i]; power.IsEvolution() && power.Evolves.ID == weapon {
			return PowerID(i), power
		}
	}
	return 0, nil
}

// Figures are the numbers that a behaviour works with. weapons.toml says which reads which.
type Figures struct {
	Damage    fixed.Num
	Cooldown  fixed.Ticks
	Trigger   fixed.Num
	Count     int32 `check:"few"`
	Targets   int32
	Chains    int32 `check:"few"`
	Reach     fixed.Num
	Radius    fixed.Num
	Arc       fixed.Num
	Speed     fixed.Num
	Duration  fixed.Ticks
	Pulse     fixed.Ticks
	HP        fixed.Num
	Boost     fixed.Num
	Extra     fixed.Num
	Share     fixed.Num
	Mends     fixed.Num
	BossBoost fixed.Num `toml:"boss_boost"`
}

// Affliction is what comes with each hit, whatever the behaviour.
type Affliction struct {
	Knockback fixed.Num `check:"signed"`
	Stun      fixed.Ticks
	Freezes   bool
	Slow      fixed.Num
	Stacks    int32 `check:"few"`
	Weaken    fixed.Num
	SlowFor   fixed.Ticks `toml:"slow_for"`
	Poison    fixed.Num
	PoisonFor fixed.Ticks `toml:"poison_for"`
	Lifesteal fixed.Num
	KillHeals fixed.Num `toml:"kill_heals"`
}

// DamageType is what a boss can learn to resist.
type DamageType uint8

// DamageTypes names them, in order.
var DamageTypes = [...]string{"melee", "projectile", "area", "over-time", "summon"}

// OverTime is the type of poison, whatever left it.
const OverTime DamageType = 3

func (t *DamageType) UnmarshalText(text []byte) error { return choose(t, text, DamageTypes[:]...) }

// PowerBehaviour picks the code that runs a weapon or ability.
type PowerBehaviour uint8

const (
	Swing PowerBehaviour = iota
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

func (b *PowerBehaviour) UnmarshalText(text []byte) error {
	return choose(b, text, "swing", "lash", "seek", "volley", "boomerang", "beam", "smite", "pool", "lob", "orbit",
		"ward", "shout", "surge", "nova", "dodge", "mark", "trail", "contagion", "rage", "leap", "raise", "palisade",
		"dilate", "rewind", "feast", "sacrifice")
}

// AtLevel gives a power's figures at a level, before the hero's stats.
func (p *Power) AtLevel(level uint8, levels *Levels) Figures {
	f := p.Figures
	f.Damage = f.Damage.Mul(fixed.One + levels.WeaponDamage.Ratio(int32(level)-1, 1))
	for _, step := range levels.WeaponSteps {
		if level >= step {
			f.Grow(&p.Step)
		}
	}
	return f
}

// Grow adds a step.
func (f *Figures) Grow(step *Figures) {
	f.Count = min(f.Count+step.Count, few)
	f.Targets += step.Targets
	f.Chains = min(f.Chains+step.Chains, few)
	f.Reach = f.Reach.Plus(step.Reach)
	f.Radius = f.Radius.Plus(step.Radius)
	f.Duration += step.Duration
}

// Changes puts into words what a weapon gains on reaching a level, one figure a line.
func (p *Power) Changes(level uint8, levels *Levels) []string {
	lines := appendChange(nil, levels.WeaponDamage, true, "damage")
	if slices.Contains(levels.WeaponSteps, level) {
		lines = appendChange(lines, fixed.Whole(p.Step.Count), false, "projectile")
		lines = appendChange(lines, fixed.Whole(p.Step.Targets), false, "targets")
		lines = appendChange(lines, fixed.Whole(p.Step.Chains), false, "chain")
		lines = appendChange(lines, p.Step.Reach, false, "reach")
		lines = appendChange(lines, p.Step.Radius, false, "radius")
		lines = appendChange(lines, p.Step.Duration.Seconds(), false, "s duration")
	}
	return lines
}
