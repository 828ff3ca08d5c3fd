// Package pickup drops gems, coins, food and chests, and hands them to whoever comes near.
package pickup

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

const (
	// scatterDistance keeps the things that one enemy drops from hiding each other.
	scatterDistance = 18 * fixed.One
	// Past cleanupThreshold each drop removes an old one, so that there is always room for a chest.
	cleanupThreshold = world.MaxPickups / 2
)

// DropLoot keys its RNG by the enemy alone, so that a kill predicted a tick early drops the same loot.
func DropLoot(w *world.World, e *world.Enemy) {
	party, rng := w.Run.Party.Size, w.TickIndependentRNG(world.ForDrops, e.ID)
	kind, luck := w.KindOf(e), w.Heroes[e.Killer].Stats.Luck
	if kind.Role != data.Horde {
		if kind.IsLootProp() {
			dropPropLoot(w, e.Pos, luck, &rng)
		}
		return
	}
	if w.IsSwarmKind(e.Kind) && !rng.Chance(w.Mode().Swarm.LootChance(party, w.Run.Clock.Minutes())) {
		return
	}
	if w.Mode().Loadout.Cards {
		dropGem(w, e.Pos, kind.XP.Mul(w.Rules.Scaling.XP.At(party)).Mul(w.Mode().Pressure.XP).Mul(w.XPFactor(e)))
	}
	if rng.Chance(w.Rules.Economy.CoinChance.At(party)) {
		Drop(w, data.Coin, w.MoveBody(e.Pos, rng.Angle().Vec(scatterDistance)))
	}
	if rng.Chance(w.Rules.Pickups.FoodChance.Mul(luck)) || kind.DropsFood {
		Drop(w, data.Food, w.MoveBody(e.Pos, rng.Angle().Vec(scatterDistance)))
	}
}

// DropBossRewards leaves each living player a chest, which appears once the boss's death has played, and pulls in every gem.
func DropBossRewards(w *world.World, at fixed.Vec) {
	dropForEachPlayer(w, world.Pickup{Kind: data.Chest, HasRelic: true, Delay: w.Rules.Pickups.BossChestDelay * w.TicksPerFrame()}, at)
	vacuumGems(w)
}

// DropSmallChests leaves each living player a small chest.
func DropSmallChests(w *world.World, at fixed.Vec) {
	dropForEachPlayer(w, world.Pickup{Kind: data.Chest, IsSmall: true}, at)
}

// Drop leaves a pickup. Each player gets their own food, and the rest goes to whoever comes first.
func Drop(w *world.World, kind data.PickupKind, at fixed.Vec) {
	switch kind {
	case data.Food:
		dropForEachPlayer(w, world.Pickup{Kind: kind}, at)
	case data.Gem:
		dropGem(w, at, w.Rules.Pickups.Gems[1])
	default:
		spawnPickup(w, world.Pickup{Kind: kind, VisibleTo: world.AllSeats}, at)
	}
}

// ThrowCoinTo sends a hero a coin of their own, from one side.
func ThrowCoinTo(w *world.World, h *world.Hero, side fixed.Angle) {
	const distance = 140 * fixed.One
	flight := w.Rules.Pickups.FarFlightDuration * w.TicksPerFrame()
	spawnPickup(w, world.Pickup{Kind: data.Coin, VisibleTo: h.Seat.AsSet(), Collector: h.Seat, FlightTimer: flight}, h.Pos.Add(side.Vec(distance)))
}

// dropForEachPlayer leaves one copy for each living player, which only they can see and take. The others make up for a chest
// when they come back.
func dropForEachPlayer(w *world.World, p world.Pickup, at fixed.Vec) {
	if p.HasRelic {
		w.RecordMissed(world.Missed{Relics: 1})
	} else if p.Kind == data.Chest {
		w.RecordMissed(world.Missed{Cards: 1})
	}
	for id := range w.LivingSeats().All() {
		p.VisibleTo = id.AsSet()
		spawnPickup(w, p, at)
	}
}

func spawnPickup(w *world.World, p world.Pickup, at fixed.Vec) {
	if len(w.Pickups) >= cleanupThreshold && w.TrySpendWork(len(w.Pickups)) {
		removeOldestUnseen(w)
	}
	p.Pos = w.NearestReachablePos(at)
	w.AddPickup(p)
}

func removeOldestUnseen(w *world.World) {
	viewers := w.SeatsOnMap()
	for i := range w.Pickups {
		if p := &w.Pickups[i]; (p.Kind == data.Coin || p.Kind == data.Food) && !w.IsInAnyView(viewers, p.Pos, scatterDistance) {
			p.Kind = data.NoPickup
			return
		}
	}
}

// dropGem never loses XP. On a crowded map the oldest unseen gem merges into the new one. If all are in view, the new one merges
// into the nearest.
func dropGem(w *world.World, at fixed.Vec, xp fixed.Num) {
	if xp <= 0 {
		return
	}
	if shouldMergeGems(w) {
		unseen, nearest := mergeCandidates(w, at)
		switch {
		case unseen != nil && len(w.Pickups) < world.MaxPickups:
			xp, unseen.Kind = xp.AddSat(unseen.Value), data.NoPickup
		case nearest != nil:
			nearest.Value = nearest.Value.AddSat(xp)
			return
		}
	}
	spawnPickup(w, world.Pickup{Kind: data.Gem, Value: xp, VisibleTo: world.AllSeats}, at)
}

// shouldMergeGems counts gems alone, or the coins and food left behind would in time merge every drop.
func shouldMergeGems(w *world.World) bool {
	gems := world.Count(w.Pickups, func(p *world.Pickup) bool { return p.Kind == data.Gem })
	return gems >= w.Rules.Pickups.MergeThreshold || len(w.Pickups) == world.MaxPickups
}

// mergeCandidates tests the nearest hero's view first, which settles it for most gems.
func mergeCandidates(w *world.World, at fixed.Vec) (unseen, nearest *world.Pickup) {
	var nearestDistance int64
	viewers := w.SeatsOnMap()
	viewer := w.NearestHero(viewers, at)
	for i := range w.Pickups {
		gem := &w.Pickups[i]
		if gem.Kind != data.Gem || gem.FlightTimer > 0 {
			continue
		}
		if distance := gem.Pos.Sub(at).LenSquared(); nearest == nil || distance < nearestDistance {
			nearest, nearestDistance = gem, distance
		}
		if (viewer == nil || !w.IsInView(viewer, gem.Pos, scatterDistance)) && !w.IsInAnyView(viewers, gem.Pos, scatterDistance) {
			return gem, nearest
		}
	}
	return nil, nearest
}

func dropPropLoot(w *world.World, at fixed.Vec, luck fixed.Num, rng *fixed.RNG) {
	loot := &w.Rules.Pickups.Props
	if !rng.Chance(loot.Chance.Mul(luck)) {
		return
	}
	var held data.PickupKind
	var seen int32
	for kind, odds := range [...]int32{
		data.Coin: loot.Odds.Coins, data.Food: loot.Odds.Food, data.Chest: loot.Odds.Chest,
		data.Magnet: loot.Odds.Magnet, data.Vacuum: loot.Odds.Vacuum, data.Rosary: loot.Odds.Rosary,
	} {
		if rng.PickWeighted(odds, &seen) {
			held = data.PickupKind(kind)
		}
	}
	if held != data.Coin {
		Drop(w, held, at)
		return
	}
	for i := range loot.Coins {
		Drop(w, data.Coin, w.MoveBody(at, fixed.TurnFraction(i, loot.Coins).Vec(scatterDistance)))
	}
}
