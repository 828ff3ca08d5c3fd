package codex

import (
	"slices"
	"strconv"

	"altair/data/fixed"
)

// figure is a line in the table at the head of a page.
type figure struct{ label, value string }

// stated leaves out the figures that a row does not have.
func stated(figures ...figure) []figure {
	return slices.DeleteFunc(figures, func(f figure) bool { return f.value == "0" || f.value == "0 s" || f.value == "0%" })
}

func whole(n int32) string { return strconv.Itoa(int(n)) }

// tenths is as exact as a player cares for.
func tenths(n fixed.Num) string {
	const tenth = fixed.One / 10
	return ((n + tenth/2) / tenth * tenth).String()
}

func seconds(t fixed.Ticks) string { return tenths(t.Seconds()) + " s" }

func percent(share fixed.Num) string { return share.Ratio(100, 1).String() + "%" }
