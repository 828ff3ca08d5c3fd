package data_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"altair/data"
)

func TestABadAffixIsRefusedWithItsFileKeyAndCause(t *testing.T) {
	faults := map[string]string{
		"on = 'deth', do = { split = 1 }":                                   `.on: unknown choice "deth" (did you mean death?)`,
		"do = { split = 1 }":                                                ".on: must be given",
		"on = 'hurt'":                                                       ".do: must name an effect",
		"on = 'timer', do = { split = 1 }":                                  ".every: must be more than 0",
		"on = 'hurt', every = 1, do = { split = 1 }":                        `.every: is only for on = "timer"`,
		"on = 'hurt', do = { heal_share = 20 }":                             ".do.heal_share: must be from 0 to 1",
		"on = 'hurt', if = { near = 50, alone = 60 }, do = { split = 1 }":   ".if: can never hold",
		"on = 'hurt', if = { hp_under = 0.2, hp_over = 0.5 }, do.split = 1": ".if: can never hold",
		"on = 'spawn', do = { inflict = 'hexed' }":                          `.do.inflict: acts on a hero, and on = "spawn" has none`,
		"on = 'death', do = { heal_share = 1 }":                             ".do: acts on an elite that is already dead",
		"on = 'death', do = { attack = 'slam' }":                            ".do.attack: must name an attack with free = true",
		"on = 'hurt', do = { split = 1, radius = 50 }":                      ".do.radius: needs gain, lose or heal_share",
		"on = 'hurt', do = { split = 1, for = 2 }":                          ".do: has amount or for",
		"on = 'hurt', do = { gain = 'marked', hp_share = 1 }":               ".do.hp_share: needs split",
	}
	// One load reports many faults, and is much quicker than a load for each.
	var text string
	var wanted []string
	for trigger, fault := range faults {
		key := "odd-" + string(rune('a'+len(wanted)))
		text += "[" + key + "]\ntriggers = [{ " + trigger + " }]\n"
		wanted = append(wanted, key+".triggers[1]"+fault)
	}
	expectFaults(t, data.File{Name: "affixes.toml", Text: text + "[idle]\nname = 'Idle'"}, append(wanted, "idle: does nothing")...)
	expectFaults(t, data.File{Name: "affixes.toml", Text: "[odd]\ntriggers = [{ on = 'hurt', do = { attack = 'slamm' } }]"},
		`affixes.toml:2: odd.triggers[1].do.attack: unknown attack "slamm" (did you mean slam?)`)
	expectFaults(t, data.File{Name: "elites.toml", Text: "names = []\naffixes = 3\nmost_alive = 33"},
		":1: names: needs a name", ":2: affixes: at most 2", ":3: most_alive: at most 32")
}

func expectFaults(t *testing.T, file data.File, wanted ...string) {
	t.Helper()
	_, err := data.Load([]data.File{file})
	faults, _ := errors.AsType[data.Faults](err)
	for _, want := range wanted {
		if !slices.ContainsFunc(faults, func(f data.Fault) bool { return f.File == file.Name && strings.Contains(f.Error(), want) }) {
			t.Errorf("want %q in %s, got %v", want, file.Name, []data.Fault(faults))
		}
	}
}
