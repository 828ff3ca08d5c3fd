package data_test

import (
	"strings"
	"testing"

	"altair/data"
)

func TestASwarmOrAPressureOutOfRangeIsRefused(t *testing.T) {
	for line, fault := range map[string]string{
		"pressure.max_enemies = [300, 6001]": "must be from 0 to 6000",
		"pressure.max_enemies = [0]":         "must be more than 0",
		"pressure.hp = 0":                    "must be more than 0",
		"swarm.loot = []":                    "needs a number",
		"swarm.loot = [1.5]":                 "must be from 0 to 1",
		"swarm.kill_goals = 0":               "must be more than 0",
		"swarm.rate = [1, -1, 0]":            "must be from 0",
		`swarm.enemies = ["terminus"]`:       "terminus is not a horde enemy",
		`spawning = "none"`:                  `needs spawning = "director"`,
	} {
		_, err := data.Load([]data.File{{Name: "modes/horde.toml", Text: line}})
		if err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s gave %v, want %q", line, err, fault)
		}
	}
}
