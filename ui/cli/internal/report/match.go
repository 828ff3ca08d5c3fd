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

// Match is how a match that goes by scores or waves stands.
type Match struct {
	Scores  []int32 `json:"scores"`           // by team
	Winner  int     `json:"winner,omitempty"` // a team, from 1
	Wave    *int32  `json:"wave,omitempty"`
	Crystal *int32  `json:"crystal_hp,omitempty"`
}

// newMatch is nil for a run that only has to be survived.
func newMatch(w *world.World) *Match {
	mode := w.Mode()
	if !mode.KeepsScore() {
		return nil
	}
	teams := mode.Teams
	if entered := w.SeatsWithHero(); teams == data.MaxSeats && entered != 0 {
		teams = uint8(entered.Nth(entered.Count()-1)) + 1
	}
	m := &Match{Scores: slices.Clone(w.Run.Scores[:teams])}
	if team, won := w.WinningTeam(); won {
		m.Winner = int(team) + 1
	}
	if mode.HasWaves() {
		m.Wave = new(w.Run.Wave.Number)
	}
	if mode.HasCrystal() {
		m.Crystal = new(w.Run.CrystalHP.Ceil())
	}
	return m
}

func (m *Match) scoreText() string {
	var scores []string
	for _, score := range m.Scores {
		scores = append(scores, strconv.Itoa(int(score)))
	}
	text := "score " + strings.Join(scores, ", ")
	if m.Crystal != nil {
		text = fmt.Sprintf("crystal %d HP, %s", *m.Crystal, text)
	}
	if m.Wave != nil {
		text = fmt.Sprintf("wave %d, %s", *m.Wave, text)
	}
	return text
}

func (s Summary) writeWaves(table io.Writer) {
	s.writeMedian(table, "Median wave", func(run *Run) int32 { return *run.Wave })
	s.writeMedian(table, "Median score", func(run *Run) int32 { return run.Scores[0] })
	fmt.Fprintf(table, "Victories\t%s\n", s.formatShare(s.winsByTeam()[1]))
}

func (s Summary) writeVersus(table io.Writer) {
	s.writeMedian(table, "Median kills", func(run *Run) int32 { return run.Kills })
	s.writeMedian(table, "Median best score", func(run *Run) int32 { return slices.Max(run.Scores) })
	wins := s.winsByTeam()
	for team := range s[0].Scores {
		fmt.Fprintf(table, "Team %d wins\t%s\n", team+1, s.formatShare(wins[team+1]))
	}
	fmt.Fprintf(table, "Undecided\t%s\n", s.formatShare(wins[0]))
}

// winsByTeam counts the runs by their winner, of which 0 is none.
func (s Summary) winsByTeam() map[int]int {
	wins := map[int]int{}
	for _, run := range s {
		wins[run.Winner]++
	}
	return wins
}

func (s Summary) writeMedian(table io.Writer, label string, of func(*Run) int32) {
	var values []int32
	for i := range s {
		values = append(values, of(&s[i]))
	}
	fmt.Fprintf(table, "%s\t%s\n", label, formatMedianAndRange(values))
}
