package nightrecap

import (
	"slices"

	"altair/game/history"
)

// column is one of a player's totals. Whoever leads it has it in gold.
type column struct {
	title string
	width int
	value func(*history.Total) int64
}

var (
	coinsColumn  = column{"Coins", 36, func(t *history.Total) int64 { return t.Coins }}
	winsColumn   = column{"Wins", 26, func(t *history.Total) int64 { return t.Matches.Wins }}
	scoreColumn  = column{"Score", 32, func(t *history.Total) int64 { return t.Matches.Score }}
	killsColumn  = column{"Kills", 30, func(t *history.Total) int64 { return t.Matches.PlayerKills }}
	deathsColumn = column{"Deaths", 32, func(t *history.Total) int64 { return t.Matches.Deaths }}
	healedColumn = column{"Healed", 34, func(t *history.Total) int64 { return t.Matches.Healing }}
	slainColumn  = column{"Slain", 38, func(t *history.Total) int64 { return t.Kills + t.Matches.EnemyKills }}

	survivalColumns = []column{
		{"Kills", 38, func(t *history.Total) int64 { return t.Kills }},
		{"Damage", 52, func(t *history.Total) int64 { return t.Damage }},
		{"Rescues", 36, func(t *history.Total) int64 { return t.Rescues }},
		{"Downs", 28, func(t *history.Total) int64 { return t.Downs }},
		coinsColumn,
	}
	versusColumns = []column{
		winsColumn, killsColumn,
		{"Assists", 36, func(t *history.Total) int64 { return t.Matches.Assists }},
		deathsColumn,
		{"Betrayals", 44, func(t *history.Total) int64 { return t.Matches.Betrayals }},
		healedColumn,
	}
)

// columnsForNight is those that mean something for a night's game types.
func columnsForNight(n *history.Night) []column {
	has := func(passes func(history.Kind) bool) bool {
		return slices.ContainsFunc(n.Runs, func(r history.Run) bool { return passes(r.Kind) })
	}
	switch {
	case !has(func(k history.Kind) bool { return k != history.Survival }):
		return survivalColumns
	case !has(func(k history.Kind) bool { return !k.IsVersus() }):
		return versusColumns
	case !has(history.Kind.IsVersus):
		return []column{winsColumn, scoreColumn, slainColumn, deathsColumn, healedColumn, coinsColumn}
	}
	return []column{slainColumn, coinsColumn, winsColumn, killsColumn, deathsColumn, healedColumn}
}
