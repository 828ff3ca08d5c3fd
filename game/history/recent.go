package history

import (
	"slices"

	"altair/game/profile"
)

const (
	// longestBreak is in seconds. It outlasts a meal, and not a night's sleep.
	longestBreak = 3 * 60 * 60
	// recentNights is more groups than one evening has.
	recentNights = 8
)

// Recent is enough of the latest nights to tell which one a run belongs to. The last is the latest.
type Recent []Outline

// Outline is who played a night, and when.
type Outline struct {
	Name    string          `toml:"name"`
	Ended   int64           `toml:"ended"`
	Runs    []profile.RunID `toml:"runs"`
	Friends []PlayerID      `toml:"friends,omitempty"`
}

// Place names the night of one of a sitting's runs, and notes the run there. It is the night that
// has the run already, or else the latest that the sitting carries on, or else a new one.
func (r *Recent) Place(run *Run, sitting *Night, newName string) string {
	at := r.holder(run.ID)
	for i := len(*r) - 1; i >= 0 && at < 0; i-- {
		if o := &(*r)[i]; len(o.Runs) < maxRuns && run.Began-o.Ended <= longestBreak && o.sameGroup(sitting) {
			at = i
		}
	}
	if at < 0 {
		r.Add(newName, &Night{})
		at = len(*r) - 1
	}
	(*r)[at].note(run)
	return (*r)[at].Name
}

// Add notes a whole night as the latest.
func (r *Recent) Add(name string, n *Night) {
	outline := Outline{Name: name}
	for i := range n.Runs {
		outline.note(&n.Runs[i])
	}
	*r = append((*r)[max(len(*r)+1-recentNights, 0):], outline)
}

// NightOf names the night that has a run, if it is a recent one.
func (r *Recent) NightOf(run profile.RunID) (string, bool) {
	if at := r.holder(run); at >= 0 {
		return (*r)[at].Name, true
	}
	return "", false
}

func (r *Recent) holder(run profile.RunID) int {
	return slices.IndexFunc(*r, func(o Outline) bool { return slices.Contains(o.Runs, run) })
}

// sameGroup reports whether a sitting shares a run or a friend with the night, or both are solo.
func (o *Outline) sameGroup(sitting *Night) bool {
	alone := len(o.Friends) == 0
	for i := range sitting.Runs {
		if slices.Contains(o.Runs, sitting.Runs[i].ID) {
			return true
		}
		for _, friend := range sitting.Runs[i].friends() {
			if alone = false; slices.Contains(o.Friends, friend.Player) {
				return true
			}
		}
	}
	return alone
}

func (o *Outline) note(run *Run) {
	o.Ended = max(o.Ended, run.ended())
	if !slices.Contains(o.Runs, run.ID) {
		o.Runs = append(o.Runs, run.ID)
	}
	for _, friend := range run.friends() {
		if !slices.Contains(o.Friends, friend.Player) {
			o.Friends = append(o.Friends, friend.Player)
		}
	}
}
