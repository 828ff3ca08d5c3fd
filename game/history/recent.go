package history

import (
	"slices"

	"altair/game/profile"
)

const (
	// maxBreakSeconds is the longest gap between runs of one night: enough for a meal, but not for sleep.
	maxBreakSeconds = 3 * 60 * 60
	// maxRecentNights is more groups than anyone plays with in one evening.
	maxRecentNights = 8
)

// RecentNights indexes the latest nights, oldest first, to tell which one a run belongs to.
type RecentNights []NightSummary

// NightSummary is who played a night, and when.
type NightSummary struct {
	Name    string          `toml:"name"`
	EndTime int64           `toml:"ended"`
	Runs    []profile.RunID `toml:"runs"`
	Friends []PlayerID      `toml:"friends,omitempty"`
}

// AssignRun adds one of a session's runs to a night, and returns the night's name. It picks the night that
// already has the run, or else the latest one that the session continues, or else a new one.
func (r *RecentNights) AssignRun(run *Run, sessionRuns *Night, newName string) string {
	at := r.indexOfRun(run.ID)
	for i := len(*r) - 1; i >= 0 && at < 0; i-- {
		if s := &(*r)[i]; len(s.Runs) < maxRuns && run.StartTime-s.EndTime <= maxBreakSeconds && s.isSameGroup(sessionRuns) {
			at = i
		}
	}
	if at < 0 {
		r.Add(newName, &Night{})
		at = len(*r) - 1
	}
	(*r)[at].addRun(run)
	return (*r)[at].Name
}

// Add indexes a whole night as the latest.
func (r *RecentNights) Add(name string, n *Night) {
	summary := NightSummary{Name: name}
	for i := range n.Runs {
		summary.addRun(&n.Runs[i])
	}
	*r = append((*r)[max(len(*r)+1-maxRecentNights, 0):], summary)
}

// NightOf names the night that has a run, if it is a recent one.
func (r *RecentNights) NightOf(run profile.RunID) (string, bool) {
	if at := r.indexOfRun(run); at >= 0 {
		return (*r)[at].Name, true
	}
	return "", false
}

func (r *RecentNights) indexOfRun(run profile.RunID) int {
	return slices.IndexFunc(*r, func(s NightSummary) bool { return slices.Contains(s.Runs, run) })
}

// isSameGroup reports whether a session shares a run or a friend with the night, or both are solo.
func (s *NightSummary) isSameGroup(sessionRuns *Night) bool {
	alone := len(s.Friends) == 0
	for i := range sessionRuns.Runs {
		if slices.Contains(s.Runs, sessionRuns.Runs[i].ID) {
			return true
		}
		for _, friend := range sessionRuns.Runs[i].friends() {
			if alone = false; slices.Contains(s.Friends, friend.Player) {
				return true
			}
		}
	}
	return alone
}

func (s *NightSummary) addRun(run *Run) {
	s.EndTime = max(s.EndTime, run.endTime())
	if !slices.Contains(s.Runs, run.ID) {
		s.Runs = append(s.Runs, run.ID)
	}
	for _, friend := range run.friends() {
		if !slices.Contains(s.Friends, friend.Player) {
			s.Friends = append(s.Friends, friend.Player)
		}
	}
}
