// Package elite makes elites, and runs the triggers of their affixes. Otherwise an elite is an enemy of the horde, which package
// enemy moves.
//
// Start with [Spawn] and [UpdateAll]. The director decides when one comes.
package elite

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// Spawn adds an elite of a kind, with the given affixes or else with seeded ones. It needs no room under the enemy cap. It returns
// nil if the kind cannot be an elite, or if the world has no room for another.
func Spawn(w *world.World, kindID data.EnemyID, at fixed.Vec, target world.SeatID, affixes ...data.AffixID) *world.Enemy {
	elites, kind := &w.Run.Elites, &w.Rules.Enemies[kindID]
	elite := freeEntry(elites)
	if elite == nil || !kind.CanBeElite() {
		return nil
	}
	e := enemy.Spawn(w, kindID, at, target)
	if e == nil {
		return nil
	}
	promote(w, e)

	// Names are taken in order from a seeded start, so that none repeats until all have been used.
	rng, names := w.TickIndependentRNG(world.ForElite, 0), int32(len(w.Rules.Elites.Names))
	*elite = world.Elite{Enemy: e.ID, IsActive: true, NameIndex: uint8((rng.IntN(names) + max(elites.Appeared, 0)%names) % names)}
	world.AddClamped(&elites.Appeared, 1)
	if elite.AffixCount = uint8(copy(elite.AffixList[:], affixes)); len(affixes) == 0 {
		pickAffixes(w, elite)
	}
	w.Emit(world.EventKey{Kind: world.EliteArrived, Seat: target, Subject: e.ID, Enemy: kindID}, e.Pos)
	return e
}

// freeEntry takes the entries in turn, so that a dead elite's name lasts long enough to be shown.
func freeEntry(elites *world.Elites) *world.Elite {
	for i := range uint32(data.MaxElites) {
		if elite := &elites.List[(uint32(elites.Appeared)+i)%data.MaxElites]; !elite.IsActive {
			return elite
		}
	}
	return nil
}

// promote gives a new enemy an elite's size, HP and speed.
func promote(w *world.World, e *world.Enemy) {
	const minHalves, maxHalves = 3, 5
	rules, clock := &w.Rules.Elites, w.Run.Clock
	for e.EliteHalves = minHalves; e.EliteHalves < maxHalves && w.RadiusOf(e) < rules.MinRadius; {
		e.EliteHalves++
	}
	party := fixed.One.AddSat(rules.PartyHP.Mul(max(w.Run.Party.Size, fixed.One) - fixed.One))
	e.MaxHP = max(rules.HP.At(clock.Minutes()).Mul(w.HordeHPGrowth()).Mul(party).Mul(w.Tier().HP), 1)
	speed := min(max(w.KindOf(e).Speed, rules.Speed[0]), rules.Speed[1])
	e.HP, e.Speed, e.Hidden = e.MaxHP, speed.Mul(w.Rules.Director.Speed.At(clock.Minutes())).PerTick(), false
}

// pickAffixes avoids the latest picks while there are others, so that a run shows them all.
func pickAffixes(w *world.World, elite *world.Elite) {
	elites := &w.Run.Elites
	rng := w.TickIndependentRNG(world.ForElite, world.ID(elites.Appeared))
	for range w.Rules.Elites.Affixes {
		recent := elites.RecentAffixes[:min(int(elites.PickedAffixes), len(elites.RecentAffixes))]
		id, found := pickAffix(w, &rng, elite, recent)
		if !found {
			if id, found = pickAffix(w, &rng, elite, nil); !found {
				return
			}
		}
		elite.AffixList[elite.AffixCount] = id
		elite.AffixCount++
		copy(elites.RecentAffixes[1:], elites.RecentAffixes[:])
		elites.RecentAffixes[0], elites.PickedAffixes = id, uint8(len(recent)+1)
	}
}

func pickAffix(w *world.World, rng *fixed.RNG, elite *world.Elite, avoided []data.AffixID) (chosen data.AffixID, found bool) {
	var total int32
	for i := range w.Rules.Affixes {
		id := data.AffixID(i)
		if !slices.Contains(elite.Affixes(), id) && !slices.Contains(avoided, id) && rng.PickWeighted(w.Rules.Affixes[i].Weight, &total) {
			chosen = id
		}
	}
	return chosen, total > 0
}
