package data

import (
	"altair/data/fixed"
)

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
	FarFlightDuration fixed.Ticks `toml:"far_flight" check:"positive"`
	Props             PropLoot
}

// PropLoot is the chance that a broken prop holds something, and the odds of each thing.
type PropLoot struct {
	Chance fixed.Num
	Coins  int32 `check:"few"`
	Odds   struct{ Coins, Food, Chest, Magnet, Vacuum, Rosary int32 }
}
