package data

import "altair/data/fixed"

// MaxSeats is the most players in a session, whatever the game type.
const MaxSeats = 8

// Mode is a file in modes/: one game type.
type Mode struct {
	Entry
	SortOrder  int32       `toml:"rank"`                         // its place in the lobby's list
	MinPlayers uint8       `toml:"min_players" check:"positive"` // bots count
	MaxPlayers uint8       `toml:"max_players" check:"positive"`
	Teams      uint8       `check:"positive"` // 1 plays together; MaxSeats is each for themselves
	TeamSize   uint8       `toml:"team_size"` // the most on one team; 0 for no limit
	Balanced   bool        // a newcomer joins the smallest team, and otherwise the first with room
	Overtime   fixed.Ticks // for a boss that comes at the time limit
	Spawning   Spawning
	Features
	PaysCoins bool `toml:"pays_coins"`
	Map       Ref[MapID]
	MatchRules
	Scoring Scoring `check:"signed"`
	Loadout Loadout
	Waves   Waves

	Pressure Pressure
	Swarm    Swarm
}

// defaultMode is what a game type's file need not say.
var defaultMode = Mode{
	SortOrder: 100, MinPlayers: 1, Balanced: true,
	MatchRules: MatchRules{Modifiers: Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}},
	Loadout:    Loadout{Cards: true, Upgrades: true},
	Waves:      Waves{SpawnInterval: fixed.Second, PatrolSpeed: fixed.One},

	Pressure: Pressure{Budget: fixed.One, HP: fixed.One, Damage: fixed.One, BossHP: fixed.One, XP: fixed.One},
	Swarm:    Swarm{KillGoalFactor: 1},
}

// MatchRules are the part of a game type that a host can change in the lobby. They live in the world, and
// so hold only figures.
type MatchRules struct {
	TimeLimit    fixed.Ticks  `toml:"time_limit"`
	WarmUp       fixed.Ticks  `toml:"warm_up"`     // before the clock of play begins; nothing scores
	ScoreLimit   int32        `toml:"score_limit"` // of a team; 0 for none
	FriendlyFire FriendlyFire `toml:"friendly_fire"`
	FriendlyHeal fixed.Num    `toml:"friendly_heal"` // HP a hit
	Respawn      Respawn
	Modifiers    Modifiers
}

// FriendlyFire is what a hit does to a teammate.
type FriendlyFire uint8

const (
	FriendlyFireOff FriendlyFire = iota
	FriendlyFireOn
	FriendlyFireHeals
)

// FriendlyFireNames are their names in a file.
var FriendlyFireNames = []string{"off", "on", "heal"}

func (f *FriendlyFire) UnmarshalText(text []byte) error {
	return parseEnum(f, text, FriendlyFireNames...)
}

// Respawn is how a fallen hero comes back.
type Respawn struct {
	When       RespawnTime
	Delay      fixed.Ticks // if delayed; or between two waves of respawns, where no enemy comes in waves
	Protection fixed.Ticks // which ends early with the hero's first attack
}

type RespawnTime uint8

const (
	RespawnOnRescue RespawnTime = iota // downed, until a friend comes or it is too late
	RespawnAtOnce
	RespawnDelayed
	RespawnInWaves
)

// RespawnTimeNames are their names in a file.
var RespawnTimeNames = []string{"rescue", "at-once", "delayed", "waves"}

func (r *RespawnTime) UnmarshalText(text []byte) error {
	return parseEnum(r, text, RespawnTimeNames...)
}

// Modifiers bend every hero. The first four multiply.
type Modifiers struct {
	Damage, Speed, HP, Cooldowns fixed.Num `check:"positive"`
	Shields                      fixed.Num // points, which come back by themselves
	InfiniteAmmo                 bool      `toml:"infinite_ammo"`
	OneHitKills                  bool      `toml:"one_hit_kills"`
	Darkness                     bool
}

// Scoring is the points that each deed gives a player and their team.
type Scoring struct {
	Kill, Assist, Betrayal int32
	SelfKill               int32 `toml:"self_kill"`
	Enemy, Orb, Wave       int32
}

// Loadout is what heroes fight with.
type Loadout struct {
	Cards        bool                 // class weapons and abilities fire by themselves, and XP brings cards
	Upgrades     bool                 // the shop's count
	EvenClasses  bool                 `toml:"even_classes"` // every class is open, and has the same stats
	AimedWeapons []Ref[AimedWeaponID] `toml:"arms"`         // on the dash, shoot and heal buttons
	Pickups      bool                 // the map's weapons lie ready
}

// Waves are the enemies of Patrols and Siege. The match is won after the last.
type Waves struct {
	BreakDuration   fixed.Ticks `toml:"rest"`                   // between two
	SpawnInterval   fixed.Ticks `toml:"every" check:"positive"` // each gate lets one in
	SightRange      fixed.Num   `toml:"sight"`                  // within which an enemy turns on a hero
	PatrolSpeed     fixed.Num   `toml:"patrol_speed"`           // a share of its own
	CrystalHP       fixed.Num   `toml:"crystal_hp"`
	OrbRespawnDelay fixed.Ticks `toml:"orb_returns"` // 0 for no orbs
	List            []Wave
}

// Wave is one wave.
type Wave struct {
	Enemies []Ref[EnemyID] // picked by chance
	Count   int32          `check:"positive,few"` // for one player
	HP      fixed.Num      `check:"positive"`     // multiplies theirs
}
