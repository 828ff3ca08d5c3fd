package output

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
)

func TestARunReportsPerksReactionsPairsAndEverySourceOfDamage(t *testing.T) {
	const hp = int64(fixed.One)
	rules := data.BuiltIn()
	sim, err := bot.NewSimulation(rules, world.DefaultSettings(rules, 0), make([]bot.Player, 3)...)
	if err != nil {
		t.Fatal(err)
	}
	w := sim.World
	h, keys := &w.Heroes[0], map[data.PerkKind]string{}
	for i, kind := range []data.PerkKind{data.Talent, data.Relic} {
		id := slices.IndexFunc(w.Rules.Perks, func(p data.Perk) bool { return p.Kind == kind })
		h.Perks[i], keys[kind] = world.Perk{ID: data.PerkID(id), Level: 1}, w.Rules.Perks[id].Key
	}
	h.AutoWeapons[0].DamageDealt, h.Perks[1].DamageDealt, h.ReactionDamage, h.BondDamage, h.DamageDealt = hp, 2*hp, 4*hp, 8*hp, 16*hp
	w.Heroes[2].BondDamage, w.Run.Reactions[1] = 8*hp, 7
	*w.Run.Pair(2, 0) = world.Pair{BondTicks: 3 * fixed.Second, Reactions: 5, Rescues: 1, Healing: 9, ReactionDamage: 4 * hp, BondDamage: 16 * hp}

	run := NewRun(w, &bot.Milestones{})
	player := run.Players[0]
	if !slices.Equal(player.Talents, []string{keys[data.Talent]}) || !slices.Equal(player.Relics, []string{keys[data.Relic]}) {
		t.Errorf("talents %q and relics %q", player.Talents, player.Relics)
	}
	want := map[string]int64{w.Rules.AutoWeapons[h.AutoWeapons[0].ID].Key: 1, keys[data.Relic]: 2, "reactions": 4, "bonds": 8, "other": 16}
	if !maps.Equal(player.Damage, want) || run.Damage["bonds"] != 16 {
		t.Errorf("the player dealt %v, and the party %v", player.Damage, run.Damage)
	}
	if len(run.Reactions) != len(w.Rules.Reactions) || run.Reactions[w.Rules.Reactions[1].Key] != 7 {
		t.Errorf("reactions: %v", run.Reactions)
	}
	const wantPair = `{"seats":[1,3],"reactions":5,"reaction_damage":4,"bonded_s":3,"bond_damage":16,"rescues":1,"healing":9}`
	if pairs, _ := json.Marshal(run.Pairs); len(run.Pairs) != 3 || !strings.Contains(string(pairs), wantPair) {
		t.Errorf("pairs: %s", pairs)
	}
	if text := (Summary{run}).Text(); !strings.Contains(text, "bonds") || !strings.Contains(text, keys[data.Relic]) {
		t.Errorf("the table is:\n%s", text)
	}
}
