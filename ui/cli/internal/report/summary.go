package report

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

// Summary is a series of at least one run, as tables for people. Scripts have the runs themselves.
type Summary []Run

func (s Summary) Text() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	switch {
	case s[0].Match == nil:
		s.writeSurvival(table)
	case s[0].Wave != nil:
		s.writeDuration(table, "Median length")
		s.writeWaves(table)
	default:
		s.writeDuration(table, "Median length")
		s.writeVersus(table)
	}
	s.writeBosses(table)
	s.writeDamage(table)
	table.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}

func (s Summary) writeDuration(table io.Writer, label string) {
	var clocks []seconds
	for _, run := range s {
		clocks = append(clocks, run.Clock)
	}
	fmt.Fprintf(table, "\n%s\t%s\n", label, formatMedianAndRange(clocks))
}

func (s Summary) formatShare(runs int) string {
	return fmt.Sprintf("%d of %d (%d%%)", runs, len(s), 100*runs/len(s))
}

func (s Summary) writeSurvival(table io.Writer) {
	var levels []int32
	outcomes := map[string]int{}
	for _, run := range s {
		for _, p := range run.Players {
			levels = append(levels, p.Level)
		}
		outcomes[run.Outcome]++
	}
	victories := outcomes[outcomeNames[world.Victory]]
	cleared := victories + outcomes[outcomeNames[world.Cleared]]
	s.writeDuration(table, "Median survival")
	fmt.Fprintf(table, "Cleared\t%s\nVictories\t%s\nMedian level\t%s\n", s.formatShare(cleared), s.formatShare(victories), formatMedianAndRange(levels))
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
		fmt.Fprint(table, "\nWeapon or ability\tDamage a run\tShare\tEvolved\n")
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

func formatMedianAndRange[T ~int32](values []T) string {
	return fmt.Sprintf("%v (%v to %v)", median(values), slices.Min(values), slices.Max(values))
}

func median[T ~int32](values []T) T {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
