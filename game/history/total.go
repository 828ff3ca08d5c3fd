package history

import (
	"cmp"
	"slices"
)

// Total is one player's sum over some runs. Runs, Coins and All count every run, Matches counts matches, and the
// other fields count only Survival.
type Total struct {
	Latest                  PlayerResult // for their name, seat and class
	Runs                    int32
	Kills, Damage, Coins    int64
	Rescues, Healing, Downs int64
	AliveSeconds            int64
	ClosestCall             int32 // the highest of any run
	ClosestCallRun          int   // the number of its run, from 1
	Matches                 MatchTotals
	All                     SharedTotals
}

// SharedTotals is the stats that Survival and matches have in common. A table that mixes the two must show these.
type SharedTotals struct {
	Wins             int64 // matches won, and Survival runs cleared
	EnemyKills       int64 // of the horde
	Deaths           int64 // every fall, even if a friend then came to the rescue
	Rescues, Healing int64
	AliveSeconds     int64
}

func (s *SharedTotals) add(run *Run, p *PlayerResult) {
	if p.Won || run.Kind == Survival && run.Outcome.IsWin() {
		s.Wins++
	}
	if !run.Kind.IsVersus() {
		s.EnemyKills += int64(p.Kills)
	}
	s.Deaths += int64(p.Downs)
	s.Rescues += int64(p.Rescues)
	s.Healing += int64(p.Healing)
	s.AliveSeconds += int64(p.AliveSeconds)
}

func (t *Total) add(run *Run, p *PlayerResult, number int) {
	t.Latest = *p
	t.Runs++
	t.Coins += int64(p.Coins)
	t.All.add(run, p)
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

// MatchTotals is a player's sum over the runs that were not Survival.
type MatchTotals struct {
	Wins, Score          int64
	PlayerKills, Assists int64
	Betrayals, Healing   int64
	// The kills between this player and the local player.
	KillsOfLocal, DeathsByLocal int64
}

func (m *MatchTotals) add(run *Run, p *PlayerResult) {
	if p.Won {
		m.Wins++
	}
	if run.Kind.IsVersus() {
		m.PlayerKills += int64(p.Kills)
	}
	m.Score += int64(p.Score)
	m.Assists += int64(p.Assists)
	m.Betrayals += int64(p.Betrayals)
	m.Healing += int64(p.Healing)
	if local := run.LocalPlayer(); local != nil {
		m.KillsOfLocal += p.killsOf(local)
		m.DeathsByLocal += local.killsOf(p)
	}
}

func (p *PlayerResult) killsOf(victim *PlayerResult) int64 {
	if int(victim.Seat) >= len(p.KillsBySeat) {
		return 0
	}
	return int64(p.KillsBySeat[victim.Seat])
}

// Totals has an entry for each player except the bots, sorted by Survival kills, then wins, then score.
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

// Friend is the totals of the runs that the local player shared with another player.
type Friend struct {
	Total          // the friend's own
	Nights, Clears int32
	Seconds        int64
	LongestRun     int32 // like Clears, it counts only Survival runs that paid coins
	Rivalry        Rivalry
	LastSeen       int64
}

// FormatLongestRun is a dash if no run has counted.
func (f *Friend) FormatLongestRun() string {
	if f.LongestRun == 0 {
		return "-"
	}
	return FormatClock(f.LongestRun)
}

// Friends sums up nights, given oldest first. The friend with the most shared runs comes first.
func Friends(nights []Night) (friends []Friend) {
	indexOf := map[PlayerID]int{}
	for _, n := range nights {
		met := map[PlayerID]bool{}
		for i := range n.Runs {
			run := &n.Runs[i]
			if run.LocalPlayer() == nil {
				continue
			}
			for _, player := range run.otherHumans() {
				if _, known := indexOf[player.Player]; !known {
					indexOf[player.Player], friends = len(friends), append(friends, Friend{})
				}
				friend := &friends[indexOf[player.Player]]
				if !met[player.Player] {
					met[player.Player] = true
					friend.Nights++
				}
				friend.addSharedRun(run, &player, i+1)
			}
		}
	}
	slices.SortStableFunc(friends, func(a, b Friend) int { return cmp.Compare(b.Runs, a.Runs) })
	return friends
}

func (f *Friend) addSharedRun(run *Run, player *PlayerResult, number int) {
	f.add(run, player, number)
	f.Rivalry.add(run, player)
	f.Seconds += int64(run.PlayedSeconds())
	f.LastSeen = run.StartTime
	if run.Paid && run.Kind == Survival {
		f.LongestRun = max(f.LongestRun, run.Seconds)
		if run.Outcome.IsWin() {
			f.Clears++
		}
	}
}

// Rivalry is the matches that the local player and a friend played on different sides.
type Rivalry struct{ Matches, OwnWins, TheirWins int32 }

func (r *Rivalry) add(run *Run, friend *PlayerResult) {
	local := run.LocalPlayer()
	if !run.Kind.IsVersus() || local.Team == friend.Team {
		return
	}
	r.Matches++
	if local.Won {
		r.OwnWins++
	} else if friend.Won {
		r.TheirWins++
	}
}
