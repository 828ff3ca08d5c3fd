package profile

import "altair/data"

// UpgradeCost is the price of an upgrade's next level. It reports false if the player has the last.
func (p *Progress) UpgradeCost(upgrade *data.Upgrade) (int64, bool) {
	level := int(p.Upgrades[upgrade.Key])
	if level >= len(upgrade.Costs) {
		return 0, false
	}
	return int64(upgrade.Costs[level]), true
}

// BuyUpgrade reports whether the player could have an upgrade's next level.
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

// RefundUpgrades gives back all that the upgrades cost. Classes stay bought.
func (p *Progress) RefundUpgrades() { p.Coins, p.Spent, p.Upgrades = p.Coins+p.Spent, 0, nil }

// BuyClass reports whether the player could have a class that the shop sells.
func (p *Progress) BuyClass(class *data.Class) bool {
	price := int64(class.Unlock.Price)
	if price == 0 || price > p.Coins || !addUnique(&p.Classes, class.Key) {
		return false
	}
	p.Coins -= price
	return true
}
