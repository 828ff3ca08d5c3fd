package world

import (
	"altair/data"
	"altair/data/fixed"
)

// MaxResults is how many of a session's matches the world remembers. The oldest make room.
const MaxResults = 24

// MatchResult is what is remembered of a run.
type MatchResult struct {
	Stamp        uint64
	Mode         data.ModeID
	Map          data.MapID
	Tier         data.TierID
	DoubleTime   bool
	Paid         bool // it was neither practice nor on edited rules
	Outcome      Outcome
	Clock        fixed.Ticks
	Kills        int32
	Scores       [data.MaxSeats]int32 // by team
	Wave         int32
	Participants SeatSet
	Winners      SeatSet // of a contest; empty after a tie or a defeat
	Survivors    SeatSet // after a wipe, those who were away
	Players      [data.MaxSeats]PlayerResult
}

// PlayerResult is one player's part in a match.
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

// RunStats is a hero's deeds, and what they have used up.
type RunStats struct {
	Kills                                      int32
	Rescues                                    int32
	Healing                                    int32 // whole HP, given to teammates
	Downs                                      int32
	Revivals                                   int32
	AliveTicks                                 fixed.Ticks
	Score, Assists, Betrayals, SelfKills, Orbs int32
	KillsBySeat                                [data.MaxSeats]int32 // how often it killed each seat's hero
	// These are shares of max HP lost. A dip becomes an escape once the hero has recovered from it.
	CurrentHPDip, ClosestCall fixed.Num
	EarnedClasses             ClassSet // the classes whose conditions the hero has met
}

// CurrentResult is the run as it stands.
func (w *World) CurrentResult() MatchResult {
	run := &w.Run
	m := MatchResult{
		Stamp: run.Stamp, Mode: run.Mode, Map: run.Map, Tier: run.Tier, DoubleTime: run.DoubleTime, Paid: w.PaysCoins(),
		Outcome: run.Outcome, Clock: run.Clock, Kills: run.Kills, Scores: run.Scores, Wave: run.Wave.Number,
		Participants: w.SeatsWithHero(), Winners: run.Winners, Survivors: w.LivingOrAwaySeats(),
	}
	for id := range m.Participants.All() {
		seat, h := &w.Seats[id], &w.Heroes[id]
		dealt := h.DamageDealt
		for i := range h.AutoWeapons {
			dealt += h.AutoWeapons[i].DamageDealt
		}
		m.Players[id] = PlayerResult{
			Key: seat.Key, Name: seat.Name, Bot: seat.Bot, Class: h.Class, Team: seat.Team,
			Level: h.Level, Coins: w.Payout(h), Damage: dealt / int64(fixed.One), RunStats: h.RunStats,
		}
	}
	return m
}

// RecordResult adds the run to the night.
func (w *World) RecordResult() {
	if len(w.Results) == MaxResults {
		w.Results = append(w.Results[:0], w.Results[1:]...)
	}
	w.Results = append(w.Results, w.CurrentResult())
}
