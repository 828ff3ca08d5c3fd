// Package profile holds what a player keeps between runs (coins, upgrades, classes, stages and tiers), and the rules
// for earning and spending it. Rows are named by key, so saves survive reordering. It does no file I/O.
package profile

import (
	"maps"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
)

// Progress is one player's progress. The zero value is a new player.
type Progress struct {
	Coins          int64            `toml:"coins"`
	Runs           int              `toml:"runs"`
	Upgrades       map[string]uint8 `toml:"upgrades,omitempty"`
	Spent          int64            `toml:"spent"`             // on upgrades, so a refund is right even if prices change
	Classes        []string         `toml:"classes,omitempty"` // earned or bought
	Cleared        []string         `toml:"cleared,omitempty"` // the classes whose first clear has been paid
	Stages         []string         `toml:"stages,omitempty"`  // those that have been opened
	Tier           data.TierID      `toml:"tier"`              // the hardest one unlocked
	UnlockProgress UnlockProgress   `toml:"nearest"`
	StageSeconds   map[string]int32 `toml:"stage_alive_s,omitempty"` // the longest time alive on each
	Ledger         []Payment        `toml:"ledger,omitempty"`        // the latest runs, oldest first
	PastRuns       PastRuns         `toml:"past_runs,omitempty"`
	// Wipes are the latest runs that the player saw wiped. Each may still be live on the other side of a network split.
	Wipes []string `toml:"wipes,omitempty"`
}

// Clone makes a deep copy.
func (p *Progress) Clone() Progress {
	clone := *p
	clone.Upgrades, clone.Ledger = maps.Clone(p.Upgrades), slices.Clone(p.Ledger)
	clone.Classes, clone.Cleared = slices.Clone(p.Classes), slices.Clone(p.Cleared)
	clone.Stages, clone.StageSeconds = slices.Clone(p.Stages), maps.Clone(p.StageSeconds)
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

// UpgradeCost is the price of an upgrade's next level. It reports false at the maximum level.
func (p *Progress) UpgradeCost(upgrade *data.Upgrade) (int64, bool) {
	level := int(p.Upgrades[upgrade.Key])
	if level >= len(upgrade.Costs) {
		return 0, false
	}
	return int64(upgrade.Costs[level]), true
}

// BuyUpgrade buys an upgrade's next level, and reports whether that succeeded.
func (p *Progress) BuyUpgrade(upgrade *data.Upgrade) bool {
	cost, available := p.UpgradeCost(upgrade)
	if !available || cost > p.Coins {
		return false
	}
	if p.Upgrades == nil {
		p.Upgrades = map[string]uint8{}
	}
	p.Upgrades[upgrade.Key]++
	p.Coins, p.Spent = p.Coins-cost, p.Spent+cost
	return true
}

// RefundUpgrades removes every upgrade and returns what they cost. Classes stay bought.
func (p *Progress) RefundUpgrades() { p.Coins, p.Spent, p.Upgrades = p.Coins+p.Spent, 0, nil }

// BuyClass buys a class from the shop, and reports whether that succeeded.
func (p *Progress) BuyClass(class *data.Class) bool {
	price := int64(class.Unlock.Price)
	if price == 0 || price > p.Coins || !addUnique(&p.Classes, class.Key) {
		return false
	}
	p.Coins -= price
	return true
}

// UnlockProgress is the player's best result toward each kind of unlock.
type UnlockProgress struct {
	AliveSeconds int32 `toml:"alive_s"`
	Kills        int32 `toml:"kills"`
}

func (u *UnlockProgress) update(w *world.World, h *world.Hero) {
	if !w.Mode().UnlocksClasses {
		return
	}
	u.AliveSeconds = max(u.AliveSeconds, int32(h.RunStats.AliveTicks/fixed.Second))
	if !h.Away {
		u.Kills = max(u.Kills, w.KillsTowardUnlocks(h))
	}
}

// OwnsClass reports whether the player may pick a class outside practice.
func (p *Progress) OwnsClass(class *data.Class) bool {
	return class.Unlock.IsFree() || slices.Contains(p.Classes, class.Key)
}

// UnlockGoal is how to earn a locked class or stage, and how close the player is.
type UnlockGoal struct {
	Task, Status msg.Message // each a whole sentence
	Fraction     fixed.Num
}

// UnlockGoal describes the first of a class's unlock conditions.
func (p *Progress) UnlockGoal(rules *data.Rules, class *data.Class) UnlockGoal {
	alive, kills := fixed.Ticks(p.UnlockProgress.AliveSeconds)*fixed.Second, p.UnlockProgress.Kills
	switch unlock := &class.Unlock; {
	case unlock.AliveAt > 0:
		return UnlockGoal{msg.New("goal.alive", unlock.AliveAt), msg.New("goal.best_time", alive), fraction(alive, unlock.AliveAt)}
	case unlock.Kills > 0:
		return UnlockGoal{msg.New("goal.kills", unlock.Kills), msg.New("goal.best_kills", kills), fraction(kills, unlock.Kills)}
	case unlock.Boss.Key != "":
		return p.bossGoal(rules, unlock.Boss.ID)
	default:
		return UnlockGoal{msg.New("goal.buy", unlock.Price), msg.New("goal.coins", p.Coins), fraction(p.Coins, int64(unlock.Price))}
	}
}

func fraction[T ~int32 | ~int64](have, need T) fixed.Num {
	return fixed.One.MulDiv(int32(min(max(have, 0), need)), int32(max(need, 1)))
}
