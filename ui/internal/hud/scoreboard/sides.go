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

// Side is a team, which may be one player.
type Side struct {
	Team  uint8
	Name  string
	Score int32
	Place int            // from 1; sides that are level share one
	Seats []world.SeatID // the best first
}

// Sides ranks the teams that have played. Red and Blue are both there, even if one has nobody.
func Sides(w *world.World) []Side {
	var sides []Side
	played := w.Entered()
	for team := range min(w.Mode().Teams, data.MaxSeats) {
		seats := slices.Collect((played & w.SeatsWhere(func(s *world.Seat) bool { return s.Team == team })).All())
		if len(seats) == 0 && w.Mode().Teams != 2 {
			continue
		}
		slices.SortStableFunc(seats, func(a, b world.SeatID) int {
			one, other := &w.Heroes[a].Tally, &w.Heroes[b].Tally
			return cmp.Or(cmp.Compare(other.Score, one.Score), cmp.Compare(other.Kills, one.Kills), cmp.Compare(one.Downs, other.Downs))
		})
		sides = append(sides, Side{Team: team, Name: nameOf(w, team, seats), Score: w.Run.Scores[team], Seats: seats})
	}
	slices.SortStableFunc(sides, func(a, b Side) int { return cmp.Compare(b.Score, a.Score) })
	for i := range sides {
		sides[i].Place = 1 + slices.IndexFunc(sides, func(s Side) bool { return s.Score == sides[i].Score })
	}
	return sides
}

func nameOf(w *world.World, team uint8, seats []world.SeatID) string {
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

// Ink is the side's colour.
func (s *Side) Ink(c *canvas.Canvas, w *world.World) color.RGBA {
	switch w.Mode().Teams {
	case 1:
		return canvas.Amber
	case 2:
		return c.Palette.Team(int(s.Team))
	}
	return widget.HeroInk(c, w, slices.Min(s.Seats))
}

// Ordinal is a place in words, such as "2nd".
func Ordinal(place int) string {
	return strconv.Itoa(place) + cmp.Or(map[int]string{1: "st", 2: "nd", 3: "rd"}[place], "th")
}
