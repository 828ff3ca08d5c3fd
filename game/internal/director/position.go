package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// findOffScreenPos looks for a position where a whole pack is at spawning distance from the target, and out of view.
func findOffScreenPos(w *world.World, target fixed.Vec, rng *fixed.RNG) (pos fixed.Vec, hidden bool) {
	const tries = 12
	viewers, distance, spread := w.SeatsOnMap(), w.Rules.Director.SpawnDistance, w.Rules.Director.PackSpread
	if h := w.NearestHero(viewers, target); h != nil {
		view := w.ViewOf(h)
		target = target.Add(view.Center.Sub(h.Pos))
		distance[0], distance[1] = distance[0].Mul(view.Zoom), distance[1].Mul(view.Zoom)
	}
	for range tries {
		wanted := w.MoveFlier(target, rng.Angle().Vec(rng.NumBetween(distance[0]+spread, distance[1]-spread)))
		pos = w.NearestFreePos(wanted) // which may be much nearer, at the side of a valley
		isInRange := pos == wanted || !pos.IsWithin(target, distance[0]+spread) && pos.IsWithin(target, distance[1]-spread)
		if isInRange && !w.IsInAnyView(viewers, pos, enemy.ViewMargin+spread) {
			return pos, true
		}
	}
	return pos, false
}

// despawnStragglers removes enemies that everyone has left behind, and refunds their cost.
func despawnStragglers(w *world.World) {
	const every = fixed.Second / 2
	if !w.Run.Clock.IsMultipleOf(every) {
		return
	}
	viewers := w.SeatsOnMap()
	for i := range w.Enemies {
		e := &w.Enemies[i]
		kind := w.KindOf(e)
		goesWithOwner := kind.Role == data.Phylactery || kind.Role == data.Objective // its master or its event
		if !e.Alive() || kind.IsBoss() || e.IsElite() || goesWithOwner {
			continue
		}
		if isSwarmStraggler(w, e, viewers) {
			e.Action = world.Gone
			continue
		}
		view := w.ViewOf(w.NearestHero(viewers, e.Pos))
		if !e.Pos.IsWithin(view.Center, w.Rules.Director.DespawnDistance.Mul(view.Zoom)) && !w.IsInAnyView(viewers, e.Pos, enemy.ViewMargin) {
			e.Action = world.Gone
			w.Run.Director.Budget = w.Run.Director.Budget.AddSat(kind.Cost)
		}
	}
}

func chooseTargetAndPos(w *world.World, kind *data.Enemy, rng *fixed.RNG) (target *world.Hero, pos fixed.Vec, hidden bool) {
	switch kind.Placement {
	case data.AtWeakest:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return -int32(w.Run.Director.Threat[h.Seat]) })
	case data.AtStillest:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return int32(h.StillTicks) })
	case data.AtSummoner:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return countMinionsAndPools(w, h) })
	case data.Equidistant:
		pos, hidden = findEquidistantPos(w, rng)
		return w.NearestHero(w.LivingSeats(), pos), pos, hidden
	default:
		target = chooseTarget(w, rng)
	}
	pos, hidden = findOffScreenPos(w, target.Pos, rng)
	return target, pos, hidden
}

// highestScoringHero breaks ties at random. Otherwise the first seat would attract every Shadow while the party is moving.
func highestScoringHero(w *world.World, rng *fixed.RNG, score func(*world.Hero) int32) *world.Hero {
	var best world.SeatSet
	var highest int32
	for id := range w.LivingSeats().All() {
		switch own := score(&w.Heroes[id]); {
		case best == 0 || own > highest:
			best, highest = id.AsSet(), own
		case own == highest:
			best |= id.AsSet()
		}
	}
	return &w.Heroes[best.Nth(rng.IntN(best.Count()))]
}

// countMinionsAndPools counts a hero's minions and pools.
func countMinionsAndPools(w *world.World, h *world.Hero) int32 {
	return world.Count(w.Shots, func(s *world.Shot) bool { return s.Owner == h.Seat && w.Rules.AutoWeapons[s.Weapon].Duration > 0 })
}

// findEquidistantPos tries a few positions around the party, and picks the one whose distances to the heroes differ least.
func findEquidistantPos(w *world.World, rng *fixed.RNG) (best fixed.Vec, found bool) {
	const tries = 12
	living := w.LivingSeats()
	var minSpread fixed.Num
	for range tries {
		pos, hidden := findOffScreenPos(w, w.Centroid(living), rng)
		nearest := pos.Sub(w.NearestHero(living, pos).Pos).Len()
		var spread fixed.Num
		for id := range living.All() {
			spread = max(spread, pos.Sub(w.Heroes[id].Pos).Len()-nearest)
		}
		if hidden && (!found || spread < minSpread) {
			best, minSpread, found = pos, spread, true
		}
	}
	return best, found
}
