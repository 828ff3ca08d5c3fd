package nightrecap

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"time"

	"altair/data"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

const separator = "  ·  "

// classByKey stands in for a class that these rules do not have.
func classByKey(rules *data.Rules, key string) *data.Class {
	if id, err := rules.FindClass(key); err == nil {
		return &rules.Classes[id]
	}
	return &data.Class{Entry: data.Entry{Name: key, Look: key}}
}

func outcomeLabel(run *history.Run) (string, color.RGBA) {
	if run.Kind.IsVersus() && run.Outcome != history.Unfinished {
		return versusOutcomeLabel(run)
	}
	switch run.Outcome {
	case history.Finished:
		return "Out of time", canvas.Amber
	case history.Victory:
		return "Victory", canvas.Gold
	case history.Cleared:
		return "Saw the dawn", canvas.Good
	case history.Wiped:
		return "Overrun", canvas.Bad
	}
	return "Left early", canvas.Plain
}

// versusOutcomeLabel is in gold if the player won.
func versusOutcomeLabel(run *history.Run) (string, color.RGBA) {
	winner, decided := run.Winner()
	if !decided {
		return "A draw", canvas.Plain
	}
	name := i18n.Text(widget.TeamName(winner.Team))
	if run.Kind == history.FreeForAll {
		name = winner.Name
	}
	if own := run.LocalPlayer(); own != nil && own.Won {
		return name + " won", canvas.Gold
	}
	return name + " won", canvas.Info
}

// runResultText is the number by which a run is remembered.
func runResultText(run *history.Run) string {
	switch {
	case run.Kind.IsVersus():
		first, second := run.TopScores()
		return fmt.Sprintf("%d to %d", first, second)
	case run.Kind != history.Survival:
		return "wave " + words.WithCommas(run.Wave)
	}
	return words.WithCommas(run.Kills) + " slain"
}

// gameTypeName and mapName give the key of what these rules do not have.
func gameTypeName(rules *data.Rules, run *history.Run) string {
	if id, err := rules.FindMode(run.Mode); err == nil {
		return rules.Modes[id].Name
	}
	return run.Mode
}

func mapName(rules *data.Rules, run *history.Run) string {
	if id, err := rules.FindMap(run.Map); err == nil {
		return rules.Maps[id].Name
	}
	return run.Map
}

// runModifiersText is what set a run apart from a plain one.
func runModifiersText(rules *data.Rules, run *history.Run) string {
	if run.Kind.IsVersus() {
		return ""
	}
	var parts []string
	if tier, err := rules.FindTier(run.Tier); err == nil && tier > 0 {
		parts = append(parts, rules.Tiers[tier].Name)
	}
	if run.DoubleTime {
		parts = append(parts, "Double Time")
	}
	if !run.Paid {
		parts = append(parts, "Unpaid")
	}
	return strings.Join(parts, ", ")
}

// nightSummaryText is a night in one line.
func nightSummaryText(n *history.Night) string {
	var seconds, kills int64
	var wins int32
	for i := range n.Runs {
		run := &n.Runs[i]
		if seconds += int64(run.Seconds); !run.Kind.IsVersus() {
			kills += int64(run.Kills)
		}
		if run.Kind == history.Survival && run.Outcome.IsWin() {
			wins++
		}
	}
	parts := []string{words.Pluralize(int32(len(n.Runs)), "run")}
	if wins > 0 {
		parts = append(parts, words.Pluralize(wins, "clear"))
	}
	if parts = append(parts, formatDuration(seconds)); kills > 0 {
		parts = append(parts, words.WithCommas(kills)+" slain")
	}
	return strings.Join(parts, separator)
}

// gameTypeNames lists a night's game types, each once.
func gameTypeNames(rules *data.Rules, n *history.Night) string {
	var names []string
	for i := range n.Runs {
		if name := gameTypeName(rules, &n.Runs[i]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

func formatDuration(seconds int64) string {
	switch minutes := seconds / 60; {
	case minutes == 0:
		return fmt.Sprintf("%d s", seconds)
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
}

func formatLongDate(unixTime int64) string {
	return time.Unix(unixTime, 0).Format("Monday 2 January 2006")
}

func formatShortDate(unixTime int64) string { return time.Unix(unixTime, 0).Format("Mon 2 Jan 2006") }
