// Package profile is the rules of what a player keeps between runs: coins, upgrades, classes and
// tiers. It names rows by key, so that a save outlives a change in their order, and touches no file.
package profile

import (
	"maps"
	"slices"

	"altair/data"
	"altair/game/world"
)

// Progress is one player's. The zero value is a new player.
type Progress struct {
	Coins          int64            `toml:"coins"`
	Runs           int              `toml:"runs"`
	Upgrades       map[string]uint8 `toml:"upgrades,omitempty"`
	Spent          int64            `toml:"spent"`             // on upgrades, so that a refund outlives a change of prices
	Classes        []string         `toml:"classes,omitempty"` // earned or bought
	Cleared        []string         `toml:"cleared,omitempty"` // the classes whose first clear has been paid
	Tier           data.TierID      `toml:"tier"`              // the hardest that is open
	UnlockProgress UnlockProgress   `toml:"nearest"`
	Ledger         []Payment        `toml:"ledger,omitempty"` // the latest runs, oldest first
}

// Clone shares nothing with the original.
func (p *Progress) Clone() Progress {
	clone := *p
	clone.Upgrades, clone.Ledger = maps.Clone(p.Upgrades), slices.Clone(p.Ledger)
	clone.Classes, clone.Cleared = slices.Clone(p.Classes), slices.Clone(p.Cleared)
	return clone
}

// WorldUpgrades is what the player brings to a game with these rules.
func (p *Progress) WorldUpgrades(rules *data.Rules) (upgrades world.Upgrades) {
	for i := range rules.Upgrades {
		upgrades.UpgradeLevels[i] = p.Upgrades[rules.Upgrades[i].Key]
	}
	for class := range data.ClassID(len(rules.Classes)) {
		if slices.Contains(p.Cleared, rules.Classes[class].Key) {
			upgrades.ClearedClasses = upgrades.ClearedClasses.With(class)
		}
	}
	return upgrades.ClampedToShop(rules)
}

// addUnique adds a key to a set, and reports whether it is new.
func addUnique(set *[]string, key string) bool {
	if slices.Contains(*set, key) {
		return false
	}
	*set = append(*set, key)
	return true
}
