package pickup

import (
	"altair/data/fixed"
	"altair/game/world"
)

// openProp leaves what a broken prop held, if anything. All but food goes to whoever comes first.
func openProp(w *world.World, at fixed.Vec, luck fixed.Num, dice *fixed.Dice) {
	loot := &w.Rules.Pickups.Props
	if !dice.Chance(loot.Chance.Mul(luck)) {
		return
	}
	var held world.PickupKind
	var seen int32
	for kind, odds := range [...]int32{
		world.Coin: loot.Odds.Coins, world.Food: loot.Odds.Food, world.Chest: loot.Odds.Chest,
		world.Magnet: loot.Odds.Magnet, world.Vacuum: loot.Odds.Vacuum, world.Rosary: loot.Odds.Rosary,
	} {
		if dice.Picks(odds, &seen) {
			held = world.PickupKind(kind)
		}
	}
	switch held {
	case world.Food:
		DropForEach(w, world.Food, at)
	case world.Coin:
		for i := range loot.Coins {
			drop(w, world.Pickup{Kind: world.Coin, For: world.Everyone}, w.Move(at, fixed.Share(i, loot.Coins).Step(scatter)))
		}
	default:
		drop(w, world.Pickup{Kind: held, For: world.Everyone}, at)
	}
}
