package recap

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"time"

	"altair/data"
	"altair/game/history"
	"altair/ui/internal/canvas"
	"altair/ui/internal/words"
)

const separator = "  ·  "

// classOf stands in for a class that these rules do not have.
func classOf(rules *data.Rules, key string) *data.Class {
	if id, err := rules.FindClass(key); err == nil {
		return &rules.Classes[id]
	}
	return &data.Class{Entry: data.Entry{Name: key, Look: key}}
}

func outcomeOf(run *history.Run) (string, color.RGBA) {
	if run.Kind.Versus() && run.Outcome != history.Unfinished {
		return verdictOf(run)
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

// verdictOf is in gold if the player won.
func verdictOf(run *history.Run) (string, color.RGBA) {
	winner, decided := run.Winner()
	if !decided {
		return "A draw", canvas.Plain
	}
	if own := run.Own(); own != nil && own.Won {
		return run.SideName(&winner) + " won", canvas.Gold
	}
	return run.SideName(&winner) + " won", canvas.Info
}

// figureOf is the number by which a run is remembered.
func figureOf(run *history.Run) string {
	switch {
	case run.Kind.Versus():
		return run.Margin()
	case run.Kind != history.Survival:
		return "wave " + words.Grouped(run.Wave)
	}
	return words.Grouped(run.Kills) + " slain"
}

// typeOf and mapOf give the key of what these rules do not have.
func typeOf(rules *data.Rules, run *history.Run) string {
	if id, err := rules.FindMode(run.Mode); err == nil {
		return rules.Modes[id].Name
	}
	return run.Mode
}

func mapOf(rules *data.Rules, run *history.Run) string {
	if id, err := rules.FindMap(run.Map); err == nil {
		return rules.Maps[id].Name
	}
	return run.Map
}

// termsOf is what set a run apart from a plain one.
func termsOf(rules *data.Rules, run *history.Run) string {
	if run.Kind.Versus() {
		return ""
	}
	var terms []string
	if tier, err := rules.FindTier(run.Tier); err == nil && tier > 0 {
		terms = append(terms, rules.Tiers[tier].Name)
	}
	if run.DoubleTime {
		terms = append(terms, "Double Time")
	}
	if !run.Paid {
		terms = append(terms, "Unpaid")
	}
	return strings.Join(terms, ", ")
}

// sumOf is a night in one line.
func sumOf(n *history.Night) string {
	var seconds, kills int64
	var wins int32
	for i := range n.Runs {
		run := &n.Runs[i]
		if seconds += int64(run.Seconds); !run.Kind.Versus() {
			kills += int64(run.Kills)
		}
		if run.Kind == history.Survival && run.Outcome.Won() {
			wins++
		}
	}
	parts := []string{words.Counting(int32(len(n.Runs)), "run")}
	if wins > 0 {
		parts = append(parts, words.Counting(wins, "clear"))
	}
	if parts = append(parts, span(seconds)); kills > 0 {
		parts = append(parts, words.Grouped(kills)+" slain")
	}
	return strings.Join(parts, separator)
}

// typesOf lists a night's game types, each once.
func typesOf(rules *data.Rules, n *history.Night) string {
	var names []string
	for i := range n.Runs {
		if name := typeOf(rules, &n.Runs[i]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

func span(seconds int64) string {
	switch minutes := seconds / 60; {
	case minutes == 0:
		return fmt.Sprintf("%d s", seconds)
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
}

func longDate(moment int64) string { return time.Unix(moment, 0).Format("Monday 2 January 2006") }

func shortDate(moment int64) string { return time.Unix(moment, 0).Format("Mon 2 Jan 2006") }
