package data

import "reflect"

// Spawning is where a game type's enemies come from.
type Spawning uint8

const (
	NoSpawns Spawning = iota
	DirectorSpawns
	PatrolWaves // numbered waves from the gates, with PatrolAI by default
	SiegeWaves  // the same, with SiegeAI by default
)

func (s *Spawning) UnmarshalText(text []byte) error {
	return parseEnum(s, text, "none", "director", "patrols", "siege")
}

// Features are the mechanisms that a game type picks, besides its spawner. Code asks for the feature that it
// needs, never for a kind of game. Each key is optional: see defaultFeatures.
type Features struct {
	EnemyAI EnemyAI `toml:"enemy_ai"`
	Goal    Goal
	HUD     HUD

	// SplitScreen gives each local player a view, in place of a shared view with a tether.
	SplitScreen bool `toml:"split_screen"`
	// ProtectsDisconnected takes a disconnected player's hero out of the fight, may pause the run for them, and
	// shields whoever joins. Between opponents, that would reward disconnecting on purpose.
	ProtectsDisconnected bool `toml:"protects_disconnected"`
	UnlocksClasses       bool `toml:"unlocks_classes"`
	Tiers                bool // the lobby offers difficulty tiers
}

// EnemyAI is how ordinary enemies decide where to go.
type EnemyAI uint8

const (
	ChaseAI  EnemyAI = iota // straight for a hero, at any distance
	PatrolAI                // between the map's landmarks, until they see a hero
	SiegeAI                 // to the crystal, until they see a hero
)

func (a *EnemyAI) UnmarshalText(text []byte) error {
	return parseEnum(a, text, "chase", "patrol", "siege")
}

// Goal is how a run ends and what it is ranked by.
type Goal uint8

const (
	Survive    Goal = iota // last until the time limit
	ClearWaves             // beat the last wave
	Outscore               // have the best team score at the score limit or the time limit
)

func (g *Goal) UnmarshalText(text []byte) error {
	return parseEnum(g, text, "survive", "waves", "score")
}

// HUD is the layout of the display during a run.
type HUD uint8

const (
	ClockHUD HUD = iota // the run clock, the build panel and a free spectator camera
	ScoreHUD            // scores, a kill feed and a scoreboard
)

func (h *HUD) UnmarshalText(text []byte) error { return parseEnum(h, text, "clock", "score") }

// defaultFeatures follow from the teams and the spawner.
func (m *Mode) defaultFeatures() Features {
	switch {
	case m.HasOpponents():
		return Features{Goal: Outscore, HUD: ScoreHUD, SplitScreen: true}
	case m.Spawning == PatrolWaves:
		return Features{EnemyAI: PatrolAI, Goal: ClearWaves, HUD: ScoreHUD, ProtectsDisconnected: true, Tiers: true}
	case m.Spawning == SiegeWaves:
		return Features{EnemyAI: SiegeAI, Goal: ClearWaves, HUD: ScoreHUD, ProtectsDisconnected: true, Tiers: true}
	}
	return Features{ProtectsDisconnected: true, UnlocksClasses: true, Tiers: true}
}

func (m *Mode) applyDefaultFeatures(isGiven func(key string) bool) {
	defaults := reflect.ValueOf(m.defaultFeatures())
	for field, value := range reflect.ValueOf(&m.Features).Elem().Fields() {
		if !isGiven(tomlKey(field)) {
			value.Set(defaults.FieldByIndex(field.Index))
		}
	}
}

// HasOpponents reports whether players fight each other.
func (m *Mode) HasOpponents() bool { return m.Teams > 1 }

// IsFreeForAll reports whether each player is a team.
func (m *Mode) IsFreeForAll() bool { return m.Teams == MaxSeats }

// KeepsScore reports whether players are ranked by points.
func (m *Mode) KeepsScore() bool { return m.Goal == ClearWaves || m.Goal == Outscore }

func (m *Mode) HasWaves() bool { return m.Spawning == PatrolWaves || m.Spawning == SiegeWaves }

func (m *Mode) HasCrystal() bool { return m.EnemyAI == SiegeAI }

func (m *Mode) HasAimedWeapons() bool { return len(m.Loadout.AimedWeapons) > 0 }
