package history

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
)

// Sitting is a copy of a session's matches at one moment. It shares only the rules with the world.
type Sitting struct {
	Session uint64
	Matches []world.Match // the one in progress last

	rules *data.Rules
	me    world.Key
	tick  fixed.Ticks
	now   int64
}

// Take copies a world's matches over the last copy, and so allocates only when there are more.
func (s *Sitting) Take(session uint64, w *world.World, me world.Key, now int64) {
	*s = Sitting{Session: session, Matches: append(s.Matches[:0], w.Night...), rules: w.Rules, me: me, tick: w.Tick, now: now}
	if w.InRun() {
		s.Matches = append(s.Matches, w.Match())
	}
}

// Night is the matches since the last long break, which a host left running for days will have had.
func (s *Sitting) Night() (n Night) {
	next := s.now
	for i := range slices.Backward(s.Matches) {
		run := s.run(&s.Matches[i])
		if run.Outcome != Unfinished && next-run.ended() > longestBreak {
			break
		}
		run.underway = s.Matches[i].Outcome == world.Underway
		n.Runs, next = append(n.Runs, run), run.Began
	}
	slices.Reverse(n.Runs)
	return n
}

// Present is a world's run as it stands, with no date or ID that is fit to store.
func Present(w *world.World, me world.Key) Run {
	s, match := Sitting{rules: w.Rules, me: me}, w.Match()
	return s.run(&match)
}

var outcomes = [...]Outcome{
	world.NotBegun: Unfinished, world.Underway: Unfinished, world.Wiped: Wiped, world.Cleared: Cleared, world.Victory: Victory,
	world.Finished: Finished,
}

func (s *Sitting) run(m *world.Match) Run {
	// A stamp ends in the tick at which its run began, so even a late joiner can date it.
	age := max(s.tick-fixed.Ticks(uint32(m.Stamp)), 0)
	run := Run{
		ID: profile.IDOf(s.Session, m.Stamp), Began: s.now - int64(seconds(age)),
		Mode: keyOf(&s.rules.Modes[m.Mode].Entry), Map: keyOf(&s.rules.Maps[m.Map].Entry), Tier: keyOf(&s.rules.Tiers[m.Tier].Entry),
		DoubleTime: m.DoubleTime, Paid: m.Paid, Outcome: outcomes[m.Outcome], Seconds: seconds(m.Clock), Kills: m.Kills,
		Kind: kindOf(&s.rules.Modes[m.Mode]), Swarm: s.rules.Modes[m.Mode].Swarms(), Wave: m.Wave, Scores: trimmed(m.Scores),
	}
	for seat := range m.Played.All() {
		l := &m.Lines[seat]
		run.Lines = append(run.Lines, Line{
			Player: idOf(l.Key), Name: l.Name.String(), Own: l.Key == s.me, Bot: l.Bot, Seat: uint8(seat), Team: l.Team,
			Class: keyOf(&s.rules.Classes[l.Class].Entry), Level: l.Level, Alive: seconds(l.AliveFor), Kills: l.Kills, Damage: l.Damage,
			Coins: l.Coins, Rescues: l.Rescues, Healing: l.Healing, Downs: l.Downs, Escape: int32(l.Escape),
			Won: m.Winners.Has(seat), Score: l.Score, Assists: l.Assists, Betrayals: l.Betrayals, Slew: trimmed(l.Slew),
		})
	}
	return run
}

// trimmed drops the zeros at the end, and is nil if that is all of them.
func trimmed(counts [data.MaxSeats]int32) []int32 {
	for i, count := range slices.Backward(counts[:]) {
		if count != 0 {
			return slices.Clone(counts[:i+1])
		}
	}
	return nil
}

func seconds(t fixed.Ticks) int32 { return int32(t / fixed.Second) }

// keyOf is cut short, so that a host's rules cannot swell a guest's files.
func keyOf(row *data.Entry) string { return fmt.Sprintf("%.64s", row.Key) }
