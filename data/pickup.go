package data

import "altair/data/fixed"

type PickupKind uint8

const (
	NoPickup PickupKind = iota
	Gem
	Coin
	Food
	Chest
	Magnet
	Vacuum
	Rosary
)

// PickupNames are the kinds' names in the rule files, in order.
var PickupNames = [...]string{"none", "gem", "coin", "food", "chest", "magnet", "vacuum", "rosary"}

func (k *PickupKind) UnmarshalText(text []byte) error { return parseEnum(k, text, PickupNames[:]...) }

// NeedsTouch reports whether a hero must walk onto it. Gems and coins are attracted from farther away.
func (k PickupKind) NeedsTouch() bool { return k >= Food }

// Pickups is pickups.toml.
type Pickups struct {
	FlightDuration    fixed.Ticks `toml:"flight" check:"positive"`
	TouchRange        fixed.Num   `toml:"touch_range"`
	Gems              [3]fixed.Num
	MergeThreshold    int32       `toml:"merge_past"`
	CoinValue         int32       `toml:"coin_value"`
	FoodChance        fixed.Num   `toml:"food_chance"`
	FoodHeals         fixed.Num   `toml:"food_heals"`
	ChestLevels       Span[int32] `toml:"chest_levels" check:"few"`
	ChestCoins        Span[int32] `toml:"chest_coins"`
	JackpotChance     fixed.Num   `toml:"jackpot_chance"`
	JackpotCoins      fixed.Num   `toml:"jackpot_coins"`
	BossChestDelay    fixed.Ticks `toml:"boss_chest_delay"`
	RevealDuration    fixed.Ticks `toml:"chest_reveal" check:"positive"`
	FarFlightDuration fixed.Ticks `toml:"far_flight" check:"positive"`
	SmallChest        SmallChest  `toml:"small_chest"`
	Props             PropLoot
}

// SmallChest is what an elite leaves.
type SmallChest struct {
	Levels         Span[int32] `check:"few"`
	Coins          Span[int32]
	RevealDuration fixed.Ticks `toml:"reveal" check:"positive"`
}

// PropLoot is the chance that a broken prop drops loot, and the weight of each kind.
type PropLoot struct {
	Chance fixed.Num
	Coins  int32 `check:"few"`
	Odds   struct{ Coins, Food, Chest, Magnet, Vacuum, Rosary int32 }
}
