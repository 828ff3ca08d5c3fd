package history

import (
	"cmp"
	"slices"
)

// Total is one player's sum over some runs. But for Runs and Coins, Survival is counted apart from the Contests.
type Total struct {
	Latest                  Line // for their name, seat and class
	Runs                    int32
	Kills, Damage, Coins    int64
	Rescues, Healing, Downs int64
	Alive                   int64 // seconds
	Escape                  int32 // the narrowest
	EscapeIn                int   // the number of its run, from 1
	Contests                Contests
}

func (t *Total) add(run *Run, l *Line, number int) {
	t.Latest = *l
	t.Runs++
	t.Coins += int64(l.Coins)
	if run.Kind != Survival {
		t.Contests.add(run, l)
		return
	}
	t.Kills += int64(l.Kills)
	t.Damage += l.Damage
	t.Rescues += int64(l.Rescues)
	t.Healing += int64(l.Healing)
	t.Downs += int64(l.Downs)
	t.Alive += int64(l.Alive)
	if l.Escape > t.Escape {
		t.Escape, t.EscapeIn = l.Escape, number
	}
}

// Totals has each player but the bots, with the most kills in Survival first, and then the most wins and points.
func (n *Night) Totals() (totals []Total) {
	for i := range n.Runs {
		for _, line := range n.Runs[i].Lines {
			if line.Bot && !line.Own {
				continue
			}
			at := slices.IndexFunc(totals, func(t Total) bool { return t.Latest.Player == line.Player || t.Latest.Own && line.Own })
			if at < 0 {
				at, totals = len(totals), append(totals, Total{})
			}
			totals[at].add(&n.Runs[i], &line, i+1)
		}
	}
	slices.SortStableFunc(totals, func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Kills, a.Kills), cmp.Compare(b.Contests.Wins, a.Contests.Wins), cmp.Compare(b.Contests.Score, a.Contests.Score))
	})
	return totals
}

// Friend is what the player and another have done in the runs that they shared.
type Friend struct {
	Total        // the friend's own
	Nights, Wins int32
	Seconds      int64
	Longest      int32 // of the Survival runs that pay, as Wins is
	Rivalry      Rivalry
	LastSeen     int64
}

// Friends takes nights from the oldest on, and gives whoever shared the most runs first.
func Friends(nights []Night) (friends []Friend) {
	places := map[PlayerID]int{}
	for _, n := range nights {
		met := map[PlayerID]bool{}
		for i := range n.Runs {
			run := &n.Runs[i]
			if run.Own() == nil {
				continue
			}
			for _, line := range run.friends() {
				if _, known := places[line.Player]; !known {
					places[line.Player], friends = len(friends), append(friends, Friend{})
				}
				friend := &friends[places[line.Player]]
				if !met[line.Player] {
					met[line.Player] = true
					friend.Nights++
				}
				friend.add(run, &line, i+1)
				friend.Rivalry.add(run, &line)
				friend.share(run)
			}
		}
	}
	slices.SortStableFunc(friends, func(a, b Friend) int { return cmp.Compare(b.Runs, a.Runs) })
	return friends
}

func (f *Friend) share(run *Run) {
	f.Seconds += int64(run.Seconds)
	f.LastSeen = run.Began
	if run.Paid && run.Kind == Survival {
		f.Longest = max(f.Longest, run.Seconds)
		if run.Outcome.Won() {
			f.Wins++
		}
	}
}
