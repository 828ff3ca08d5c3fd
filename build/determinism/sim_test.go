//go:build e2e && long

package main

import (
	"strings"
	"testing"
)

// Building the whole game for two more processors takes more time than CI has.
func TestSimPlaysAWholeRunAlikeOnEveryProcessor(t *testing.T) {
	printed := outputOnAllArchs(t, "altair", "sim", "--json", "--seed=2", "--players=4", "--invulnerable",
		"--class=necromancer,chronomancer,lamplighter,duelist")
	if !strings.Contains(printed, `"id":"terminus"`) {
		t.Errorf("the run did not reach the last boss: %s", printed)
	}
}
