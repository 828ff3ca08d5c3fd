package data

import (
	"altair/data/fixed"
	"slices"
)

// MaxStageEventParts is how many seals, cages or thieves one event can have.
const MaxStageEventParts = 4

type StageEventID uint8

// StageEvent is a row of events.toml, whose header explains each key: an objective or a shrine.
type StageEvent struct {
	Entry
	Behaviour StageEventBehaviour
	FirstTime fixed.Ticks `toml:"from"`
	Waits     fixed.Ticks `check:"positive"`
	TimeLimit fixed.Ticks `toml:"time_limit" check:"positive"`
	Reward    StageEventReward

	Radius      fixed.Num `check:"positive"`
	Duration    fixed.Ticks
	Distance    fixed.Num
	Count       int32 `check:"few"`
	Speed       fixed.Num
	FriendBonus fixed.Num   `toml:"friend_bonus"`
	Grace       fixed.Ticks // after a grab, a hit or a pass
	Enemy       Ref[EnemyID]
	XPBonus     fixed.Num `toml:"xp_bonus"`
	Surge       StageEventSurge
	Ally        StageEventAlly
	Boons       []Ref[BoonID]
}

var defaultStageEvent = StageEvent{Waits: fixed.Minute, TimeLimit: fixed.Minute, Radius: 60 * fixed.One, Count: 1}

func (e *StageEvent) IsShrine() bool { return e.Behaviour == Shrine }

// StageEventSurge is the extra enemies that attack an objective while it is under way.
type StageEventSurge struct {
	Interval fixed.Ticks `toml:"every"`
	Budget   Curve
	Distance fixed.Num
}

// StageEventAlly is a freed captive.
type StageEventAlly struct {
	Duration fixed.Ticks `toml:"lasts"`
	Speed    fixed.Num
	Cast     Ref[AutoWeaponID]
}

// StageEventBehaviour picks the code that runs an event.
type StageEventBehaviour uint8

const (
	HoldCircle StageEventBehaviour = iota
	Escort
	Chase
	BreakSeals
	Carry
	FreeCaptive
	Shrine
)

// StageEventBehaviourNames are the behaviours' names in the rule files, in order.
var StageEventBehaviourNames = [...]string{"hold", "escort", "chase", "break", "carry", "rescue", "shrine"}

func (b *StageEventBehaviour) UnmarshalText(text []byte) error {
	return parseEnum(b, text, StageEventBehaviourNames[:]...)
}

// HasEnemies reports whether the behaviour's parts are enemies, which the heroes must beat.
func (b StageEventBehaviour) HasEnemies() bool {
	return b == Chase || b == BreakSeals || b == FreeCaptive
}

// HasDestination reports whether the behaviour is about taking something somewhere.
func (b StageEventBehaviour) HasDestination() bool { return b == Escort || b == Carry }

// StageEventReward is what each living player gets for an objective.
type StageEventReward uint8

const (
	NoReward StageEventReward = iota
	SmallChestReward
	ChestReward
	RelicReward
)

// StageEventRewardNames are the rewards' names in the rule files, in order.
var StageEventRewardNames = [...]string{"none", "small-chest", "chest", "relic"}

func (r *StageEventReward) UnmarshalText(text []byte) error {
	return parseEnum(r, text, StageEventRewardNames[:]...)
}

// StageEventSchedule is the [events] table of director.toml.
type StageEventSchedule struct {
	First    fixed.Ticks
	Interval fixed.Ticks `toml:"every"`
	Distance Span[fixed.Num]
	BossGap  fixed.Ticks `toml:"boss_gap"`
}

// HasEvent reports whether an event may appear on the stage.
func (s *Stage) HasEvent(id StageEventID) bool {
	return len(s.Events) == 0 || slices.ContainsFunc(s.Events, func(ref Ref[StageEventID]) bool { return ref.ID == id })
}

func (r *Rules) FindStageEvent(key string) (StageEventID, error) {
	return findRowID[StageEventID]("event", r.StageEvents, key)
}

func (l *loader) checkStageEvents() {
	r := l.rules
	for i := range r.StageEvents {
		row := &r.StageEvents[i]
		path := "stageevent." + row.Key
		if row.Behaviour.HasEnemies() {
			l.require(row.Enemy.Key != "" && r.Enemies[row.Enemy.ID].Role == Objective, path+".enemy", `must name an enemy with role = "objective"`)
		}
		if row.Behaviour == BreakSeals {
			l.requireAtMost(int(row.Count), MaxStageEventParts, path+".count")
		}
		l.require(!row.IsShrine() || len(row.Boons) > 0, path+".boons", "needs a row of boons.toml")
		l.requireAtMost(len(row.Boons), MaxCards, path+".boons")
		l.require(row.Count > 0, path+".count", "must be more than 0")
		l.require(row.Ally.Cast.Key == "" || r.AutoWeapons[row.Ally.Cast.ID].IsEffect, path+".ally.cast", "must name an effect")
	}
}
