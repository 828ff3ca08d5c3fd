package data_test

import (
	"testing"

	"altair/data"
)

// The mod is valid for 0.1.0, which had none of these keys.
func TestAModsOwnRowsSurviveBuiltInRowsThatTookTheirKeys(t *testing.T) {
	rules, err := data.Load([]data.File{
		{Name: "classes.toml", Text: `
duelist = { name = "Fencer", weapon = "bond" }
tinker = { name = "Smith" }`},
		{Name: "evolutions.toml", Text: `ball-lightning = { name = "Orb", behaviour = "orbit", evolves = "bond", with = "tome" }`},
		{Name: "weapons.toml", Text: `
bond = { name = "Chain", behaviour = "beam" }
rapier = { name = "Rapier", behaviour = "lash", damage = 9 }
holy-water = { name = "Holy Water", behaviour = "pool" }`},
	})
	if err != nil {
		t.Fatal(err)
	}
	weapon := func(key string) *data.AutoWeapon {
		id, _ := rules.FindAutoWeapon(key)
		return &rules.AutoWeapons[id]
	}
	class := func(key string) *data.Class {
		id, _ := rules.FindClass(key)
		return &rules.Classes[id]
	}
	fencer, rapier := class("duelist"), weapon("rapier")
	_, evolution := rules.EvolutionOf(fencer.Weapon.ID)
	for claim, holds := range map[string]bool{
		"the class has no abilities or unlock": len(fencer.Abilities) == 0 && fencer.Unlock.Boss.Key == "",
		"the class has the mod's weapon":       rules.AutoWeapons[fencer.Weapon.ID].Name == "Chain",
		"that weapon has the mod's evolution":  evolution != nil && evolution.Name == "Orb",
		"the rapier has only the mod's keys":   rapier.Damage > 0 && rapier.Crit == 0 && len(rapier.Triggers) == 0,
		"bonds keep their effect":              rules.AutoWeapons[rules.Hero.Bond.Strike.ID].IsEffect,
		"the Stormcaller keeps its weapon":     rules.AutoWeapons[class("stormcaller").Weapon.ID].Behaviour == data.Drift,
		"part of a row is still an edit":       len(class("tinker").Abilities) > 0,
		"a row of 0.1.0 is still edited":       weapon("holy-water").Element == data.Fire,
	} {
		if !holds {
			t.Errorf("it is not true that %s", claim)
		}
	}
}
