package ui

import (
	"testing"

	"altair/data/fixed"
)

func TestFactorNames(t *testing.T) {
	for got, want := range map[string]string{
		factorName(2*fixed.One, false): "Greed",
		factorName(fixed.One, true):    "Double Time",
		factorName(2*fixed.One, true):  "Greed and Double Time",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
