package history

import (
	"encoding/hex"
	"fmt"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/profile"
	"altair/game/world"
)

// SessionLog is a copy of a session's run results. It shares only the rules with the world.
type SessionLog struct {
	Session uint64
	Results []world.MatchResult // the one in progress last

	rules       *data.Rules
	localKey    world.Key
	tick        fixed.Ticks
	now         int64
	isContinued bool // the session began with a saved run
}

// CopyFrom reuses the previous copy's memory, so it allocates only when there are more results.
func (s *SessionLog) CopyFrom(session uint64, w *world.World, me world.Key, now int64) {
	*s = SessionLog{Session: session, Results: append(s.Results[:0], w.Results...), rules: w.Rules, localKey: me, tick: w.Tick, now: now}
	if s.isContinued = w.ContinueID != 0; w.InRun() {
		s.Results = append(s.Results, w.CurrentResult())
	}
}

// CurrentNight is the runs since the last long break. A session may have been running for days.
func (s *SessionLog) CurrentNight() (n Night) {
	next := s.now
	for i := range slices.Backward(s.Results) {
		run := s.runFromResult(&s.Results[i])
		if run.isOver() && next-run.endTime() > maxBreakSeconds {
			break
		}
		run.inProgress, run.mayBeContinued = s.Results[i].Outcome == world.InProgress, s.isContinued
		n.Runs, next = append(n.Runs, run), run.StartTime
	}
	slices.Reverse(n.Runs)
	return n
}

// CurrentRun is a world's run so far. Its ID and start time are not valid, so it must not be stored.
func CurrentRun(w *world.World, me world.Key) Run {
	s, match := SessionLog{rules: w.Rules, localKey: me}, w.CurrentResult()
	return s.runFromResult(&match)
}

var outcomes = [...]Outcome{
	world.NotStarted: Unfinished, world.InProgress: Unfinished, world.Wiped: Wiped, world.Cleared: Cleared, world.Victory: Victory,
	world.Finished: Finished, world.Stopped: Unfinished,
}

var endCauses = map[world.EndCause]EndCause{
	world.LastHeroIdled: Idled, world.LastHeroLeft: Abandoned, world.LastHeroDisconnected: Disconnected,
}

func kindOf(mode *data.Mode) Kind {
	switch {
	case mode.IsFreeForAll():
		return FreeForAll
	case mode.Goal == data.Outscore:
		return Teams
	case mode.HasCrystal():
		return Siege
	case mode.Goal == data.ClearWaves:
		return Waves
	}
	return Survival
}

func (s *SessionLog) runFromResult(m *world.MatchResult) Run {
	// A stamp ends in the tick at which its run began, so even a late joiner can date it.
	age, mode := max(s.tick-fixed.Ticks(uint32(m.Stamp)), 0), &s.rules.Modes[m.Mode]
	run := Run{
		ID: profile.NewRunID(s.Session, m.Stamp), StartTime: s.now - int64(toSeconds(age)),
		Mode: truncateKey(mode.Key), Map: truncateKey(s.rules.Maps[m.Map].Key), Tier: truncateKey(s.rules.Tiers[m.Tier].Key),
		DoubleTime: m.DoubleTime, Paid: m.Paid, Outcome: outcomes[m.Outcome], Seconds: toSeconds(m.Clock), Kills: m.Kills,
		Kind: kindOf(mode), Swarm: mode.HasSwarm(), Wave: m.Wave, Scores: trimTrailingZeros(m.Scores),
		Title: m.Title.String(), EndCause: endCauses[m.EndCause], Skipped: toSeconds(m.StartAt),
	}
	if m.Outcome == world.Stopped {
		run.EndCause = Ended
	}
	for seat := range m.Participants.All() {
		p := &m.Players[seat]
		run.Players = append(run.Players, PlayerResult{
			Player: playerIDOf(p.Key), Name: p.Name.String(), IsLocal: p.Key == s.localKey, Bot: p.Bot, Seat: uint8(seat), Team: p.Team,
			Class: truncateKey(s.rules.Classes[p.Class].Key), Level: p.Level, AliveSeconds: toSeconds(p.AliveTicks), Kills: p.Kills,
			Damage: p.Damage, Coins: p.Coins, Rescues: p.Rescues, Healing: p.Healing, Downs: p.Downs, ClosestCall: int32(p.ClosestCall),
			Won: m.Winners.Has(seat), Score: p.Score, Assists: p.Assists, Betrayals: p.Betrayals, KillsBySeat: trimTrailingZeros(p.KillsBySeat),
		})
	}
	return run
}

// trimTrailingZeros is nil if every count is zero.
func trimTrailingZeros(counts [data.MaxSeats]int32) []int32 {
	for i, count := range slices.Backward(counts[:]) {
		if count != 0 {
			return slices.Clone(counts[:i+1])
		}
	}
	return nil
}

func toSeconds(t fixed.Ticks) int32 { return int32(t / fixed.Second) }

// truncateKey limits a key's length, so that a host's rules cannot bloat a guest's files.
func truncateKey(key string) string { return fmt.Sprintf("%.64s", key) }

func playerIDOf(key world.Key) PlayerID { return PlayerID(hex.EncodeToString(key[:len(key)/2])) }
