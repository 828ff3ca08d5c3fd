package shop

import (
	"altair/data"
	"altair/game/profile"
	"altair/ui/internal/ruletext"
)

// item is something for sale, as it stands for one player.
type item struct {
	name, description, icon             string
	level, maxLevel                     int
	price                               int64  // of the next level
	perLevelText, currentText, nextText string // what a level gives, and the sum before and after buying
	isClass                             bool
	buy                                 func(*profile.Progress) bool
}

func (it *item) isMaxed() bool { return it.level >= it.maxLevel }

func (it *item) isAffordable(coins int64) bool { return !it.isMaxed() && it.price <= coins }

// listItems is the upgrades, and then the classes that have a price.
func listItems(rules *data.Rules, progress *profile.Progress) (items []item) {
	for i := range rules.Upgrades {
		items = append(items, upgradeItem(&rules.Upgrades[i], progress))
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; class.Unlock.Price > 0 {
			items = append(items, classItem(class, progress))
		}
	}
	return items
}

func upgradeItem(upgrade *data.Upgrade, progress *profile.Progress) item {
	level := min(int(progress.Upgrades[upgrade.Key]), len(upgrade.Costs))
	price, _ := progress.UpgradeCost(upgrade)
	return item{
		name: upgrade.Name, description: upgrade.Description, icon: "icon/" + upgrade.Look,
		level: level, maxLevel: len(upgrade.Costs), price: price,
		perLevelText: describeBonus(upgrade, 1), currentText: describeBonus(upgrade, level), nextText: describeBonus(upgrade, level+1),
		buy: func(p *profile.Progress) bool { return p.BuyUpgrade(upgrade) },
	}
}

func classItem(class *data.Class, progress *profile.Progress) item {
	it := item{
		name: class.Name, description: class.Description, icon: "portrait/" + class.Look,
		maxLevel: 1, price: int64(class.Unlock.Price), perLevelText: "A new class", isClass: true,
		buy: func(p *profile.Progress) bool { return p.BuyClass(class) },
	}
	if progress.OwnsClass(class) {
		it.level = 1
	}
	return it
}

func describeBonus(upgrade *data.Upgrade, level int) string {
	if level == 0 {
		return "Nothing"
	}
	var sum data.Stats
	sum.Add(&upgrade.PerLevel, int32(level))
	return ruletext.Bonus(&sum)
}

// CountAffordable counts the wares of which the player could buy any one.
func CountAffordable(rules *data.Rules, progress *profile.Progress) (count int) {
	for _, it := range listItems(rules, progress) {
		if it.isAffordable(progress.Coins) {
			count++
		}
	}
	return count
}
