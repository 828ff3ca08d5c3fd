package history

import (
	"cmp"
	"fmt"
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
	case mode.FreeForAll():
		return FreeForAll
	case mode.Versus():
		return Teams
	case mode.Spawning == data.Siege:
		return Siege
	case mode.HasWaves():
		return Waves
	}
	return Survival
}

// Versus reports whether the players fought each other.
func (k Kind) Versus() bool { return k == Teams || k == FreeForAll }

// TeamName is what the players call a side.
func TeamName(team uint8) string {
	if names := [...]string{"Red", "Blue"}; int(team) < len(names) {
		return names[team]
	}
	return fmt.Sprint("Team ", team+1)
}

// ScoreOf is a team's points.
func (r *Run) ScoreOf(team uint8) int32 {
	if int(team) >= len(r.Scores) {
		return 0
	}
	return r.Scores[team]
}

// Winner is a line of the side that won a contest. It reports false for a draw or a defeat.
func (r *Run) Winner() (Line, bool) {
	if i := slices.IndexFunc(r.Lines, func(l Line) bool { return l.Won }); i >= 0 {
		return r.Lines[i], true
	}
	return Line{}, false
}

// SideName is a line's team, or its player where each is for themselves.
func (r *Run) SideName(line *Line) string {
	if r.Kind == FreeForAll {
		return line.Name
	}
	return TeamName(line.Team)
}

// Margin sets the score of the winner, or else of the leader, against the best of the rest, such as "30 to 21".
func (r *Run) Margin() string {
	if len(r.Lines) == 0 {
		return ""
	}
	byScore := func(a, b Line) int { return cmp.Compare(r.ScoreOf(a.Team), r.ScoreOf(b.Team)) }
	first, decided := r.Winner()
	if !decided {
		first = slices.MaxFunc(r.Lines, byScore)
	}
	var second int32
	if rest := slices.DeleteFunc(slices.Clone(r.Lines), func(l Line) bool { return l.Team == first.Team }); len(rest) > 0 {
		second = r.ScoreOf(slices.MaxFunc(rest, byScore).Team)
	}
	return english.Sprintf("%d to %d", r.ScoreOf(first.Team), second)
}

// Contests is a player's sum over the runs that were not Survival.
type Contests struct {
	Wins, Score            int64
	Slain                  int64 // of the horde
	Kills, Deaths, Assists int64 // Kills are of other players
	Betrayals, Healing     int64
	// The kills between this player and the one whose history it is.
	SlewOwn, SlainByOwn int64
}

func (c *Contests) add(run *Run, l *Line) {
	if l.Won {
		c.Wins++
	}
	if run.Kind.Versus() {
		c.Kills += int64(l.Kills)
	} else {
		c.Slain += int64(l.Kills)
	}
	c.Score += int64(l.Score)
	c.Deaths += int64(l.Downs)
	c.Assists += int64(l.Assists)
	c.Betrayals += int64(l.Betrayals)
	c.Healing += int64(l.Healing)
	if own := run.Own(); own != nil {
		c.SlewOwn += l.slew(own)
		c.SlainByOwn += own.slew(l)
	}
}

func (l *Line) slew(victim *Line) int64 {
	if int(victim.Seat) >= len(l.Slew) {
		return 0
	}
	return int64(l.Slew[victim.Seat])
}

// Rivalry is the matches that the player and a friend played on different sides.
type Rivalry struct{ Matches, OwnWins, TheirWins int32 }

func (r *Rivalry) add(run *Run, friend *Line) {
	own := run.Own()
	if !run.Kind.Versus() || own.Team == friend.Team {
		return
	}
	r.Matches++
	if own.Won {
		r.OwnWins++
	} else if friend.Won {
		r.TheirWins++
	}
}
