// Package history is what is remembered of play: runs, the nights that they fall into, totals, awards
// and personal bests. It names rows and players by key, so that what is stored outlives a change of
// rules, and it touches no file and no clock. A moment is in Unix seconds.
//
// Start with [Run] and [Night], which are what is stored. A [Sitting] makes them from a world,
// [Recent] says which night a run belongs to, and the rest is worked out from them when shown.
//
// The figures that make a night or earn an award are here and not in package data. A history is the
// player's own and spans many hosts' rules, none of which may regroup it or take an award back.
package history

import (
	"encoding/hex"
	"slices"

	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
)

// Run is one match, as one player remembers it.
type Run struct {
	ID         profile.RunID  `toml:"id"`
	StartTime  int64          `toml:"began"`
	Mode       string         `toml:"mode"`
	Kind       Kind           `toml:"kind,omitempty"`
	Swarm      bool           `toml:"swarm,omitempty"` // its game type had one
	Map        string         `toml:"map"`
	Tier       string         `toml:"tier"`
	DoubleTime bool           `toml:"double_time,omitempty"`
	Paid       bool           `toml:"paid"` // it was neither practice nor on edited rules
	Outcome    Outcome        `toml:"outcome"`
	Seconds    int32          `toml:"seconds"` // on the run's clock
	Kills      int32          `toml:"kills"`
	Wave       int32          `toml:"wave,omitzero"`    // the last that began
	Scores     []int32        `toml:"scores,omitempty"` // by team
	Players    []PlayerResult `toml:"lines"`
	Records    []Record       `toml:"records,omitempty"` // the player's own that it broke

	inProgress bool // it is being played at this moment; never set on a run that has been filed
}

// Outcome is how a run stood when the player last saw it.
type Outcome string

const (
	Unfinished Outcome = "unfinished"
	Wiped      Outcome = "wiped"
	Cleared    Outcome = "cleared"
	Victory    Outcome = "victory"
	Finished   Outcome = "finished" // a contest reached its limit, or ran out of opponents
)

// IsWin reports whether the party lasted to the time limit, or beat the last wave.
func (o Outcome) IsWin() bool { return o == Cleared || o == Victory }

// PlayerID is the first half of a player's public key, in hex.
type PlayerID string

func playerIDOf(key world.Key) PlayerID { return PlayerID(hex.EncodeToString(key[:len(key)/2])) }

// PlayerResult is one player's part in a run.
type PlayerResult struct {
	Player       PlayerID `toml:"player"`
	Name         string   `toml:"name"`
	IsLocal      bool     `toml:"own,omitempty"` // still true on a machine where the player has another key
	Bot          bool     `toml:"bot,omitempty"`
	Seat         uint8    `toml:"seat"`
	Team         uint8    `toml:"team,omitzero"`
	Class        string   `toml:"class"`
	Level        int32    `toml:"level"`
	AliveSeconds int32    `toml:"alive"` // seconds on their feet
	Kills        int32    `toml:"kills"`
	Damage       int64    `toml:"damage"`
	Coins        int32    `toml:"coins"`
	Rescues      int32    `toml:"rescues,omitzero"`
	Healing      int32    `toml:"healing,omitzero"`
	Downs        int32    `toml:"downs,omitzero"`
	ClosestCall  int32    `toml:"escape,omitzero"` // the most of their HP that they lost and won back, in thousandths

	Won         bool    `toml:"won,omitempty"` // a contest
	Score       int32   `toml:"score,omitzero"`
	Assists     int32   `toml:"assists,omitzero"`
	Betrayals   int32   `toml:"betrayals,omitzero"`
	KillsBySeat []int32 `toml:"slew,omitempty"` // how often they killed each seat's hero
}

func (p *PlayerResult) isFriend() bool { return !p.IsLocal && !p.Bot }

// FormatClock is a number of seconds as a run's clock shows it.
func FormatClock(seconds int32) string { return (fixed.Ticks(seconds) * fixed.Second).String() }

// LocalPlayer is the player's line, or nil if the run was played without them.
func (r *Run) LocalPlayer() *PlayerResult {
	if i := slices.IndexFunc(r.Players, func(p PlayerResult) bool { return p.IsLocal }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

// friends is everyone else in the run but the bots.
func (r *Run) friends() (friends []PlayerResult) {
	for _, player := range r.Players {
		if player.isFriend() {
			friends = append(friends, player)
		}
	}
	return friends
}

func (r *Run) endTime() int64 { return r.StartTime + int64(r.Seconds) }

// supersedes reports whether this account of a run goes on further than another. A wipe is not the last
// word, since the run may have lived on across a split.
func (r *Run) supersedes(other *Run) bool {
	if other.Outcome == Wiped && r.Outcome != Wiped {
		return r.inProgress || r.Outcome != Unfinished
	}
	if r.Outcome == Wiped && other.Outcome != Wiped && other.Outcome != Unfinished {
		return false
	}
	if finished := r.Outcome != Unfinished; finished != (other.Outcome != Unfinished) {
		return finished
	}
	return r.Seconds > other.Seconds
}
