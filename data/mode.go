package data

import (
	"altair/data/fixed"
)

// MaxSeats is the most players in a session, whatever the game type.
const MaxSeats = 8

// Mode is a file in modes/: one game type.
type Mode struct {
	Entry
	SortOrder  int32       `toml:"rank"`                         // in the lobby's list
	MinPlayers uint8       `toml:"min_players" check:"positive"` // bots count
	MaxPlayers uint8       `toml:"max_players" check:"positive"`
	Teams      uint8       `check:"positive"` // 1 is co-op, and MaxSeats is free for all
	TeamSize   uint8       `toml:"team_size"` // 0 for no limit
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

	DefaultPlayers uint8 `toml:"default_players"` // 0 for MaxPlayers: see DefaultSeats
}

// DefaultSeats is how many seats a new lobby has. The leader may raise it to MaxPlayers.
func (m *Mode) DefaultSeats() uint8 {
	if m.DefaultPlayers == 0 {
		return m.MaxPlayers
	}
	return min(max(m.DefaultPlayers, m.MinPlayers), m.MaxPlayers)
}

// keepEditedSeats keeps the meaning of an edit that was written when a co-op type had four seats and no default_players. Its
// max_players is its default too, and teams that seat only four still fit.
func (m *Mode) keepEditedSeats(isGiven func(key string) bool) {
	switch teamSeats := int(m.Teams) * int(m.TeamSize); {
	case isGiven("default_players"):
	case isGiven("max_players"):
		m.DefaultPlayers = 0
	case teamSeats >= int(m.DefaultSeats()) && teamSeats < int(m.MaxPlayers):
		m.MaxPlayers = uint8(teamSeats)
	}
}

// defaultRank lists a mod's game type or stage after the built-in ones.
const defaultRank = 100

// defaultMode holds the defaults of a game type's file.
var defaultMode = Mode{
	SortOrder: defaultRank, MinPlayers: 1, Balanced: true,
	MatchRules: MatchRules{Modifiers: Modifiers{Damage: fixed.One, Speed: fixed.One, HP: fixed.One, Cooldowns: fixed.One}},
	Loadout:    Loadout{Cards: true, Upgrades: true},
	Waves:      Waves{SpawnInterval: fixed.Second, PatrolSpeed: fixed.One},

	Pressure: Pressure{Budget: fixed.One, HP: fixed.One, Damage: fixed.One, BossHP: fixed.One, XP: fixed.One},
	Swarm:    Swarm{KillGoalFactor: 1},
}

// MatchRules are the part of a game type that the leader can change in the lobby. They are part of the world's state, and so hold
// only numbers.
type MatchRules struct {
	TimeLimit    fixed.Ticks  `toml:"time_limit"`
	WarmUp       fixed.Ticks  `toml:"warm_up"`     // before the time limit starts; nothing scores
	ScoreLimit   int32        `toml:"score_limit"` // of a team; 0 for none
	FriendlyFire FriendlyFire `toml:"friendly_fire"`
	FriendlyHeal fixed.Num    `toml:"friendly_heal"` // HP healed by each hit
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

// FriendlyFireNames are the FriendlyFire values' names in the rule files.
var FriendlyFireNames = []string{"off", "on", "heal"}

func (f *FriendlyFire) UnmarshalText(text []byte) error {
	return parseEnum(f, text, FriendlyFireNames...)
}

// Respawn is how a fallen hero comes back.
type Respawn struct {
	When       RespawnTime
	Delay      fixed.Ticks // for RespawnDelayed; also the interval of RespawnInWaves, if there are no enemy waves
	Protection fixed.Ticks // which ends early with the hero's first attack
}

type RespawnTime uint8

const (
	RespawnOnRescue RespawnTime = iota // downed, until rescued or dead
	RespawnAtOnce
	RespawnDelayed
	RespawnInWaves
)

// RespawnTimeNames are the RespawnTime values' names in the rule files.
var RespawnTimeNames = []string{"rescue", "at-once", "delayed", "waves"}

func (r *RespawnTime) UnmarshalText(text []byte) error {
	return parseEnum(r, text, RespawnTimeNames...)
}

// Modifiers apply to every hero. The first four are multipliers.
type Modifiers struct {
	Damage, Speed, HP, Cooldowns fixed.Num `check:"positive"`
	Shields                      fixed.Num // regenerating shield points
	InfiniteAmmo                 bool      `toml:"infinite_ammo"`
	OneHitKills                  bool      `toml:"one_hit_kills"`
	Darkness                     bool
}

// Scoring is the points that each action gives a player and their team.
type Scoring struct {
	Kill, Assist, Betrayal int32
	SelfKill               int32 `toml:"self_kill"`
	Enemy, Orb, Wave       int32
}

type Loadout struct {
	Cards        bool                 // class weapons and abilities fire by themselves, and XP brings cards
	Upgrades     bool                 // the shop's upgrades apply
	EvenClasses  bool                 `toml:"even_classes"` // every class is open, and has the same stats
	AimedWeapons []Ref[AimedWeaponID] `toml:"arms"`         // on the dash, shoot and heal buttons
	Pickups      bool                 // the map's weapon pickups are enabled
}

// Waves configures PatrolWaves and SiegeWaves.
type Waves struct {
	BreakDuration   fixed.Ticks `toml:"rest"`                   // between waves
	SpawnInterval   fixed.Ticks `toml:"every" check:"positive"` // between spawns at each gate
	SightRange      fixed.Num   `toml:"sight"`                  // within which an enemy notices a hero
	PatrolSpeed     fixed.Num   `toml:"patrol_speed"`           // a share of the enemy's speed
	CrystalHP       fixed.Num   `toml:"crystal_hp"`
	OrbRespawnDelay fixed.Ticks `toml:"orb_returns"` // 0 for no orbs
	List            []Wave
	// These multiply the gates' rate of spawning and the enemies' HP. Either may be empty.
	PartyPace ByParty `toml:"party_pace" check:"positive"`
	PartyHP   ByParty `toml:"party_hp" check:"positive"`
}

type Wave struct {
	Enemies []Ref[EnemyID] // picked at random
	Count   int32          `check:"positive,few"` // for one player
	HP      fixed.Num      `check:"positive"`     // multiplier
}

// Pressure multiplies a game type's horde, on top of director.toml and the party scaling.
type Pressure struct {
	Budget     fixed.Num
	HP, Damage fixed.Num `check:"positive"`
	BossHP     fixed.Num `toml:"boss_hp" check:"positive"`
	XP         fixed.Num
	MaxEnemies ByParty `toml:"max_enemies" check:"positive,crowd"` // if given, in place of scaling.toml's
}

// Swarm is a stream of weak enemies that spawns outside the director's budget, and fills the horde to its cap.
type Swarm struct {
	Enemies []Ref[EnemyID] // picked at random, among those whose first spawn time has passed
	Rate    Curve          // enemies a second, for one player
	Leash   fixed.Num      // how far beyond its spawning distance an enemy despawns
	Loot    ByParty        `check:"share"` // the chance, at 0:00, that an enemy drops loot
	// LootDecay is added to that chance's divisor each minute, since builds kill faster and faster.
	LootDecay fixed.Num `toml:"loot_fades"`
	// KillGoalFactor multiplies the kills that a milestone or a class asks for.
	KillGoalFactor int32 `toml:"kill_goals" check:"positive,few"`
}

func (m *Mode) HasSwarm() bool { return len(m.Swarm.Enemies) > 0 }

func (s *Swarm) Contains(kind EnemyID) bool { return containsEnemy(s.Enemies, kind) }

func (s *Swarm) LootChance(party, minutes fixed.Num) fixed.Num {
	return s.Loot.At(party).Div(fixed.One.AddSat(s.LootDecay.Mul(minutes)))
}

// MaxEnemies is a game type's cap on the horde.
func (r *Rules) MaxEnemies(mode *Mode) ByParty {
	if len(mode.Pressure.MaxEnemies) > 0 {
		return mode.Pressure.MaxEnemies
	}
	return r.Scaling.MaxEnemies
}
