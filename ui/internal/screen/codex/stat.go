package codex

import (
	"slices"
	"strconv"

	"altair/data/fixed"
)

// stat is a line in the table at the head of a page.
type stat struct{ label, value string }

// nonZeroStats leaves out the figures that a row does not have.
func nonZeroStats(stats ...stat) []stat {
	return slices.DeleteFunc(stats, func(f stat) bool { return f.value == "0" || f.value == "0 s" || f.value == "0%" })
}

func formatInt(n int32) string { return strconv.Itoa(int(n)) }

// formatTenths is as exact as a player cares for.
func formatTenths(n fixed.Num) string {
	const tenth = fixed.One / 10
	return ((n + tenth/2) / tenth * tenth).String()
}

func formatSeconds(t fixed.Ticks) string { return formatTenths(t.Seconds()) + " s" }

func formatPercent(share fixed.Num) string { return share.MulDiv(100, 1).String() + "%" }
