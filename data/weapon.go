package data

import "altair/data/fixed"

// AutoWeapon is a row of weapons.toml, evolutions.toml, abilities.toml or effects.toml. All fire automatically and share their
// behaviours. A weapon also gains levels.
type AutoWeapon struct {
	Entry
	Behaviour AutoWeaponBehaviour
	Type      DamageType
	Element   Element
	WeaponParams
	StatusEffects
	IsWeapon    bool         `toml:"-"`
	IsEffect    bool         `toml:"-"`
	Step        WeaponParams // added at each step
	StepLevels  []int32      `toml:"steps"` // the hero's levels at which an ability gains its step
	UnlockLevel int32        `toml:"level"` // the hero level that unlocks an ability

	EvolvesFrom Ref[AutoWeaponID] `toml:"evolves"` // the weapon that becomes this one,
	EvolvesWith Ref[PassiveID]    `toml:"with"`    // at its top level and with this held

	Triggers []Trigger
	Trail    Ref[AutoWeaponID] // cast from each shot, as often as the effect's cooldown

	// Shorthand for common triggers. Loading adds them to Triggers.
	OnFire      Ref[AutoWeaponID] `toml:"then"`  // as it fires, or a leap lands
	OnFireEvery int32             `toml:"every"` // only every n-th time that it fires
	OnHit       Ref[AutoWeaponID] `toml:"on_hit"`
	OnKill      Ref[AutoWeaponID] `toml:"on_kill"`
	KillHeals   fixed.Num         `toml:"kill_heals"`

	evolution Ref[AutoWeaponID] // the first row that evolves from this one
}

func (w *AutoWeapon) IsEvolution() bool { return w.EvolvesFrom.Key != "" }

func (w *AutoWeapon) Kind() WeaponKind {
	switch {
	case w.IsWeapon:
		return WeaponRow
	case w.IsEffect:
		return EffectRow
	}
	return AbilityRow
}

// EvolutionOf is what a weapon can become, or nil.
func (r *Rules) EvolutionOf(weapon AutoWeaponID) (AutoWeaponID, *AutoWeapon) {
	if evolution := &r.AutoWeapons[weapon].evolution; evolution.Key != "" {
		return evolution.ID, &r.AutoWeapons[evolution.ID]
	}
	return 0, nil
}

// WeaponParams are the numbers that a behaviour reads. weapons.toml and abilities.toml say what each means to each behaviour.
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
	Turn         fixed.Num // degrees a second that a missile turns toward an enemy
	Crit         fixed.Num // added to the hero's chance of a critical hit
	Parries      bool      // it destroys the hostile missiles that it touches
	Sticks       bool      // a pool follows an enemy
}

// StatusEffects are shorthand for the statuses that each hit most often applies, whatever the behaviour.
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
}

// DamageType is what a boss can learn to resist.
type DamageType uint8

// DamageTypeNames are the damage types' names in the rule files, in order.
var DamageTypeNames = [...]string{"melee", "projectile", "area", "over-time", "summon"}

// OverTime is the damage type of poison, whichever weapon applied it.
const OverTime DamageType = 3

func (t *DamageType) UnmarshalText(text []byte) error {
	return parseEnum(t, text, DamageTypeNames[:]...)
}

// AutoWeaponBehaviour picks the code that runs a weapon or ability.
type AutoWeaponBehaviour uint8

// AutoWeaponBehaviourNames are the behaviours' names in the rule files, by value.
var AutoWeaponBehaviourNames []string

// StatUse is a set of the hero's stats that only some behaviours gain from.
type StatUse uint8

const (
	UsesArea StatUse = 1 << iota
	UsesDuration
	UsesProjectiles
	UsesProjectileSpeed
	UsesPierce

	usesMissiles = UsesArea | UsesProjectiles | UsesProjectileSpeed | UsesPierce
	usesFields   = UsesArea | UsesDuration
)

var statUseByBehaviour []StatUse

// Each behaviour needs a row in the table of package autoweapon.
var (
	Swing     = newBehaviour("swing", UsesArea)
	Lash      = newBehaviour("lash", UsesArea)
	Seek      = newBehaviour("seek", usesMissiles)
	Volley    = newBehaviour("volley", usesMissiles)
	Boomerang = newBehaviour("boomerang", usesMissiles)
	Beam      = newBehaviour("beam", UsesArea)
	Smite     = newBehaviour("smite", UsesArea|UsesProjectiles)
	Pool      = newBehaviour("pool", usesFields|UsesProjectiles)
	Lob       = newBehaviour("lob", usesFields|UsesProjectiles|UsesProjectileSpeed)
	Orbit     = newBehaviour("orbit", UsesArea|UsesProjectiles|UsesProjectileSpeed)
	Ward      = newBehaviour("ward", UsesDuration)
	Shout     = newBehaviour("shout", usesFields)
	Surge     = newBehaviour("surge", 0)
	Nova      = newBehaviour("nova", UsesArea)
	Dodge     = newBehaviour("dodge", UsesDuration)
	Mark      = newBehaviour("mark", UsesDuration)
	Trail     = newBehaviour("trail", usesFields)
	Contagion = newBehaviour("contagion", UsesArea)
	Rage      = newBehaviour("rage", 0)
	Leap      = newBehaviour("leap", UsesArea)
	Raise     = newBehaviour("raise", usesFields)
	Minion    = newBehaviour("summon", usesFields)
	Palisade  = newBehaviour("palisade", usesFields)
	Dilate    = newBehaviour("dilate", UsesArea)
	Rewind    = newBehaviour("rewind", UsesArea)
	Feast     = newBehaviour("feast", 0)
	Sacrifice = newBehaviour("sacrifice", UsesArea)
	Sweep     = newBehaviour("sweep", UsesArea|UsesProjectiles|UsesProjectileSpeed)
	Turret    = newBehaviour("turret", usesFields|UsesProjectiles|UsesPierce)
	Thrust    = newBehaviour("thrust", UsesArea|UsesProjectiles|UsesPierce)
	Drift     = newBehaviour("drift", usesFields|UsesProjectiles|UsesProjectileSpeed)
	Fissure   = newBehaviour("fissure", UsesArea|UsesProjectiles|UsesProjectileSpeed)
	Mine      = newBehaviour("mine", usesFields|UsesProjectiles)
	Mend      = newBehaviour("mend", UsesArea)
	// TriggersOnly never fires. Having no events of its own, its triggers hear those of all the hero's weapons.
	TriggersOnly = newBehaviour("passive", 0)
)

func newBehaviour(name string, uses StatUse) AutoWeaponBehaviour {
	AutoWeaponBehaviourNames, statUseByBehaviour = append(AutoWeaponBehaviourNames, name), append(statUseByBehaviour, uses)
	return AutoWeaponBehaviour(len(AutoWeaponBehaviourNames) - 1)
}

// StatUse is the stats that the row gains from. Only weapons gain from the three for projectiles.
func (w *AutoWeapon) StatUse() StatUse {
	uses := statUseByBehaviour[w.Behaviour]
	if w.Poison > 0 {
		uses |= UsesDuration
	}
	if !w.IsWeapon {
		uses &= usesFields
	}
	return uses
}

func (b *AutoWeaponBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, AutoWeaponBehaviourNames...)
}

// ParamsAtLevel does not include the hero's stats.
func (w *AutoWeapon) ParamsAtLevel(level uint8, levels *Levels) WeaponParams {
	p := w.WeaponParams
	p.Damage = p.Damage.Mul(fixed.One.AddSat(levels.WeaponDamage.MulDiv(int32(level)-1, 1)))
	for _, step := range levels.WeaponSteps {
		if level >= step {
			p.AddStep(&w.Step)
		}
	}
	return p
}

func (p *WeaponParams) AddStep(step *WeaponParams) {
	p.Count = min(p.Count+step.Count, maxLoopCount)
	p.Targets += step.Targets
	p.Chains = min(p.Chains+step.Chains, maxLoopCount)
	p.Reach = p.Reach.AddSat(step.Reach)
	p.Radius = p.Radius.AddSat(step.Radius)
	p.Duration += step.Duration
}

// The buttons, as indexes into Loadout.AimedWeapons.
const (
	DashSlot = iota
	ShootSlot
	HealSlot
	AimedWeaponSlots
)

// AimedWeapon is a row of arms.toml: an ability that a player aims, or a weapon that replaces the shot.
type AimedWeapon struct {
	Entry
	Behaviour    AimedWeaponBehaviour
	Cooldown     fixed.Ticks `check:"positive"`
	Damage       fixed.Num   // or HP healed
	Speed        fixed.Num   // in pixels a second
	Reach        fixed.Num
	Radius       fixed.Num   // of a projectile
	Count        int32       `check:"few"` // of projectiles
	Arc          fixed.Num   // degrees
	BlastRadius  fixed.Num   `toml:"blast"`
	Fuse         fixed.Ticks // of a grenade
	Ammo         int32       // in a pickup
	RespawnDelay fixed.Ticks `toml:"returns"` // after a pickup is taken
}

type AimedWeaponBehaviour uint8

const (
	AimedDash AimedWeaponBehaviour = iota
	AimedHeal
	AimedProjectile
	AimedSwing
	AimedGrenade
)

func (b *AimedWeaponBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, "dash", "heal", "bolt", "swing", "grenade")
}
