// Package history records past play: runs, the nights that they are grouped into, totals, awards and
// personal bests. It refers to rule rows and players by key, so stored history survives a change of
// rules. It touches no file and no clock, and its times are Unix seconds.
//
// [Run] and [Night] are what is stored. A [SessionLog] makes them from a world, [RecentNights] decides
// which night a run belongs to, and the rest is computed from them when it is shown.
//
// The thresholds for nights and awards are here and not in package data, because a player's history
// spans many hosts' rules, and none of those may regroup it or take an award back.
package history

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/profile"
)

// Run is one run, as the local player saw it.
type Run struct {
	ID         profile.RunID  `toml:"id"`
	StartTime  int64          `toml:"began"`
	Mode       string         `toml:"mode"`
	Title      string         `toml:"title,omitempty"` // the name that the leader saved its match rules under
	Kind       Kind           `toml:"kind,omitempty"`
	Swarm      bool           `toml:"swarm,omitempty"` // its game type had a swarm
	Map        string         `toml:"map"`
	Tier       string         `toml:"tier"`
	DoubleTime bool           `toml:"double_time,omitempty"`
	Paid       bool           `toml:"paid"` // it was neither practice nor on edited rules
	Outcome    Outcome        `toml:"outcome"`
	EndCause   EndCause       `toml:"end_cause,omitempty"`
	Seconds    int32          `toml:"seconds"`          // on the run's clock, without the warm-up
	Skipped    int32          `toml:"skipped,omitzero"` // the seconds that a practice run began with
	Kills      int32          `toml:"kills"`
	Wave       int32          `toml:"wave,omitzero"`    // the last that began
	Scores     []int32        `toml:"scores,omitempty"` // by team
	Players    []PlayerResult `toml:"lines"`
	Records    []Record       `toml:"records,omitempty"` // the local player's records that it broke

	inProgress     bool // it is being played right now; never set on a stored run
	mayBeContinued bool // its session began with a saved run
}

// Kind is how a run is won. It is stored because the host's game type may not exist in the local rules.
type Kind string

const (
	Survival   Kind = ""
	Waves      Kind = "waves"
	Siege      Kind = "siege"
	Teams      Kind = "teams"
	FreeForAll Kind = "free-for-all"
)

// IsVersus reports whether the players fought each other.
func (k Kind) IsVersus() bool { return k == Teams || k == FreeForAll }

// Outcome is how a run stood when the player last saw it.
type Outcome string

const (
	Unfinished Outcome = "unfinished"
	Wiped      Outcome = "wiped"
	Cleared    Outcome = "cleared"
	Victory    Outcome = "victory"
	Finished   Outcome = "finished" // a match reached its limit, or ran out of opponents
)

// IsWin reports whether the party lasted to the time limit, or beat the last wave.
func (o Outcome) IsWin() bool { return o == Cleared || o == Victory }

// EndCause says why a run ended before it was decided. It is empty for a run that was played out.
type EndCause string

const (
	Ended        EndCause = "ended" // by the leader; the run stays Unfinished
	Idled        EndCause = "idled"
	Abandoned    EndCause = "abandoned"
	Disconnected EndCause = "disconnected"
)

// PlayerID is the first half of a player's public key, in hex.
type PlayerID string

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
	AliveSeconds int32    `toml:"alive"` // seconds spent alive and not downed
	Kills        int32    `toml:"kills"`
	Damage       int64    `toml:"damage"`
	Coins        int32    `toml:"coins"`
	Rescues      int32    `toml:"rescues,omitzero"`
	Healing      int32    `toml:"healing,omitzero"`
	Downs        int32    `toml:"downs,omitzero"`
	ClosestCall  int32    `toml:"escape,omitzero"` // the largest share of HP that they lost and recovered, in thousandths

	Won         bool    `toml:"won,omitempty"` // only in a match
	Score       int32   `toml:"score,omitzero"`
	Assists     int32   `toml:"assists,omitzero"`
	Betrayals   int32   `toml:"betrayals,omitzero"`
	KillsBySeat []int32 `toml:"slew,omitempty"` // how often they killed each seat's hero
}

// FormatClock is a number of seconds as a run's clock shows it.
func FormatClock(seconds int32) string { return (fixed.Ticks(seconds) * fixed.Second).String() }

// LocalPlayer is the local player's result, or nil if the run was played without them.
func (r *Run) LocalPlayer() *PlayerResult {
	if i := slices.IndexFunc(r.Players, func(p PlayerResult) bool { return p.IsLocal }); i >= 0 {
		return &r.Players[i]
	}
	return nil
}

func (r *Run) teamScore(team uint8) int32 {
	if int(team) >= len(r.Scores) {
		return 0
	}
	return r.Scores[team]
}

// Winner is a player on the side that won a match. It reports false for a draw or a defeat.
func (r *Run) Winner() (PlayerResult, bool) {
	if i := slices.IndexFunc(r.Players, func(p PlayerResult) bool { return p.Won }); i >= 0 {
		return r.Players[i], true
	}
	return PlayerResult{}, false
}

// TopScores is the score of the winner, or else of the leader, and the best score of any other team.
func (r *Run) TopScores() (first, second int32) {
	if len(r.Players) == 0 {
		return 0, 0
	}
	byScore := func(a, b PlayerResult) int { return cmp.Compare(r.teamScore(a.Team), r.teamScore(b.Team)) }
	leader, decided := r.Winner()
	if !decided {
		leader = slices.MaxFunc(r.Players, byScore)
	}
	if rest := slices.DeleteFunc(slices.Clone(r.Players), func(p PlayerResult) bool { return p.Team == leader.Team }); len(rest) > 0 {
		second = r.teamScore(slices.MaxFunc(rest, byScore).Team)
	}
	return r.teamScore(leader.Team), second
}

// otherHumans is everyone else in the run but the bots.
func (r *Run) otherHumans() []PlayerResult {
	return slices.DeleteFunc(slices.Clone(r.Players), func(p PlayerResult) bool { return p.IsLocal || p.Bot })
}

// PlayedSeconds is how much of the run's clock was played.
func (r *Run) PlayedSeconds() int32 { return max(r.Seconds-r.Skipped, 0) }

func (r *Run) endTime() int64 { return r.StartTime + int64(r.PlayedSeconds()) }

// isOver is false for a run that went on after the player last saw it.
func (r *Run) isOver() bool { return r.Outcome != Unfinished || r.EndCause == Ended }

// supersedes reports whether r is a later version of the same run. A wipe may not be final, because
// the run may have continued on the other side of a network split.
func (r *Run) supersedes(other *Run) bool {
	if other.Outcome == Wiped && r.Outcome != Wiped {
		return r.inProgress || r.isOver()
	}
	if r.Outcome == Wiped && other.Outcome != Wiped && other.isOver() {
		return false
	}
	if finished := r.isOver(); finished != other.isOver() {
		return finished
	}
	return r.Seconds > other.Seconds
}
