// Package pickup drops gems, coins, food and chests, and hands them to whoever comes near.
package pickup

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

const (
	// scatter keeps the things that one enemy drops from hiding each other.
	scatter = 18 * fixed.One
	// Past littered, what was left behind makes way for each drop, so that there is always room for a chest.
	littered = world.MaxPickups / 2
)

// DropLoot leaves what a killed enemy held. The dice go by the enemy alone, so that a kill that was
// predicted a tick early drops the same.
func DropLoot(w *world.World, e *world.Enemy) {
	party, dice := w.Run.Party.Size, w.TimelessDice(world.ForDrops, e.ID)
	kind, luck := w.KindOf(e), w.Heroes[e.Killer].Stats.Luck
	if kind.Role != data.Horde {
		if kind.Role == data.Prop {
			openProp(w, e.Pos, luck, &dice)
		}
		return
	}
	if swarm := &w.Mode().Swarm; swarm.Holds(e.Kind) && !dice.Chance(swarm.LootChance(party, w.Run.Clock.Minutes())) {
		return
	}
	if w.Mode().Loadout.Cards {
		dropGem(w, e.Pos, kind.XP.Mul(w.Rules.Scaling.XP.At(party)).Mul(w.Mode().Pressure.XP).Mul(max(e.Mark.XP, fixed.One)))
	}
	if dice.Chance(w.Rules.Economy.CoinChance.At(party)) {
		drop(w, world.Pickup{Kind: world.Coin, For: world.Everyone}, w.Move(e.Pos, dice.Angle().Step(scatter)))
	}
	if dice.Chance(w.Rules.Pickups.FoodChance.Mul(luck)) || kind.DropsFood {
		DropForEach(w, world.Food, w.Move(e.Pos, dice.Angle().Step(scatter)))
	}
}

// DropForEach leaves one copy for each living player, which only they can see and take.
func DropForEach(w *world.World, kind world.PickupKind, at fixed.Vec) {
	for id := range w.Living().All() {
		drop(w, world.Pickup{Kind: kind, For: id.Only()}, at)
	}
}

func drop(w *world.World, p world.Pickup, at fixed.Vec) {
	if len(w.Pickups) >= littered && w.Afford(len(w.Pickups)) {
		clearLitter(w)
	}
	p.Pos = at
	w.AddPickup(p)
}

// clearLitter takes away the oldest coin or food that nobody sees.
func clearLitter(w *world.World) {
	watchers := w.OnMap()
	for i := range w.Pickups {
		if p := &w.Pickups[i]; (p.Kind == world.Coin || p.Kind == world.Food) && !w.AnySees(watchers, p.Pos, scatter) {
			p.Kind = world.NoPickup
			return
		}
	}
}

// dropGem loses no XP. On a crowded map the oldest gem that nobody sees joins the new one; if all
// are in view, the new one joins the nearest.
func dropGem(w *world.World, at fixed.Vec, xp fixed.Num) {
	if xp <= 0 {
		return
	}
	if isCrowded(w) {
		unseen, nearest := mergeCandidates(w, at)
		switch {
		case unseen != nil && len(w.Pickups) < world.MaxPickups:
			xp, unseen.Kind = xp.Plus(unseen.Value), world.NoPickup
		case nearest != nil:
			nearest.Value = nearest.Value.Plus(xp)
			return
		}
	}
	drop(w, world.Pickup{Kind: world.Gem, Value: xp, For: world.Everyone}, at)
}

// isCrowded counts gems alone, or the coins and food left behind would in time merge every drop.
func isCrowded(w *world.World) bool {
	var gems int32
	for i := range w.Pickups {
		if w.Pickups[i].Kind == world.Gem {
			gems++
		}
	}
	return gems >= w.Rules.Pickups.MergePast || len(w.Pickups) == world.MaxPickups
}

func mergeCandidates(w *world.World, at fixed.Vec) (unseen, nearest *world.Pickup) {
	watchers := w.OnMap()
	for i := range w.Pickups {
		gem := &w.Pickups[i]
		if gem.Kind != world.Gem || gem.Flight > 0 {
			continue
		}
		if nearest == nil || gem.Pos.Sub(at).Square() < nearest.Pos.Sub(at).Square() {
			nearest = gem
		}
		if !w.AnySees(watchers, gem.Pos, scatter) {
			return gem, nearest
		}
	}
	return nil, nearest
}
