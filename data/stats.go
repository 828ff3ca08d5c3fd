package data

import (
	"slices"

	"altair/data/fixed"
)

// Stats describes a hero, or what a class, passive or upgrade adds to one.
type Stats struct {
	MaxHP           fixed.Num `toml:"max_hp"`
	MaxHPFactor     fixed.Num `toml:"max_hp_factor"`
	Regen           fixed.Num
	Armor           fixed.Num
	Speed           fixed.Num
	SpeedFactor     fixed.Num `toml:"speed_factor"`
	Might           fixed.Num
	AttackSpeed     fixed.Num `toml:"attack_speed"`
	Cooldown        fixed.Num
	Area            fixed.Num
	Duration        fixed.Num
	Projectiles     fixed.Num
	ProjectileSpeed fixed.Num `toml:"projectile_speed"`
	Pierce          fixed.Num
	PickupRange     fixed.Num `toml:"pickup_range"`
	Growth          fixed.Num
	Luck            fixed.Num
	Greed           fixed.Num
	Revivals        fixed.Num
	Rerolls         fixed.Num
	Banishes        fixed.Num
	Cards           fixed.Num
	Crit            fixed.Num
	CritDamage      fixed.Num `toml:"crit_damage"`
	Lifesteal       fixed.Num
	DamageTaken     fixed.Num `toml:"damage_taken"`
	DashCooldown    fixed.Num `toml:"dash_cooldown"`
	ReviveSpeed     fixed.Num `toml:"revive_speed"`
	ReactionPower   fixed.Num `toml:"reaction_power"`
}

// stat is one field of Stats, with its key in the rule files.
type stat struct {
	value     *fixed.Num
	key       string
	isPercent bool
}

func (s *Stats) fields() [29]stat {
	return [...]stat{
		{&s.MaxHP, "max_hp", false},
		{&s.MaxHPFactor, "max_hp_factor", true},
		{&s.Regen, "regen", false},
		{&s.Armor, "armor", false},
		{&s.Speed, "speed", false},
		{&s.SpeedFactor, "speed_factor", true},
		{&s.Might, "might", true},
		{&s.AttackSpeed, "attack_speed", true},
		{&s.Cooldown, "cooldown", true},
		{&s.Area, "area", true},
		{&s.Duration, "duration", true},
		{&s.Projectiles, "projectiles", false},
		{&s.ProjectileSpeed, "projectile_speed", true},
		{&s.Pierce, "pierce", false},
		{&s.PickupRange, "pickup_range", false},
		{&s.Growth, "growth", true},
		{&s.Luck, "luck", true},
		{&s.Greed, "greed", true},
		{&s.Revivals, "revivals", false},
		{&s.Rerolls, "rerolls", false},
		{&s.Banishes, "banishes", false},
		{&s.Cards, "cards", false},
		{&s.Crit, "crit", true},
		{&s.CritDamage, "crit_damage", true},
		{&s.Lifesteal, "lifesteal", true},
		{&s.DamageTaken, "damage_taken", true},
		{&s.DashCooldown, "dash_cooldown", true},
		{&s.ReviveSpeed, "revive_speed", true},
		{&s.ReactionPower, "reaction_power", true},
	}
}

// Add adds a bonus the given number of times.
func (s *Stats) Add(bonus *Stats, times int32) { s.AddScaled(bonus, fixed.FromInt(times)) }

func (s *Stats) AddScaled(bonus *Stats, factor fixed.Num) {
	if *bonus == (Stats{}) {
		return
	}
	own := s.fields()
	for i, added := range bonus.fields() {
		*own[i].value = own[i].value.AddSat(added.value.Mul(factor))
	}
}

// Scale changes each stat by its share times a factor. A share of -1 takes a stat to 0, and no share takes it further.
func (s *Stats) Scale(shares *Stats, factor fixed.Num) {
	if *shares == (Stats{}) {
		return
	}
	own := s.fields()
	for i, share := range shares.fields() {
		*own[i].value = own[i].value.Mul(max(fixed.One.AddSat(share.value.Mul(factor)), 0))
	}
}

// DiffersIn reports whether two sets of stats differ, leaving out the stats that no weapon uses.
func (s Stats) DiffersIn(other Stats, used StatUse) bool {
	for _, stats := range [...]*Stats{&s, &other} {
		stats.MaxHPFactor, stats.SpeedFactor = 0, 0 // they show in max HP and speed
		for i, stat := range [...]*fixed.Num{&stats.Area, &stats.Duration, &stats.Projectiles, &stats.ProjectileSpeed, &stats.Pierce} {
			if used&(1<<i) == 0 {
				*stat = 0
			}
		}
	}
	return s != other
}

// Clamp keeps each stat between its bounds, where 0 means no bound. Whatever the bounds, no stat exceeds
// MaxValue, only regeneration and armour may be negative, and max HP stays above 0.
func (s *Stats) Clamp(lower, upper *Stats) {
	floors, ceilings := lower.fields(), upper.fields()
	for i, own := range s.fields() {
		if floor := *floors[i].value; floor != 0 {
			*own.value = max(*own.value, floor)
		}
		if ceiling := *ceilings[i].value; ceiling != 0 {
			*own.value = min(*own.value, ceiling)
		}
		lowest := fixed.Num(0)
		if own.value == &s.Regen || own.value == &s.Armor {
			lowest = -MaxValue
		}
		*own.value = min(max(*own.value, lowest), MaxValue)
	}
	s.MaxHP = max(s.MaxHP, 1)
}

// StatChange is how much a hero's stat or a weapon's parameter goes up or down.
type StatChange struct {
	Key       string // as in the rule files, with "weapon_" before a weapon's parameter
	Amount    fixed.Num
	IsPercent bool // an Amount of 1 is 100%
}

// Changes lists the stats that a bonus changes.
func (s *Stats) Changes() (changes []StatChange) {
	for _, field := range s.fields() {
		if *field.value != 0 {
			changes = append(changes, StatChange{field.key, *field.value, field.isPercent})
		}
	}
	return changes
}

// LevelUpChanges lists what a weapon gains on reaching a level.
func (w *AutoWeapon) LevelUpChanges(level uint8, levels *Levels) []StatChange {
	var step WeaponParams
	if slices.Contains(levels.WeaponSteps, level) {
		step = w.Step
	}
	return slices.DeleteFunc([]StatChange{
		{"weapon_damage", levels.WeaponDamage, true},
		{"weapon_count", fixed.FromInt(step.Count), false},
		{"weapon_targets", fixed.FromInt(step.Targets), false},
		{"weapon_chains", fixed.FromInt(step.Chains), false},
		{"weapon_reach", step.Reach, false},
		{"weapon_radius", step.Radius, false},
		{"weapon_duration", step.Duration.Seconds(), false},
	}, func(change StatChange) bool { return change.Amount == 0 })
}
