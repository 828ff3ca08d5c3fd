package home

import (
	"errors"
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// savedType has the terms as a person would write them.
type savedType struct {
	Name         string  `toml:"name"`
	Base         string  `toml:"base"`
	TimeLimit    float64 `toml:"time_limit"`
	WarmUp       float64 `toml:"warm_up"`
	ScoreLimit   int32   `toml:"score_limit"`
	FriendlyFire string  `toml:"friendly_fire"`
	FriendlyHeal float64 `toml:"friendly_heal"`
	Respawn      string  `toml:"respawn"`
	Delay        float64 `toml:"respawn_delay"`
	Protection   float64 `toml:"protection"`
	Damage       float64 `toml:"damage"`
	Speed        float64 `toml:"speed"`
	HP           float64 `toml:"hp"`
	Cooldowns    float64 `toml:"cooldowns"`
	Shields      float64 `toml:"shields"`
	InfiniteAmmo bool    `toml:"infinite_ammo"`
	OneHitKills  bool    `toml:"one_hit_kills"`
	Darkness     bool    `toml:"darkness"`
}

func (s *savedType) check() error {
	const leastFactor, largest = 0.01, 10_000
	if _, err := world.StoredName(s.Name); err != nil {
		return err
	}
	within := func(least float64, figures ...float64) bool {
		return !slices.ContainsFunc(figures, func(f float64) bool { return math.IsNaN(f) || f < least || f > largest })
	}
	switch {
	case !slices.Contains(data.FriendlyFires, s.FriendlyFire) || !slices.Contains(data.RespawnTimes, s.Respawn):
		return errors.New(s.Name + " has an unknown kind of friendly fire or respawn")
	case !within(1, s.TimeLimit) || !within(leastFactor, s.Damage, s.Speed, s.HP, s.Cooldowns) ||
		!within(0, s.WarmUp, float64(s.ScoreLimit), s.FriendlyHeal, s.Delay, s.Protection, s.Shields):
		return errors.New(s.Name + " has a figure out of range")
	}
	return nil
}

func savedTypeOf(t *GameType) savedType {
	terms, bent := &t.Terms, &t.Terms.Modifiers
	seconds := func(t fixed.Ticks) float64 { return t.Seconds().Float() }
	return savedType{
		Name: t.Name.String(), Base: t.Base, TimeLimit: seconds(terms.TimeLimit), WarmUp: seconds(terms.WarmUp), ScoreLimit: terms.ScoreLimit,
		FriendlyFire: data.FriendlyFires[terms.FriendlyFire], FriendlyHeal: terms.FriendlyHeal.Float(),
		Respawn: data.RespawnTimes[terms.Respawn.When], Delay: seconds(terms.Respawn.Delay), Protection: seconds(terms.Respawn.Protection),
		Damage: bent.Damage.Float(), Speed: bent.Speed.Float(), HP: bent.HP.Float(), Cooldowns: bent.Cooldowns.Float(), Shields: bent.Shields.Float(),
		InfiniteAmmo: bent.InfiniteAmmo, OneHitKills: bent.OneHitKills, Darkness: bent.Darkness,
	}
}

// opened must follow check.
func (s *savedType) opened() GameType {
	ticks := func(seconds float64) fixed.Ticks { return fixed.Ticks(math.Round(seconds * float64(fixed.Second))) }
	number := func(figure float64) fixed.Num { return fixed.Num(math.Round(figure * float64(fixed.One))) }
	name, _ := world.StoredName(s.Name)
	return GameType{Name: name, Base: s.Base, Terms: data.Terms{
		TimeLimit: ticks(s.TimeLimit), WarmUp: ticks(s.WarmUp), ScoreLimit: s.ScoreLimit,
		FriendlyFire: data.FriendlyFire(slices.Index(data.FriendlyFires, s.FriendlyFire)), FriendlyHeal: number(s.FriendlyHeal),
		Respawn: data.Respawn{
			When: data.RespawnTime(slices.Index(data.RespawnTimes, s.Respawn)), Delay: ticks(s.Delay), Protection: ticks(s.Protection),
		},
		Modifiers: data.Modifiers{
			Damage: number(s.Damage), Speed: number(s.Speed), HP: number(s.HP), Cooldowns: number(s.Cooldowns), Shields: number(s.Shields),
			InfiniteAmmo: s.InfiniteAmmo, OneHitKills: s.OneHitKills, Darkness: s.Darkness,
		},
	}}
}
