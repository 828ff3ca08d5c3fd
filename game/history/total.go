package history

import (
	"cmp"
	"slices"
)

// Total is one player's sum over some runs. But for Runs and Coins, Survival is counted apart from the Contests.
type Total struct {
	Latest                  PlayerResult // for their name, seat and class
	Runs                    int32
	Kills, Damage, Coins    int64
	Rescues, Healing, Downs int64
	AliveSeconds            int64 // seconds
	ClosestCall             int32 // the narrowest
	ClosestCallRun          int   // the number of its run, from 1
	Matches                 MatchTotals
}

func (t *Total) add(run *Run, p *PlayerResult, number int) {
	t.Latest = *p
	t.Runs++
	t.Coins += int64(p.Coins)
	if run.Kind != Survival {
		t.Matches.add(run, p)
		return
	}
	t.Kills += int64(p.Kills)
	t.Damage += p.Damage
	t.Rescues += int64(p.Rescues)
	t.Healing += int64(p.Healing)
	t.Downs += int64(p.Downs)
	t.AliveSeconds += int64(p.AliveSeconds)
	if p.ClosestCall > t.ClosestCall {
		t.ClosestCall, t.ClosestCallRun = p.ClosestCall, number
	}
}

// Totals has each player but the bots, with the most kills in Survival first, and then the most wins and points.
func (n *Night) Totals() (totals []Total) {
	for i := range n.Runs {
		for _, player := range n.Runs[i].Players {
			if player.Bot && !player.IsLocal {
				continue
			}
			at := slices.IndexFunc(totals, func(t Total) bool { return t.Latest.Player == player.Player || t.Latest.IsLocal && player.IsLocal })
			if at < 0 {
				at, totals = len(totals), append(totals, Total{})
			}
			totals[at].add(&n.Runs[i], &player, i+1)
		}
	}
	slices.SortStableFunc(totals, func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Kills, a.Kills), cmp.Compare(b.Matches.Wins, a.Matches.Wins), cmp.Compare(b.Matches.Score, a.Matches.Score))
	})
	return totals
}

// Friend is what the player and another have done in the runs that they shared.
type Friend struct {
	Total        // the friend's own
	Nights, Wins int32
	Seconds      int64
	LongestRun   int32 // of the Survival runs that pay, as Wins is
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
			if run.LocalPlayer() == nil {
				continue
			}
			for _, player := range run.friends() {
				if _, known := places[player.Player]; !known {
					places[player.Player], friends = len(friends), append(friends, Friend{})
				}
				friend := &friends[places[player.Player]]
				if !met[player.Player] {
					met[player.Player] = true
					friend.Nights++
				}
				friend.add(run, &player, i+1)
				friend.Rivalry.add(run, &player)
				friend.addSharedRun(run)
			}
		}
	}
	slices.SortStableFunc(friends, func(a, b Friend) int { return cmp.Compare(b.Runs, a.Runs) })
	return friends
}

func (f *Friend) addSharedRun(run *Run) {
	f.Seconds += int64(run.Seconds)
	f.LastSeen = run.StartTime
	if run.Paid && run.Kind == Survival {
		f.LongestRun = max(f.LongestRun, run.Seconds)
		if run.Outcome.IsWin() {
			f.Wins++
		}
	}
}
