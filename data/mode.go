package data

import "altair/data/fixed"

// MaxSeats is the most players in a session, whatever the game type.
const MaxSeats = 8

// Mode is a file in modes/: one game type.
type Mode struct {
	Entry
	Rank       int32       // its place in the lobby's list
	MinPlayers uint8       `toml:"min_players" check:"positive"` // bots count
	MaxPlayers uint8       `toml:"max_players" check:"positive"`
	Teams      uint8       `check:"positive"` // 1 plays together; MaxSeats is each for themselves
	TeamSize   uint8       `toml:"team_size"` // the most on one team; 0 for no limit
	Balanced   bool        // a newcomer joins the smallest team, and otherwise the first with room
	Overtime   fixed.Ticks // for a boss that comes at the time limit
	Spawning   Spawning
	PaysCoins  bool `toml:"pays_coins"`
	Map        Ref[MapID]
	Terms
	Scoring Scoring `check:"signed"`
	Loadout Loadout
	Waves   Waves

	Pressure Pressure
	Swarm    Swarm
}

// blankMode is what a game type's file need not say.
var blankMode = Mode{
	Rank: 100, MinPlayers: 1, Balanced: true,
	Terms:   Terms{Modifiers: Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}},
	Loadout: Loadout{Cards: true, Upgrades: true},
	Waves:   Waves{Every: fixed.Second, PatrolSpeed: fixed.One},

	Pressure: Pressure{Budget: fixed.One, HP: fixed.One, Damage: fixed.One, BossHP: fixed.One, XP: fixed.One},
	Swarm:    Swarm{KillGoals: 1},
}

// Versus reports whether players fight each other.
func (m *Mode) Versus() bool { return m.Teams > 1 }

// FreeForAll reports whether each player is a team.
func (m *Mode) FreeForAll() bool { return m.Teams == MaxSeats }

// IsContest reports whether a match goes by scores or waves, and not by lasting until the time limit.
func (m *Mode) IsContest() bool { return m.Versus() || m.HasWaves() }

// Aimed reports whether players aim their arms.
func (m *Mode) Aimed() bool { return len(m.Loadout.Arms) > 0 }

func (m *Mode) HasWaves() bool { return m.Spawning == Patrols || m.Spawning == Siege }

// Terms are the part of a game type that a host can change in the lobby. They live in the world, and
// so hold only figures.
type Terms struct {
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
	Spares FriendlyFire = iota
	Harms
	Heals
)

// FriendlyFires are their names in a file.
var FriendlyFires = []string{"off", "on", "heal"}

func (f *FriendlyFire) UnmarshalText(text []byte) error { return choose(f, text, FriendlyFires...) }

// Respawn is how a fallen hero comes back.
type Respawn struct {
	When       RespawnTime
	Delay      fixed.Ticks // if delayed; or between two waves of respawns, where no enemy comes in waves
	Protection fixed.Ticks // which ends early with the hero's first attack
}

type RespawnTime uint8

const (
	WhenRescued RespawnTime = iota // downed, until a friend comes or it is too late
	AtOnce
	Delayed
	InWaves
)

// RespawnTimes are their names in a file.
var RespawnTimes = []string{"rescue", "at-once", "delayed", "waves"}

func (r *RespawnTime) UnmarshalText(text []byte) error { return choose(r, text, RespawnTimes...) }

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
	Cards       bool         // class weapons and abilities fire by themselves, and XP brings cards
	Upgrades    bool         // the shop's count
	EvenClasses bool         `toml:"even_classes"` // every class is open, and has the same stats
	Arms        []Ref[ArmID] // on the dash, shoot and heal buttons
	Pickups     bool         // the map's weapons lie ready
}

// Spawning picks where a game type's enemies come from.
type Spawning uint8

const (
	NoSpawns Spawning = iota
	Directed
	Patrols // waves that patrol, and chase whom they see
	Siege   // waves that march on the crystal
)

func (s *Spawning) UnmarshalText(text []byte) error {
	return choose(s, text, "none", "director", "patrols", "siege")
}

// Waves are the enemies of Patrols and Siege. The match is won after the last.
type Waves struct {
	Rest        fixed.Ticks // between two
	Every       fixed.Ticks `check:"positive"` // each gate lets one in
	Sight       fixed.Num   // within which an enemy turns on a hero
	PatrolSpeed fixed.Num   `toml:"patrol_speed"` // a share of its own
	CrystalHP   fixed.Num   `toml:"crystal_hp"`
	OrbReturns  fixed.Ticks `toml:"orb_returns"` // 0 for no orbs
	List        []Onset
}

// Onset is one wave.
type Onset struct {
	Enemies []Ref[EnemyID] // picked by chance
	Count   int32          `check:"positive,few"` // for one player
	HP      fixed.Num      `check:"positive"`     // multiplies theirs
}
