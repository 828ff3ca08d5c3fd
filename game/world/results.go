package world

import (
	"altair/data"
	"altair/data/fixed"
)

// MaxResults is how many of a session's results are kept. The oldest are dropped.
const MaxResults = 24

type MatchResult struct {
	Stamp        uint64
	Mode         data.ModeID
	Title        Name // of saved match rules
	Map          data.MapID
	Tier         data.TierID
	DoubleTime   bool
	Paid         bool // it was neither practice nor on edited rules
	Outcome      Outcome
	EndCause     EndCause
	Clock        fixed.Ticks // without the warm-up
	StartAt      fixed.Ticks // where a practice run's clock began
	Kills        int32
	Scores       [data.MaxSeats]int32 // by team
	Wave         int32
	Participants SeatSet
	Winners      SeatSet // empty after a tie or a defeat
	Survivors    SeatSet // after a wipe, those who were away
	Players      [data.MaxSeats]PlayerResult
}

type PlayerResult struct {
	Key    Key
	Name   Name
	Bot    bool
	Class  data.ClassID
	Team   uint8
	Level  int32
	Coins  int32
	Damage int64 // whole HP
	RunStats
}

type RunStats struct {
	Kills                                      int32
	Rescues                                    int32
	Healing                                    int32 // whole HP, given to teammates
	Reactions                                  int32 // that it caused, or supplied half of
	Downs                                      int32
	Revivals                                   int32
	AliveTicks                                 fixed.Ticks
	Score, Assists, Betrayals, SelfKills, Orbs int32
	KillsBySeat                                [data.MaxSeats]int32 // how often it killed each seat's hero
	// Shares of max HP lost. A dip counts as a close call once the hero has recovered from it.
	CurrentHPDip, ClosestCall fixed.Num
	EarnedClasses             ClassSet // the classes whose conditions the hero has met
	EarnedStages              MapSet   // likewise
	SteppedAwayKills          int32    // the party's, while this player had stepped away
	Wisp                      WispStats
}

func (w *World) CurrentResult() MatchResult {
	run := &w.Run
	m := MatchResult{
		Stamp: run.Stamp, Mode: run.Mode, Map: run.Map, Tier: run.Tier, DoubleTime: run.DoubleTime, Paid: w.PaysCoins(),
		Title: run.Title, Outcome: run.Outcome, EndCause: run.EndCause, Clock: run.TimeSinceWarmUp(), StartAt: run.StartAt,
		Kills: run.Kills, Scores: run.Scores, Wave: run.Wave.Number,
		Participants: w.SeatsWithHero(), Winners: run.Winners, Survivors: w.LivingOrAwaySeats(),
	}
	for id := range m.Participants.All() {
		seat, h := &w.Seats[id], &w.Heroes[id]
		m.Players[id] = PlayerResult{
			Key: seat.Key, Name: seat.Name, Bot: seat.Bot, Class: h.Class, Team: seat.Team,
			Level: h.Level, Coins: w.Payout(h), Damage: h.TotalDamage() / int64(fixed.One), RunStats: h.RunStats,
		}
		if run.WarmUpTimer > 0 { // nothing counts yet
			m.Kills, m.Players[id].Damage, m.Players[id].RunStats = 0, 0, RunStats{}
		}
	}
	return m
}

func (w *World) RecordResult() {
	if len(w.Results) == MaxResults {
		w.Results = append(w.Results[:0], w.Results[1:]...)
	}
	w.Results = append(w.Results, w.CurrentResult())
}

// Earnings is a hero's coins, by where they came from.
type Earnings struct {
	Collected  int32
	Chests     int32
	Bosses     int32
	Milestones int32
	Survival   int32
	Clear      int32
	FirstClear int32 // with this class
	Beginner   int32

	SurvivalTime fixed.Ticks // toward the next coin
}

func (w *World) IsAFK(h *Hero) bool { return h.IdleTicks >= w.Rules.Presence.AFKFlag }

// PaysCoins reports whether the run earns coins. Practice, edited rules and changed match rules do not.
func (w *World) PaysCoins() bool {
	return w.Mode().PaysCoins && !w.Run.IsPractice() && !w.RulesEdited && w.Run.MatchRules == w.Mode().MatchRules
}

func (w *World) CoinFactor(h *Hero) fixed.Num {
	factor := h.Stats.Greed.Mul(w.Tier().Coins)
	if w.Run.DoubleTime {
		return factor.Mul(w.Rules.DoubleTime.Coins)
	}
	return factor
}

// Payout is the coins that leaving now would pay.
func (w *World) Payout(h *Hero) int32 {
	switch e := &h.Earnings; {
	case !w.PaysCoins():
		return 0
	case w.IsAFK(h):
		return h.IdlePayout
	default:
		total := e.Collected + e.Chests + e.Bosses + e.Milestones + e.Survival + e.Clear + e.FirstClear + e.Beginner
		return fixed.FromInt(total).Mul(w.CoinFactor(h)).Floor()
	}
}

// maxTotal leaves room to sum a hero's earnings, or a party's stats, without overflow.
const maxTotal = 100_000_000

// AddClamped adds to a total of coins, HP or points that edited rules could otherwise overflow.
func AddClamped(total *int32, more int32) { *total = min(max(*total+more, -maxTotal), maxTotal) }
