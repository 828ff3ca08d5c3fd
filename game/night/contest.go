package night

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
	case mode.Teams == data.MaxSeats:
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

// Sides is one line of each team that played, from the highest score down.
func (r *Run) Sides() (sides []Line) {
	for _, line := range r.Lines {
		if !slices.ContainsFunc(sides, func(l Line) bool { return l.Team == line.Team }) {
			sides = append(sides, line)
		}
	}
	slices.SortStableFunc(sides, func(a, b Line) int { return cmp.Compare(r.ScoreOf(b.Team), r.ScoreOf(a.Team)) })
	return sides
}

// Winner is a line of the side that won a match between players. It reports false for a draw, and
// for any other run.
func (r *Run) Winner() (Line, bool) {
	sides := r.Sides()
	if !r.Kind.Versus() || r.Outcome == Unfinished || len(sides) == 0 ||
		len(sides) > 1 && r.ScoreOf(sides[0].Team) == r.ScoreOf(sides[1].Team) {
		return Line{}, false
	}
	return sides[0], true
}

// WonBy reports whether a player was on the winning side.
func (r *Run) WonBy(line *Line) bool {
	winner, decided := r.Winner()
	return decided && winner.Team == line.Team || !r.Kind.Versus() && r.Outcome.Won()
}

// SideName is a line's team, or its player where each is for themselves.
func (r *Run) SideName(line *Line) string {
	if r.Kind == FreeForAll {
		return line.Name
	}
	return TeamName(line.Team)
}

// Margin is the two highest scores of a match between players, such as "30 to 21".
func (r *Run) Margin() string {
	var scores [2]int32
	for i, side := range r.Sides() {
		if i < len(scores) {
			scores[i] = r.ScoreOf(side.Team)
		}
	}
	return english.Sprintf("%d to %d", scores[0], scores[1])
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
	if run.WonBy(l) {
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
	if run.WonBy(own) {
		r.OwnWins++
	} else if run.WonBy(friend) {
		r.TheirWins++
	}
}
