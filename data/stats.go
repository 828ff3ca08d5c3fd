package data

import "altair/data/fixed"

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
}

// stat is one field of Stats, with the words that a player reads for it.
type stat struct {
	value     *fixed.Num
	label     string
	isPercent bool
}

func (s *Stats) fields() [22]stat {
	return [...]stat{
		{&s.MaxHP, "max HP", false},
		{&s.MaxHPFactor, "max HP", true},
		{&s.Regen, "HP a second", false},
		{&s.Armor, "armor", false},
		{&s.Speed, "speed", false},
		{&s.SpeedFactor, "speed", true},
		{&s.Might, "might", true},
		{&s.AttackSpeed, "attack speed", true},
		{&s.Cooldown, "cooldown", true},
		{&s.Area, "area", true},
		{&s.Duration, "duration", true},
		{&s.Projectiles, "projectile", false},
		{&s.ProjectileSpeed, "projectile speed", true},
		{&s.Pierce, "pierce", false},
		{&s.PickupRange, "pickup range", false},
		{&s.Growth, "XP", true},
		{&s.Luck, "luck", true},
		{&s.Greed, "coins", true},
		{&s.Revivals, "revival", false},
		{&s.Rerolls, "reroll", false},
		{&s.Banishes, "banish", false},
		{&s.Cards, "card", false},
	}
}

// Add adds a bonus so many times.
func (s *Stats) Add(bonus *Stats, times int32) {
	own := s.fields()
	for i, added := range bonus.fields() {
		*own[i].value = own[i].value.AddSat(added.value.MulDiv(times, 1))
	}
}

// Clamp keeps each stat between its bounds. A bound of 0 leaves only those of all rules: up to
// MaxValue, no stat but regeneration and armour under 0, and some HP.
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

// Describe puts a bonus into words, such as "+7% area", one stat a line.
func (s *Stats) Describe() []string {
	var lines []string
	for _, field := range s.fields() {
		lines = appendChange(lines, *field.value, field.isPercent, field.label)
	}
	return lines
}

func appendChange(lines []string, change fixed.Num, isPercent bool, label string) []string {
	if change == 0 {
		return lines
	}
	sign, unit := "", " "
	if change > 0 {
		sign = "+"
	}
	if isPercent {
		change, unit = change.MulDiv(100, 1), "% "
	}
	return append(lines, sign+change.String()+unit+label)
}
