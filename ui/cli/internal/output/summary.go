package output

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"altair/game/world"
)

// Summary is a series of at least one run, as tables for people. Scripts read the runs themselves.
type Summary []Run

func (s Summary) Text() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	row := func(label, value string) { fmt.Fprintf(table, "%s\t%s\n", label, value) }
	switch {
	case s[0].Match == nil:
		var levels []int32
		for _, run := range s {
			levels = append(levels, run.levels()...)
		}
		victory, cleared := outcomeNames[world.Victory], outcomeNames[world.Cleared]
		row("Median survival", formatMedianOf(s, func(r Run) seconds { return r.Clock }))
		row("Cleared", s.formatShare(func(r Run) bool { return r.Outcome == victory || r.Outcome == cleared }))
		row("Victories", s.formatShare(func(r Run) bool { return r.Outcome == victory }))
		row("Median level", formatMedian(levels))
	case s[0].Wave != nil:
		row("Median length", formatMedianOf(s, func(r Run) seconds { return r.Clock }))
		row("Median wave", formatMedianOf(s, func(r Run) int32 { return *r.Wave }))
		row("Median score", formatMedianOf(s, func(r Run) int32 { return r.Scores[0] }))
		row("Victories", s.formatShare(func(r Run) bool { return r.Winner == 1 }))
	default:
		row("Median length", formatMedianOf(s, func(r Run) seconds { return r.Clock }))
		row("Median kills", formatMedianOf(s, func(r Run) int32 { return r.Kills }))
		row("Median best score", formatMedianOf(s, func(r Run) int32 { return slices.Max(r.Scores) }))
		for team := 1; team <= len(s[0].Scores); team++ {
			row(fmt.Sprintf("Team %d wins", team), s.formatShare(func(r Run) bool { return r.Winner == team }))
		}
		row("Undecided", s.formatShare(func(r Run) bool { return r.Winner == 0 }))
	}
	s.writeBosses(table)
	s.writeDamage(table)
	table.Flush()
	return "\n" + strings.TrimSuffix(text.String(), "\n")
}

// formatShare says how many of the runs pass a test.
func (s Summary) formatShare(passes func(Run) bool) string {
	count := len(s) - len(slices.DeleteFunc(slices.Clone(s), passes))
	return fmt.Sprintf("%d of %d (%d%%)", count, len(s), 100*count/len(s))
}

func (s Summary) writeBosses(table io.Writer) {
	met, wins := map[string]int{}, map[string][]seconds{}
	for _, run := range s {
		for _, boss := range run.Bosses {
			met[boss.ID]++
			if boss.Killed {
				wins[boss.ID] = append(wins[boss.ID], boss.Fight)
			}
		}
	}
	if len(met) > 0 {
		fmt.Fprint(table, "\nBoss\tKilled\tMedian time to kill\n")
	}
	for _, id := range slices.Sorted(maps.Keys(met)) {
		took := "-"
		if len(wins[id]) > 0 {
			took = median(wins[id]).String()
		}
		fmt.Fprintf(table, "%s\t%d of %d\t%s\n", id, len(wins[id]), met[id], took)
	}
}

func (s Summary) writeDamage(table io.Writer) {
	dealt := map[string]int64{}
	var total int64
	for _, run := range s {
		for id, hp := range run.Damage {
			dealt[id] += hp
			total += hp
		}
	}
	if total > 0 {
		fmt.Fprint(table, "\nSource\tDamage a run\tShare\tEvolved\n")
	}
	mostFirst := func(a, b string) int { return cmp.Or(cmp.Compare(dealt[b], dealt[a]), cmp.Compare(a, b)) }
	for _, id := range slices.SortedFunc(maps.Keys(dealt), mostFirst) {
		fmt.Fprintf(table, "%s\t%d\t%.1f%%\t%s\n", id, dealt[id]/int64(len(s)), 100*float64(dealt[id])/float64(total), s.formatEvolution(id))
	}
}

// formatEvolution says what a weapon became, and in how many of the runs in which it dealt damage.
func (s Summary) formatEvolution(weapon string) string {
	var into string
	var used, evolved int
	for _, run := range s {
		if run.Damage[weapon] > 0 {
			used++
		}
		if name, did := run.Evolved[weapon]; did {
			into, evolved = name, evolved+1
		}
	}
	if evolved == 0 {
		return "-"
	}
	return fmt.Sprintf("%s in %d of %d runs", into, evolved, max(used, evolved))
}

func formatMedianOf[T ~int32](s Summary, value func(Run) T) string {
	var values []T
	for _, run := range s {
		values = append(values, value(run))
	}
	return formatMedian(values)
}

// formatMedian also gives the range.
func formatMedian[T ~int32](values []T) string {
	return fmt.Sprintf("%v (%v to %v)", median(values), slices.Min(values), slices.Max(values))
}

func median[T ~int32](values []T) T {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
