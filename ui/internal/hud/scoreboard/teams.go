package scoreboard

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

// Team is a team, which may be one player.
type Team struct {
	ID    uint8
	Name  string
	Score int32
	Rank  int            // from 1; sides that are level share one
	Seats []world.SeatID // the best first
}

// RankTeams ranks the teams that have played. Red and Blue are both there, even if one has nobody.
func RankTeams(w *world.World) []Team {
	var ranked []Team
	played := w.SeatsWithHero()
	for team := range min(w.Mode().Teams, data.MaxSeats) {
		seats := slices.Collect((played & w.SeatsWhere(func(t *world.Seat) bool { return t.Team == team })).All())
		if len(seats) == 0 && w.Mode().Teams != 2 {
			continue
		}
		slices.SortStableFunc(seats, func(a, b world.SeatID) int {
			one, other := &w.Heroes[a].RunStats, &w.Heroes[b].RunStats
			return cmp.Or(cmp.Compare(other.Score, one.Score), cmp.Compare(other.Kills, one.Kills), cmp.Compare(one.Downs, other.Downs))
		})
		ranked = append(ranked, Team{ID: team, Name: teamName(w, team, seats), Score: w.Run.Scores[team], Seats: seats})
	}
	slices.SortStableFunc(ranked, func(a, b Team) int { return cmp.Compare(b.Score, a.Score) })
	for i := range ranked {
		ranked[i].Rank = 1 + slices.IndexFunc(ranked, func(t Team) bool { return t.Score == ranked[i].Score })
	}
	return ranked
}

func teamName(w *world.World, team uint8, seats []world.SeatID) string {
	switch teams := w.Mode().Teams; {
	case teams == 1:
		return "Party"
	case teams == 2:
		return [...]string{"Red", "Blue"}[team]
	case len(seats) == 1:
		return w.Seats[seats[0]].Name.String()
	}
	return "Team " + strconv.Itoa(int(team)+1)
}

// Color is the side's colour.
func (t *Team) Color(c *canvas.Canvas, w *world.World) color.RGBA {
	switch w.Mode().Teams {
	case 1:
		return canvas.Amber
	case 2:
		return c.Palette.TeamColor(int(t.ID))
	}
	return widget.HeroColor(c, w, slices.Min(t.Seats))
}

// Ordinal is a place in words, such as "2nd".
func Ordinal(rank int) string {
	return strconv.Itoa(rank) + cmp.Or(map[int]string{1: "st", 2: "nd", 3: "rd"}[rank], "th")
}
