package profile_test

import (
	"math/rand/v2"
	"testing"

	"altair/data"
	"altair/game/profile"
	"altair/game/world"
)

// worth is the price of all that a player has.
func worth(p *profile.Progress, rules *data.Rules) (total int64) {
	outfit := p.Outfit(rules)
	for i := range rules.Upgrades {
		for _, cost := range rules.Upgrades[i].Costs[:outfit.Upgrades[i]] {
			total += int64(cost)
		}
	}
	for i := range rules.Classes {
		if p.Owns(&rules.Classes[i]) {
			total += int64(rules.Classes[i].Unlock.Price)
		}
	}
	return total
}

func TestBuyingAndRefundingConserveCoins(t *testing.T) {
	rules := data.BuiltIn()
	for seed := range uint64(100) {
		dice := rand.New(rand.NewPCG(seed, 0))
		wealth := dice.Int64N(100 << dice.IntN(11))
		p := profile.Progress{Coins: wealth}
		for range 200 {
			switch roll := dice.IntN(80); {
			case roll == 0:
				if p.Refund(); p.Outfit(rules) != (world.Outfit{}) {
					t.Fatalf("seed %d: a refund left %v", seed, p.Upgrades)
				}
			case roll < 8:
				p.BuyClass(&rules.Classes[dice.IntN(len(rules.Classes))])
			default:
				upgrade := &rules.Upgrades[dice.IntN(len(rules.Upgrades))]
				cost, sold := p.Cost(upgrade)
				if want := sold && cost <= p.Coins; p.Buy(upgrade) != want {
					t.Fatalf("seed %d: %s for %d was sold: %t", seed, upgrade.Name, cost, !want)
				}
			}
			if p.Coins < 0 || p.Coins+worth(&p, rules) != wealth {
				t.Fatalf("seed %d: %d coins and goods worth %d, from %d", seed, p.Coins, worth(&p, rules), wealth)
			}
		}
	}
}

func TestARefundGivesWhatWasPaidThoughPricesHaveChanged(t *testing.T) {
	p := profile.Progress{Coins: 100}
	upgrade := data.Upgrade{Costs: []int32{10, 20}}
	p.Buy(&upgrade)
	upgrade.Costs = []int32{500, 60}
	p.Buy(&upgrade)
	if p.Coins != 30 {
		t.Fatalf("%d coins are left, want 30", p.Coins)
	}
	p.Refund()
	if p.Refund(); p.Coins != 100 {
		t.Errorf("%d coins after two refunds, want 100", p.Coins)
	}
}

func TestAnOutfitHoldsNothingThatTheShopDoesNotSell(t *testing.T) {
	rules := data.BuiltIn()
	p := profile.Progress{Upgrades: map[string]uint8{rules.Upgrades[0].Key: 255, "gone": 3}, Cleared: []string{"gone"}}
	var want world.Outfit
	if want.Upgrades[0] = uint8(len(rules.Upgrades[0].Costs)); p.Outfit(rules) != want {
		t.Errorf("got %v, want %v", p.Outfit(rules), want)
	}
}
