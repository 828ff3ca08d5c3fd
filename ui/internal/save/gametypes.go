package save

import (
	"math"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/data/store"
	"altair/game/world"
)

const maxGameTypes = 32

// GameType is a mode with match rules that a player changed and named.
type GameType struct {
	Name       world.Name
	Base       string // the mode's key
	MatchRules data.MatchRules
}

var gameTypesFormat = store.Format[gameTypesFile]{
	Title:         "save.title_game_types",
	HeaderComment: "Game types saved in ALTAIR's lobby. Times are in seconds.",
	Version:       1,
	MaxSize:       maxFileBytes,
	Check:         func(file *gameTypesFile) error { return file.Types.validate() },
}

func (p playerFiles) gameTypesPath() string { return p.path("game-types", ".toml") }

// GameTypes reads a small file.
func (p *Player) GameTypes() (types []GameType, err error) {
	loaded, err := loadAndRepair(gameTypesFormat, p.gameTypesPath())
	if err != nil {
		return nil, wrapError("save.game_types_unreadable", err)
	}
	for i := range loaded.Value.Types {
		types = append(types, loaded.Value.Types[i].toGameType())
	}
	return types, nil
}

// SaveGameTypes replaces them all, and waits for the disk.
func (p *Player) SaveGameTypes(types []GameType) error {
	var file gameTypesFile
	for i := range types {
		file.Types = append(file.Types, newSavedGameType(&types[i]))
	}
	return wrapError("save.game_types_not_saved", gameTypesFormat.Save(p.gameTypesPath(), file))
}

// addGameTypes adds those with new names, while there is room.
func (p *Player) addGameTypes(imported gameTypeList) error {
	if len(imported) == 0 {
		return nil
	}
	loaded, err := gameTypesFormat.Load(p.gameTypesPath())
	if err != nil {
		return err
	}
	types := loaded.Value.Types
	for _, incoming := range imported {
		if len(types) < maxGameTypes && !slices.ContainsFunc(types, func(t savedGameType) bool { return t.Name == incoming.Name }) {
			types = append(types, incoming)
		}
	}
	return gameTypesFormat.Save(p.gameTypesPath(), gameTypesFile{types})
}

type gameTypesFile struct {
	Types gameTypeList `toml:"types,omitempty"`
}

type gameTypeList []savedGameType

func (l gameTypeList) validate() error {
	if len(l) > maxGameTypes {
		return msg.New("save.too_many_game_types", maxGameTypes)
	}
	for i := range l {
		if err := l[i].validate(); err != nil {
			return err
		}
	}
	return nil
}

// savedGameType has the match rules as a person would write them.
type savedGameType struct {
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

func (s *savedGameType) validate() error {
	const minFactor, maxValue = 0.01, 10_000
	if _, err := world.ParseStoredName(s.Name); err != nil {
		return err
	}
	within := func(minValue float64, values ...float64) bool {
		return !slices.ContainsFunc(values, func(f float64) bool { return math.IsNaN(f) || f < minValue || f > maxValue })
	}
	switch {
	case !slices.Contains(data.FriendlyFireNames, s.FriendlyFire) || !slices.Contains(data.RespawnTimeNames, s.Respawn):
		return msg.New("save.game_type_unknown_choice", s.Name)
	case !within(1, s.TimeLimit) || !within(minFactor, s.Damage, s.Speed, s.HP, s.Cooldowns) ||
		!within(0, s.WarmUp, float64(s.ScoreLimit), s.FriendlyHeal, s.Delay, s.Protection, s.Shields):
		return msg.New("save.game_type_out_of_range", s.Name)
	}
	return nil
}

func newSavedGameType(t *GameType) savedGameType {
	rules, modifiers := &t.MatchRules, &t.MatchRules.Modifiers
	seconds := func(t fixed.Ticks) float64 { return t.Seconds().Float() }
	return savedGameType{
		Name: t.Name.String(), Base: t.Base, TimeLimit: seconds(rules.TimeLimit), WarmUp: seconds(rules.WarmUp),
		ScoreLimit:   rules.ScoreLimit,
		FriendlyFire: data.FriendlyFireNames[rules.FriendlyFire], FriendlyHeal: rules.FriendlyHeal.Float(),
		Respawn: data.RespawnTimeNames[rules.Respawn.When], Delay: seconds(rules.Respawn.Delay),
		Protection: seconds(rules.Respawn.Protection),
		Damage:     modifiers.Damage.Float(), Speed: modifiers.Speed.Float(), HP: modifiers.HP.Float(),
		Cooldowns: modifiers.Cooldowns.Float(), Shields: modifiers.Shields.Float(),
		InfiniteAmmo: modifiers.InfiniteAmmo, OneHitKills: modifiers.OneHitKills, Darkness: modifiers.Darkness,
	}
}

// toGameType needs a game type that has been validated.
func (s *savedGameType) toGameType() GameType {
	ticks := func(seconds float64) fixed.Ticks { return fixed.Ticks(math.Round(seconds * float64(fixed.Second))) }
	number := func(value float64) fixed.Num { return fixed.Num(math.Round(value * float64(fixed.One))) }
	name, _ := world.ParseStoredName(s.Name)
	return GameType{Name: name, Base: s.Base, MatchRules: data.MatchRules{
		TimeLimit: ticks(s.TimeLimit), WarmUp: ticks(s.WarmUp), ScoreLimit: s.ScoreLimit,
		FriendlyFire: data.FriendlyFire(slices.Index(data.FriendlyFireNames, s.FriendlyFire)), FriendlyHeal: number(s.FriendlyHeal),
		Respawn: data.Respawn{
			When: data.RespawnTime(slices.Index(data.RespawnTimeNames, s.Respawn)), Delay: ticks(s.Delay), Protection: ticks(s.Protection),
		},
		Modifiers: data.Modifiers{
			Damage: number(s.Damage), Speed: number(s.Speed), HP: number(s.HP), Cooldowns: number(s.Cooldowns), Shields: number(s.Shields),
			InfiniteAmmo: s.InfiniteAmmo, OneHitKills: s.OneHitKills, Darkness: s.Darkness,
		},
	}}
}
