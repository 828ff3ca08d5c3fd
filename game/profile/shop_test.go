package profile_test

import (
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

// netWorth is the total price of everything that a player owns.
func netWorth(p *profile.Progress, rules *data.Rules) (total int64) {
	upgrades := p.WorldUpgrades(rules)
	for i := range rules.Upgrades {
		for _, cost := range rules.Upgrades[i].Costs[:upgrades.UpgradeLevels[i]] {
			total += int64(cost)
		}
	}
	for i := range rules.Classes {
		if p.OwnsClass(&rules.Classes[i]) {
			total += int64(rules.Classes[i].Unlock.Price)
		}
	}
	return total
}

func TestBuyingAndRefundingConserveCoins(t *testing.T) {
	rules := data.BuiltIn()
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		wealth := rng.Int64N(100 << rng.IntN(11))
		p := profile.Progress{Coins: wealth}
		for range 200 {
			switch roll := rng.IntN(80); {
			case roll == 0:
				if p.RefundUpgrades(); p.WorldUpgrades(rules) != (world.Upgrades{}) {
					t.Fatalf("seed %d: a refund left %v", seed, p.Upgrades)
				}
			case roll < 8:
				p.BuyClass(&rules.Classes[rng.IntN(len(rules.Classes))])
			default:
				upgrade := &rules.Upgrades[rng.IntN(len(rules.Upgrades))]
				cost, available := p.UpgradeCost(upgrade)
				if want := available && cost <= p.Coins; p.BuyUpgrade(upgrade) != want {
					t.Fatalf("seed %d: %s for %d was sold: %t", seed, upgrade.Name, cost, !want)
				}
			}
			if p.Coins < 0 || p.Coins+netWorth(&p, rules) != wealth {
				t.Fatalf("seed %d: %d coins and goods worth %d, from %d", seed, p.Coins, netWorth(&p, rules), wealth)
			}
		}
	}
}

func TestARefundGivesWhatWasPaidThoughPricesHaveChanged(t *testing.T) {
	p := profile.Progress{Coins: 100}
	upgrade := data.Upgrade{Costs: []int32{10, 20}}
	p.BuyUpgrade(&upgrade)
	upgrade.Costs = []int32{500, 60}
	p.BuyUpgrade(&upgrade)
	if p.Coins != 30 {
		t.Fatalf("%d coins are left, want 30", p.Coins)
	}
	p.RefundUpgrades()
	if p.RefundUpgrades(); p.Coins != 100 {
		t.Errorf("%d coins after two refunds, want 100", p.Coins)
	}
}

func TestUpgradesAreClampedToWhatTheShopSells(t *testing.T) {
	rules := data.BuiltIn()
	p := profile.Progress{Upgrades: map[string]uint8{rules.Upgrades[0].Key: 255, "gone": 3}, Cleared: []string{"gone"}}
	var want world.Upgrades
	if want.UpgradeLevels[0] = uint8(len(rules.Upgrades[0].Costs)); p.WorldUpgrades(rules) != want {
		t.Errorf("got %v, want %v", p.WorldUpgrades(rules), want)
	}
}
