package world

import (
	"altair/data"
	"altair/data/fixed"
)

// MaxMatches is how many of a session's matches the world remembers. The oldest make room.
const MaxMatches = 24

// Match is what is remembered of a run.
type Match struct {
	Stamp      uint64
	Mode       data.ModeID
	Map        data.MapID
	Tier       data.TierID
	DoubleTime bool
	Paid       bool // it was neither practice nor on edited rules
	Outcome    Outcome
	Clock      fixed.Ticks
	Kills      int32
	Scores     [data.MaxSeats]int32 // by team
	Wave       int32
	Played     SeatSet
	Winners    SeatSet // of a contest; empty after a tie or a defeat
	Standing   SeatSet // after a wipe, those who were away
	Lines      [data.MaxSeats]Line
}

// Line is one player's part in a match.
type Line struct {
	Key    Key
	Name   Name
	Bot    bool
	Class  data.ClassID
	Team   uint8
	Level  int32
	Coins  int32
	Damage int64 // whole HP
	Tally
}

// Tally is a hero's deeds, and what they have used up.
type Tally struct {
	Kills                                      int32
	Rescues                                    int32
	Healing                                    int32 // whole HP, given to teammates
	Downs                                      int32
	Revivals                                   int32
	AliveFor                                   fixed.Ticks
	Score, Assists, Betrayals, SelfKills, Orbs int32
	Slew                                       [data.MaxSeats]int32 // how often it killed each seat's hero
	// These are shares of max HP lost. A dip becomes an escape once the hero has recovered from it.
	Dip, Escape fixed.Num
	Earned      ClassSet // the classes whose conditions the hero has met
}

// Match is the run as it stands.
func (w *World) Match() Match {
	run := &w.Run
	m := Match{
		Stamp: run.Stamp, Mode: run.Mode, Map: run.Map, Tier: run.Tier, DoubleTime: run.DoubleTime, Paid: w.Pays(),
		Outcome: run.Outcome, Clock: run.Clock, Kills: run.Kills, Scores: run.Scores, Wave: run.Wave.Number,
		Played: w.Entered(), Winners: run.Winners, Standing: w.Standing(),
	}
	for id := range m.Played.All() {
		seat, h := &w.Seats[id], &w.Heroes[id]
		dealt := h.Dealt
		for i := range h.Powers {
			dealt += h.Powers[i].Dealt
		}
		m.Lines[id] = Line{
			Key: seat.Key, Name: seat.Name, Bot: seat.Bot, Class: h.Class, Team: seat.Team,
			Level: h.Level, Coins: w.Payout(h), Damage: dealt / int64(fixed.One), Tally: h.Tally,
		}
	}
	return m
}

// RememberMatch adds the run to the night.
func (w *World) RememberMatch() {
	if len(w.Night) == MaxMatches {
		w.Night = append(w.Night[:0], w.Night[1:]...)
	}
	w.Night = append(w.Night, w.Match())
}
