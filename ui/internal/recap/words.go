package recap

import (
	"fmt"
	"image/color"
	"strings"
	"time"

	"altair/data"
	"altair/game/night"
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

func outcomeOf(run *night.Run) (string, color.RGBA) {
	switch run.Outcome {
	case night.Victory:
		return "Victory", canvas.Gold
	case night.Cleared:
		return "Saw the dawn", canvas.Good
	case night.Wiped:
		return "Overrun", canvas.Bad
	}
	return "Left early", canvas.Plain
}

// termsOf is what set a run apart from a plain one.
func termsOf(rules *data.Rules, run *night.Run) string {
	var terms []string
	if mode, err := rules.FindMode(run.Mode); err == nil && len(rules.Modes) > 1 {
		terms = append(terms, rules.Modes[mode].Name)
	}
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
func sumOf(n *night.Night) string {
	var seconds, kills int64
	var wins int32
	for i := range n.Runs {
		run := &n.Runs[i]
		seconds, kills = seconds+int64(run.Seconds), kills+int64(run.Kills)
		if run.Outcome.Won() {
			wins++
		}
	}
	parts := []string{words.Counting(int32(len(n.Runs)), "run")}
	if wins > 0 {
		parts = append(parts, words.Counting(wins, "clear"))
	}
	return strings.Join(append(parts, span(seconds), words.Grouped(kills)+" slain"), separator)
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

func andMore(count int) string { return fmt.Sprintf("and %d more", count) }
