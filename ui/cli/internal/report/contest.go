package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"altair/data"
	"altair/game/world"
)

// Contest is how a match that goes by scores or waves stands.
type Contest struct {
	Scores  []int32 `json:"scores"`           // by team
	Winner  int     `json:"winner,omitempty"` // a team, from 1
	Wave    *int32  `json:"wave,omitempty"`
	Crystal *int32  `json:"crystal_hp,omitempty"`
}

// newContest is nil for a run that only has to be survived.
func newContest(w *world.World) *Contest {
	mode := w.Mode()
	if !mode.IsContest() {
		return nil
	}
	teams := mode.Teams
	if entered := w.Entered(); teams == data.MaxSeats && entered != 0 {
		teams = uint8(entered.Nth(entered.Count()-1)) + 1
	}
	c := &Contest{Scores: slices.Clone(w.Run.Scores[:teams])}
	if team, won := w.Winner(); won {
		c.Winner = int(team) + 1
	}
	if mode.HasWaves() {
		c.Wave = new(w.Run.Wave.Number)
	}
	if mode.Spawning == data.Siege {
		c.Crystal = new(w.Run.Crystal.Ceil())
	}
	return c
}

func (c *Contest) standing() string {
	var scores []string
	for _, score := range c.Scores {
		scores = append(scores, strconv.Itoa(int(score)))
	}
	text := "score " + strings.Join(scores, ", ")
	if c.Crystal != nil {
		text = fmt.Sprintf("crystal %d HP, %s", *c.Crystal, text)
	}
	if c.Wave != nil {
		text = fmt.Sprintf("wave %d, %s", *c.Wave, text)
	}
	return text
}

func (s Summary) writeWaves(table io.Writer) {
	s.writeMedian(table, "Median wave", func(run *Run) int32 { return *run.Wave })
	s.writeMedian(table, "Median score", func(run *Run) int32 { return run.Scores[0] })
	fmt.Fprintf(table, "Victories\t%s\n", s.share(s.wins()[1]))
}

func (s Summary) writeVersus(table io.Writer) {
	s.writeMedian(table, "Median kills", func(run *Run) int32 { return run.Kills })
	s.writeMedian(table, "Median best score", func(run *Run) int32 { return slices.Max(run.Scores) })
	wins := s.wins()
	for team := range s[0].Scores {
		fmt.Fprintf(table, "Team %d wins\t%s\n", team+1, s.share(wins[team+1]))
	}
	fmt.Fprintf(table, "Undecided\t%s\n", s.share(wins[0]))
}

// wins counts the runs by their winner, of which 0 is none.
func (s Summary) wins() map[int]int {
	wins := map[int]int{}
	for _, run := range s {
		wins[run.Winner]++
	}
	return wins
}

func (s Summary) writeMedian(table io.Writer, label string, of func(*Run) int32) {
	var figures []int32
	for i := range s {
		figures = append(figures, of(&s[i]))
	}
	fmt.Fprintf(table, "%s\t%s\n", label, spread(figures))
}
