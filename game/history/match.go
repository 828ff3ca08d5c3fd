package history

import (
	"cmp"
	"slices"

	"altair/data"
)

// Kind is how a run is won. It is stored, since a host's game type may be in nobody else's rules.
type Kind string

const (
	Survival   Kind = ""
	Waves      Kind = "waves"
	Siege      Kind = "siege"
	Teams      Kind = "teams"
	FreeForAll Kind = "free-for-all"
)

func kindOf(mode *data.Mode) Kind {
	switch {
	case mode.IsFreeForAll():
		return FreeForAll
	case mode.Goal == data.Outscore:
		return Teams
	case mode.HasCrystal():
		return Siege
	case mode.Goal == data.ClearWaves:
		return Waves
	}
	return Survival
}

// IsVersus reports whether the players fought each other.
func (k Kind) IsVersus() bool { return k == Teams || k == FreeForAll }

// TeamScore is a team's points.
func (r *Run) TeamScore(team uint8) int32 {
	if int(team) >= len(r.Scores) {
		return 0
	}
	return r.Scores[team]
}

// Winner is a line of the side that won a contest. It reports false for a draw or a defeat.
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
	byScore := func(a, b PlayerResult) int { return cmp.Compare(r.TeamScore(a.Team), r.TeamScore(b.Team)) }
	leader, decided := r.Winner()
	if !decided {
		leader = slices.MaxFunc(r.Players, byScore)
	}
	if rest := slices.DeleteFunc(slices.Clone(r.Players), func(p PlayerResult) bool { return p.Team == leader.Team }); len(rest) > 0 {
		second = r.TeamScore(slices.MaxFunc(rest, byScore).Team)
	}
	return r.TeamScore(leader.Team), second
}

// MatchTotals is a player's sum over the runs that were not Survival.
type MatchTotals struct {
	Wins, Score                  int64
	EnemyKills                   int64 // of the horde
	PlayerKills, Deaths, Assists int64 // Kills are of other players
	Betrayals, Healing           int64
	// The kills between this player and the one whose history it is.
	KillsOfLocal, DeathsByLocal int64
}

func (c *MatchTotals) add(run *Run, p *PlayerResult) {
	if p.Won {
		c.Wins++
	}
	if run.Kind.IsVersus() {
		c.PlayerKills += int64(p.Kills)
	} else {
		c.EnemyKills += int64(p.Kills)
	}
	c.Score += int64(p.Score)
	c.Deaths += int64(p.Downs)
	c.Assists += int64(p.Assists)
	c.Betrayals += int64(p.Betrayals)
	c.Healing += int64(p.Healing)
	if local := run.LocalPlayer(); local != nil {
		c.KillsOfLocal += p.killsOf(local)
		c.DeathsByLocal += local.killsOf(p)
	}
}

func (p *PlayerResult) killsOf(victim *PlayerResult) int64 {
	if int(victim.Seat) >= len(p.KillsBySeat) {
		return 0
	}
	return int64(p.KillsBySeat[victim.Seat])
}

// Rivalry is the matches that the player and a friend played on different sides.
type Rivalry struct{ Matches, OwnWins, TheirWins int32 }

func (r *Rivalry) add(run *Run, friend *PlayerResult) {
	local := run.LocalPlayer()
	if !run.Kind.IsVersus() || local.Team == friend.Team {
		return
	}
	r.Matches++
	if local.Won {
		r.OwnWins++
	} else if friend.Won {
		r.TheirWins++
	}
}
