package recap

import (
	"slices"

	"altair/game/history"
)

// column is one of a player's totals. Whoever leads it has it in gold.
type column struct {
	title string
	width int
	of    func(*history.Total) int64
}

var (
	coinsColumn  = column{"Coins", 36, func(t *history.Total) int64 { return t.Coins }}
	winsColumn   = column{"Wins", 26, func(t *history.Total) int64 { return t.Contests.Wins }}
	scoreColumn  = column{"Score", 32, func(t *history.Total) int64 { return t.Contests.Score }}
	killsColumn  = column{"Kills", 30, func(t *history.Total) int64 { return t.Contests.Kills }}
	deathsColumn = column{"Deaths", 32, func(t *history.Total) int64 { return t.Contests.Deaths }}
	healedColumn = column{"Healed", 34, func(t *history.Total) int64 { return t.Contests.Healing }}
	slainColumn  = column{"Slain", 38, func(t *history.Total) int64 { return t.Kills + t.Contests.Slain }}

	survivalColumns = []column{
		{"Kills", 38, func(t *history.Total) int64 { return t.Kills }},
		{"Damage", 52, func(t *history.Total) int64 { return t.Damage }},
		{"Rescues", 36, func(t *history.Total) int64 { return t.Rescues }},
		{"Downs", 28, func(t *history.Total) int64 { return t.Downs }},
		coinsColumn,
	}
	versusColumns = []column{
		winsColumn, killsColumn,
		{"Assists", 36, func(t *history.Total) int64 { return t.Contests.Assists }},
		deathsColumn,
		{"Betrayals", 44, func(t *history.Total) int64 { return t.Contests.Betrayals }},
		healedColumn,
	}
)

// columnsFor is those that mean something for a night's game types.
func columnsFor(n *history.Night) []column {
	has := func(passes func(history.Kind) bool) bool {
		return slices.ContainsFunc(n.Runs, func(r history.Run) bool { return passes(r.Kind) })
	}
	switch {
	case !has(func(k history.Kind) bool { return k != history.Survival }):
		return survivalColumns
	case !has(func(k history.Kind) bool { return !k.Versus() }):
		return versusColumns
	case !has(history.Kind.Versus):
		return []column{winsColumn, scoreColumn, slainColumn, deathsColumn, healedColumn, coinsColumn}
	}
	return []column{slainColumn, coinsColumn, winsColumn, killsColumn, deathsColumn, healedColumn}
}
