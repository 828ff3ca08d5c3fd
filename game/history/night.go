package history

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

const (
	// maxRuns is as many as a night holds. The next begins another.
	maxRuns = 200
	// maxLines leaves room for those whose seats were taken after they left.
	maxLines = 2 * data.MaxSeats
)

// Night is an evening's runs with one group, oldest first.
type Night struct {
	Runs []Run `toml:"runs"`
}

// Began is the moment of the first run. The night must have one.
func (n *Night) Began() int64 { return n.Runs[0].Began }

// Attended reports whether the player was in any of the runs.
func (n *Night) Attended() bool {
	return slices.ContainsFunc(n.Runs, func(r Run) bool { return r.Own() != nil })
}

// WorthTelling reports whether the player's part deserves a recap. One short run alone does not.
func (n *Night) WorthTelling() bool {
	const shortRun = 10 * 60 // seconds
	var seconds int32
	var finished int
	var company bool
	for i := range n.Runs {
		if run := &n.Runs[i]; run.Own() != nil {
			if seconds += run.Seconds; run.Outcome != Unfinished {
				finished, company = finished+1, company || len(run.friends()) > 0
			}
		}
	}
	return company || finished > 1 || seconds >= shortRun
}

// Best is the longest run of Survival, and one that pays if there is any. It is nil if there was none.
func (n *Night) Best() (best *Run) {
	for i := range n.Runs {
		run := &n.Runs[i]
		if run.Kind == Survival && (best == nil || run.Paid && !best.Paid || run.Paid == best.Paid && run.Seconds > best.Seconds) {
			best = run
		}
	}
	return best
}

// Find is nil if the night lacks the run.
func (n *Night) Find(id profile.RunID) *Run {
	if i := slices.IndexFunc(n.Runs, func(r Run) bool { return r.ID == id }); i >= 0 {
		return &n.Runs[i]
	}
	return nil
}

// Put adds a run, or replaces an earlier account of it, and reports whether that changed anything.
func (n *Night) Put(run Run) bool {
	known := n.Find(run.ID)
	replaces := known != nil && run.outruns(known)
	run.underway = false
	switch {
	case known == nil && len(n.Runs) < maxRuns:
		n.Runs = append(n.Runs, run)
		slices.SortStableFunc(n.Runs, func(a, b Run) int { return cmp.Compare(a.Began, b.Began) })
	case replaces:
		run.Began, run.Lines = known.Began, withLeavers(run.Lines, known.Lines)
		*known = run
	default:
		return false
	}
	return true
}

// withLeavers keeps the part of a player whose seat has since gone to another.
func withLeavers(lines, earlier []Line) []Line {
	for _, line := range earlier {
		stayed := slices.ContainsFunc(lines, func(l Line) bool { return l.Player == line.Player })
		if !stayed && !line.Bot && len(lines) < maxLines {
			lines = append(slices.Clip(lines), line)
		}
	}
	return lines
}

// Check refuses a night from a file that could not have been played, or could not be shown.
func (n *Night) Check() error {
	if len(n.Runs) == 0 || len(n.Runs) > maxRuns {
		return fmt.Errorf("a night has 1 to %d runs, not %d", maxRuns, len(n.Runs))
	}
	for i := range n.Runs {
		if err := n.Runs[i].check(); err != nil {
			return fmt.Errorf("run %d: %w", i+1, err)
		}
	}
	return nil
}

func (r *Run) check() error {
	if r.ID == "" {
		return errors.New("it has no id")
	}
	if len(r.Lines) > maxLines || len(r.Records) > len(Feats) || len(r.Scores) > data.MaxSeats {
		return errors.New("it has too many players, records or scores")
	}
	for _, line := range r.Lines {
		if _, err := world.StoredName(line.Name); err != nil {
			return err
		}
		if line.Seat >= data.MaxSeats || line.Team >= data.MaxSeats || len(line.Slew) > data.MaxSeats {
			return fmt.Errorf("%s has a seat or a team out of range", line.Name)
		}
	}
	return nil
}
