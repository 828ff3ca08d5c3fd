package data

import (
	"slices"

	"altair/data/fixed"
)

// Power is a row of weapons.toml or abilities.toml. Both fire by themselves on a cooldown, so they
// share their behaviours; a weapon also gains levels and is offered on cards.
type Power struct {
	Entry
	Behaviour PowerBehaviour
	Figures
	IsWeapon bool    `toml:"-"`
	Step     Figures // what a weapon gains at each of Levels.WeaponSteps
	Level    int32   // the hero's level at which an ability comes
}

// Figures are the numbers that a behaviour works with. weapons.toml says which reads which.
type Figures struct {
	Damage    fixed.Num
	Cooldown  fixed.Ticks
	Trigger   fixed.Num
	Count     int32 `check:"few"`
	Targets   int32
	Reach     fixed.Num
	Radius    fixed.Num
	Arc       fixed.Num
	Speed     fixed.Num
	Duration  fixed.Ticks
	Pulse     fixed.Ticks
	Knockback fixed.Num
	Stun      fixed.Ticks
	Slow      fixed.Num
	SlowFor   fixed.Ticks `toml:"slow_for"`
	Boost     fixed.Num
	Extra     fixed.Num
	BossBoost fixed.Num `toml:"boss_boost"`
}

// PowerBehaviour picks the code that runs a weapon or ability.
type PowerBehaviour uint8

const (
	Swing PowerBehaviour = iota
	Seek
	Volley
	Pool
	Smite
	Orbit
	Ward
	Shout
	Surge
	Nova
	Dodge
	Mark
)

func (b *PowerBehaviour) UnmarshalText(text []byte) error {
	return choose(b, text, "swing", "seek", "volley", "pool", "smite", "orbit", "ward", "shout", "surge", "nova", "dodge", "mark")
}

// AtLevel gives a power's figures at a level, before the hero's stats.
func (p *Power) AtLevel(level uint8, levels *Levels) Figures {
	f := p.Figures
	f.Damage = f.Damage.Mul(fixed.One + levels.WeaponDamage.Ratio(int32(level)-1, 1))
	for _, step := range levels.WeaponSteps {
		if level >= step {
			f.Count += p.Step.Count
			f.Targets += p.Step.Targets
			f.Reach += p.Step.Reach
			f.Radius += p.Step.Radius
			f.Duration += p.Step.Duration
		}
	}
	return f
}

// Changes puts into words what a weapon gains on reaching a level, one figure a line.
func (p *Power) Changes(level uint8, levels *Levels) []string {
	lines := appendChange(nil, levels.WeaponDamage, true, "damage")
	if slices.Contains(levels.WeaponSteps, level) {
		lines = appendChange(lines, fixed.Whole(p.Step.Count), false, "projectile")
		lines = appendChange(lines, fixed.Whole(p.Step.Targets), false, "targets")
		lines = appendChange(lines, p.Step.Reach, false, "reach")
		lines = appendChange(lines, p.Step.Radius, false, "radius")
		lines = appendChange(lines, p.Step.Duration.Seconds(), false, "s duration")
	}
	return lines
}
