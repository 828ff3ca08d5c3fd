package history

import (
	"cmp"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
)

const (
	// maxRuns is the most that a night holds. The next run starts a new night.
	maxRuns = 200
	// maxPlayerResults leaves room for players whose seats were taken after they left.
	maxPlayerResults = 2 * data.MaxSeats
	// maxBreakSeconds is the longest gap between runs of one night: enough for a meal, but not for sleep.
	maxBreakSeconds = 3 * 60 * 60
	// maxRecentNights is more groups than anyone plays with in one evening.
	maxRecentNights = 8
)

// Night is an evening's runs with one group, oldest first.
type Night struct {
	Runs []Run `toml:"runs"`
}

// StartTime is when the first run began. The night must have one.
func (n *Night) StartTime() int64 { return n.Runs[0].StartTime }

// HasLocalPlayer reports whether the local player was in any of the runs.
func (n *Night) HasLocalPlayer() bool {
	return slices.ContainsFunc(n.Runs, func(r Run) bool { return r.LocalPlayer() != nil })
}

// LocalName is the name that the local player last used, or empty if they were in none of the runs.
func (n *Night) LocalName() string {
	for i := range slices.Backward(n.Runs) {
		if local := n.Runs[i].LocalPlayer(); local != nil {
			return local.Name
		}
	}
	return ""
}

// IsLongEnoughForRecap reports whether the local player played enough for a recap. One short solo run is not enough.
func (n *Night) IsLongEnoughForRecap() bool {
	const shortRun = 10 * 60 // seconds
	var seconds int32
	var finished int
	var withFriends bool
	for i := range n.Runs {
		if run := &n.Runs[i]; run.LocalPlayer() != nil {
			seconds += run.PlayedSeconds()
			if run.isOver() {
				finished, withFriends = finished+1, withFriends || len(run.otherHumans()) > 0
			}
		}
	}
	return withFriends || finished > 1 || seconds >= shortRun
}

// BestRun is the longest Survival run, preferring those that paid coins. It is nil if there was none.
func (n *Night) BestRun() (best *Run) {
	for i := range n.Runs {
		run := &n.Runs[i]
		if run.Kind == Survival && (best == nil || run.Paid && !best.Paid || run.Paid == best.Paid && run.Seconds > best.Seconds) {
			best = run
		}
	}
	return best
}

// FindRun is nil if the night lacks the run.
func (n *Night) FindRun(id profile.RunID) *Run {
	if i := slices.IndexFunc(n.Runs, func(r Run) bool { return r.ID == id }); i >= 0 {
		return &n.Runs[i]
	}
	return nil
}

// PutRun adds a run, or replaces an earlier version of it, and reports whether that changed anything.
func (n *Night) PutRun(run Run) bool {
	known := n.FindRun(run.ID)
	replaces := known != nil && run.supersedes(known)
	run.inProgress, run.mayBeContinued = false, false
	switch {
	case known == nil && len(n.Runs) < maxRuns:
		n.Runs = append(n.Runs, run)
		slices.SortStableFunc(n.Runs, func(a, b Run) int { return cmp.Compare(a.StartTime, b.StartTime) })
	case replaces:
		run.StartTime, run.Players = known.StartTime, withDepartedPlayers(run.Players, known.Players)
		*known = run
	default:
		return false
	}
	return true
}

// withDepartedPlayers keeps the results of players whose seats have since been taken by others.
func withDepartedPlayers(players, earlier []PlayerResult) []PlayerResult {
	for _, player := range earlier {
		stayed := slices.ContainsFunc(players, func(p PlayerResult) bool { return p.Player == player.Player })
		if !stayed && !player.Bot && len(players) < maxPlayerResults {
			players = append(slices.Clip(players), player)
		}
	}
	return players
}

// Check validates a night that was read from a file.
func (n *Night) Check() error {
	if len(n.Runs) == 0 || len(n.Runs) > maxRuns {
		return msg.New("history.invalid_run_count", maxRuns, len(n.Runs))
	}
	for i := range n.Runs {
		if err := n.Runs[i].check(); err != nil {
			return msg.New("history.invalid_run", i+1, err)
		}
	}
	return nil
}

func (r *Run) check() error {
	if r.ID == "" {
		return msg.ID("history.invalid_id")
	}
	if len(r.Players) > maxPlayerResults || len(r.Records) > len(BestCategories) || len(r.Scores) > data.MaxSeats {
		return msg.ID("history.invalid_size")
	}
	if _, err := world.ParseStoredName(r.Title); r.Title != "" && err != nil {
		return err
	}
	for _, player := range r.Players {
		if _, err := world.ParseStoredName(player.Name); err != nil {
			return err
		}
		if player.Seat >= data.MaxSeats || player.Team >= data.MaxSeats || len(player.KillsBySeat) > data.MaxSeats {
			return msg.New("history.invalid_seat", player.Name)
		}
	}
	return nil
}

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
// already has the run, or else the latest one that the session continues, or else a new one. A saved run that
// is continued after a long break belongs to the new night.
func (r *RecentNights) AssignRun(run *Run, sessionRuns *Night, newName string) string {
	at := r.indexOfRun(run.ID)
	if at >= 0 && run.mayBeContinued && run.StartTime-(*r)[at].EndTime > maxBreakSeconds {
		(*r)[at].Runs, at = slices.DeleteFunc((*r)[at].Runs, func(id profile.RunID) bool { return id == run.ID }), -1
	}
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
	for i := range slices.Backward(*r) {
		if slices.Contains((*r)[i].Runs, run) {
			return i
		}
	}
	return -1
}

// isSameGroup reports whether a session shares a run or a friend with the night, or both are solo.
func (s *NightSummary) isSameGroup(sessionRuns *Night) bool {
	alone := len(s.Friends) == 0
	for i := range sessionRuns.Runs {
		if slices.Contains(s.Runs, sessionRuns.Runs[i].ID) {
			return true
		}
		for _, friend := range sessionRuns.Runs[i].otherHumans() {
			alone = false
			if slices.Contains(s.Friends, friend.Player) {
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
	for _, friend := range run.otherHumans() {
		if !slices.Contains(s.Friends, friend.Player) {
			s.Friends = append(s.Friends, friend.Player)
		}
	}
}
