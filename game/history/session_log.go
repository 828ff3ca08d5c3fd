package history

import (
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
)

// SessionLog is a copy of a session's matches at one moment. It shares only the rules with the world.
type SessionLog struct {
	Session uint64
	Results []world.MatchResult // the one in progress last

	rules    *data.Rules
	localKey world.Key
	tick     fixed.Ticks
	now      int64
}

// CopyFrom copies a world's matches over the last copy, and so allocates only when there are more.
func (s *SessionLog) CopyFrom(session uint64, w *world.World, me world.Key, now int64) {
	*s = SessionLog{Session: session, Results: append(s.Results[:0], w.Results...), rules: w.Rules, localKey: me, tick: w.Tick, now: now}
	if w.InRun() {
		s.Results = append(s.Results, w.CurrentResult())
	}
}

// CurrentNight is the matches since the last long break, which a host left running for days will have had.
func (s *SessionLog) CurrentNight() (n Night) {
	next := s.now
	for i := range slices.Backward(s.Results) {
		run := s.runFromResult(&s.Results[i])
		if run.Outcome != Unfinished && next-run.endTime() > maxBreakSeconds {
			break
		}
		run.inProgress = s.Results[i].Outcome == world.InProgress
		n.Runs, next = append(n.Runs, run), run.StartTime
	}
	slices.Reverse(n.Runs)
	return n
}

// CurrentRun is a world's run as it stands, with no date or ID that is fit to store.
func CurrentRun(w *world.World, me world.Key) Run {
	s, match := SessionLog{rules: w.Rules, localKey: me}, w.CurrentResult()
	return s.runFromResult(&match)
}

var outcomes = [...]Outcome{
	world.NotStarted: Unfinished, world.InProgress: Unfinished, world.Wiped: Wiped, world.Cleared: Cleared, world.Victory: Victory,
	world.Finished: Finished,
}

func (s *SessionLog) runFromResult(m *world.MatchResult) Run {
	// A stamp ends in the tick at which its run began, so even a late joiner can date it.
	age := max(s.tick-fixed.Ticks(uint32(m.Stamp)), 0)
	run := Run{
		ID: profile.NewRunID(s.Session, m.Stamp), StartTime: s.now - int64(toSeconds(age)),
		Mode: truncatedKey(&s.rules.Modes[m.Mode].Entry), Map: truncatedKey(&s.rules.Maps[m.Map].Entry), Tier: truncatedKey(&s.rules.Tiers[m.Tier].Entry),
		DoubleTime: m.DoubleTime, Paid: m.Paid, Outcome: outcomes[m.Outcome], Seconds: toSeconds(m.Clock), Kills: m.Kills,
		Kind: kindOf(&s.rules.Modes[m.Mode]), Swarm: s.rules.Modes[m.Mode].HasSwarm(), Wave: m.Wave, Scores: trimTrailingZeros(m.Scores),
	}
	for seat := range m.Participants.All() {
		p := &m.Players[seat]
		run.Players = append(run.Players, PlayerResult{
			Player: playerIDOf(p.Key), Name: p.Name.String(), IsLocal: p.Key == s.localKey, Bot: p.Bot, Seat: uint8(seat), Team: p.Team,
			Class: truncatedKey(&s.rules.Classes[p.Class].Entry), Level: p.Level, AliveSeconds: toSeconds(p.AliveTicks), Kills: p.Kills, Damage: p.Damage,
			Coins: p.Coins, Rescues: p.Rescues, Healing: p.Healing, Downs: p.Downs, ClosestCall: int32(p.ClosestCall),
			Won: m.Winners.Has(seat), Score: p.Score, Assists: p.Assists, Betrayals: p.Betrayals, KillsBySeat: trimTrailingZeros(p.KillsBySeat),
		})
	}
	return run
}

// trimTrailingZeros drops the zeros at the end, and is nil if that is all of them.
func trimTrailingZeros(counts [data.MaxSeats]int32) []int32 {
	for i, count := range slices.Backward(counts[:]) {
		if count != 0 {
			return slices.Clone(counts[:i+1])
		}
	}
	return nil
}

func toSeconds(t fixed.Ticks) int32 { return int32(t / fixed.Second) }

// truncatedKey is cut short, so that a host's rules cannot swell a guest's files.
func truncatedKey(row *data.Entry) string { return fmt.Sprintf("%.64s", row.Key) }
