package shop

import (
	"strings"

	"altair/data"
	"altair/game/profile"
)

// ware is something for sale, as it stands for one player.
type ware struct {
	name, purpose, icon string
	level, levels       int
	price               int64  // of the next level
	each, now, next     string // what a level gives, and the sum before and after buying
	isClass             bool
	buy                 func(*profile.Progress) bool
}

func (w *ware) soldOut() bool { return w.level >= w.levels }

func (w *ware) affordable(coins int64) bool { return !w.soldOut() && w.price <= coins }

// stock is the upgrades, and then the classes that have a price.
func stock(rules *data.Rules, progress *profile.Progress) (wares []ware) {
	for i := range rules.Upgrades {
		wares = append(wares, upgradeWare(&rules.Upgrades[i], progress))
	}
	for i := range rules.Classes {
		if class := &rules.Classes[i]; class.Unlock.Price > 0 {
			wares = append(wares, classWare(class, progress))
		}
	}
	return wares
}

func upgradeWare(upgrade *data.Upgrade, progress *profile.Progress) ware {
	level := min(int(progress.Upgrades[upgrade.Key]), len(upgrade.Costs))
	price, _ := progress.Cost(upgrade)
	return ware{
		name: upgrade.Name, purpose: upgrade.Description, icon: "icon/" + upgrade.Look,
		level: level, levels: len(upgrade.Costs), price: price,
		each: bonus(upgrade, 1), now: bonus(upgrade, level), next: bonus(upgrade, level+1),
		buy: func(p *profile.Progress) bool { return p.Buy(upgrade) },
	}
}

func classWare(class *data.Class, progress *profile.Progress) ware {
	w := ware{
		name: class.Name, purpose: class.Description, icon: "portrait/" + class.Look,
		levels: 1, price: int64(class.Unlock.Price), each: "A new class", isClass: true,
		buy: func(p *profile.Progress) bool { return p.BuyClass(class) },
	}
	if progress.Owns(class) {
		w.level = 1
	}
	return w
}

func bonus(upgrade *data.Upgrade, level int) string {
	if level == 0 {
		return "Nothing"
	}
	var sum data.Stats
	sum.Add(&upgrade.Each, int32(level))
	return strings.Join(sum.Changes(), ", ")
}

// Affordable counts the wares of which the player could buy any one.
func Affordable(rules *data.Rules, progress *profile.Progress) (count int) {
	for _, w := range stock(rules, progress) {
		if w.affordable(progress.Coins) {
			count++
		}
	}
	return count
}
