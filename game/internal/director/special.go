package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// chooseTargetAndPos chooses whom a kind of enemy goes for, and looks for somewhere unseen to put it.
func chooseTargetAndPos(w *world.World, kind *data.Enemy, rng *fixed.RNG) (target *world.Hero, pos fixed.Vec, hidden bool) {
	switch kind.Placement {
	case data.AtWeakest:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return -int32(w.Run.Director.Threat[h.Seat]) })
	case data.AtStillest:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return int32(h.StillTicks) })
	case data.AtSummoner:
		target = highestScoringHero(w, rng, func(h *world.Hero) int32 { return countLingeringShots(w, h) })
	case data.Equidistant:
		pos, hidden = findEquidistantPos(w, rng)
		return w.NearestHero(w.LivingSeats(), pos), pos, hidden
	default:
		target = chooseTarget(w, rng)
	}
	pos, hidden = findOffScreenPos(w, target.Pos, rng)
	return target, pos, hidden
}

// highestScoringHero is the living hero with the highest score. Dice break a tie, or the first seat would draw
// every Shadow of a party on the move.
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

// countLingeringShots counts a hero's minions and pools.
func countLingeringShots(w *world.World, h *world.Hero) (count int32) {
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == h.Seat && w.Rules.AutoWeapons[s.Weapon].Duration > 0 {
			count++
		}
	}
	return count
}

// findEquidistantPos is, of a few places around the party, the one most nearly as far from each of them.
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

// spawnProps keeps a few breakable things about the party. A new one stands out of sight, and ahead
// of a hero who is going somewhere.
func spawnProps(w *world.World) {
	if !w.Run.Clock.IsMultipleOf(w.Rules.Director.Props.Interval) {
		return
	}
	living, rng := w.LivingSeats(), w.RNG(world.ForProps, 0)
	room := w.Rules.Director.Props.PerPlayer * living.Count()
	for i := range w.Enemies {
		if w.KindOf(&w.Enemies[i]).Role == data.Prop {
			room--
		}
	}
	for id := range living.All() {
		h := &w.Heroes[id]
		kind, available := chooseProp(w, &rng)
		pos, hidden := findOffScreenPos(w, w.MoveBody(h.Pos, h.Vel.WithLen(w.Rules.Camera.Height/2)), &rng)
		if room > 0 && available && hidden {
			room--
			enemy.Spawn(w, kind, pos, id)
		}
	}
}

func chooseProp(w *world.World, rng *fixed.RNG) (chosen data.EnemyID, available bool) {
	var seen int32
	for i := range w.Rules.Enemies {
		if w.Rules.Enemies[i].Role != data.Prop {
			continue
		}
		if rng.PickWeighted(1, &seen) {
			chosen = data.EnemyID(i)
		}
	}
	return chosen, seen > 0
}
