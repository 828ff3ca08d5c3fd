package pickup

import (
	"altair/data/fixed"
	"altair/game/world"
)

// dropPropLoot leaves what a broken prop held, if anything. All but food goes to whoever comes first.
func dropPropLoot(w *world.World, at fixed.Vec, luck fixed.Num, rng *fixed.RNG) {
	loot := &w.Rules.Pickups.Props
	if !rng.Chance(loot.Chance.Mul(luck)) {
		return
	}
	var held world.PickupKind
	var seen int32
	for kind, odds := range [...]int32{
		world.Coin: loot.Odds.Coins, world.Food: loot.Odds.Food, world.Chest: loot.Odds.Chest,
		world.Magnet: loot.Odds.Magnet, world.Vacuum: loot.Odds.Vacuum, world.Rosary: loot.Odds.Rosary,
	} {
		if rng.PickWeighted(odds, &seen) {
			held = world.PickupKind(kind)
		}
	}
	switch held {
	case world.Food:
		DropForEachPlayer(w, world.Food, at)
	case world.Coin:
		for i := range loot.Coins {
			spawnPickup(w, world.Pickup{Kind: world.Coin, VisibleTo: world.AllSeats}, w.MoveBody(at, fixed.TurnFraction(i, loot.Coins).Vec(scatterDistance)))
		}
	default:
		spawnPickup(w, world.Pickup{Kind: held, VisibleTo: world.AllSeats}, at)
	}
}
