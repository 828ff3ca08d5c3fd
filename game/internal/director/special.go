package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// placeFor chooses whom a kind of enemy goes for, and looks for somewhere unseen to put it.
func placeFor(w *world.World, kind *data.Enemy, dice *fixed.Dice) (target *world.Hero, place fixed.Vec, hidden bool) {
	switch kind.Place {
	case data.AtWeakest:
		target = foremost(w, dice, func(h *world.Hero) int32 { return -int32(w.Run.Director.Threat[h.Seat]) })
	case data.AtStillest:
		target = foremost(w, dice, func(h *world.Hero) int32 { return int32(h.StillFor) })
	case data.AtSummoner:
		target = foremost(w, dice, func(h *world.Hero) int32 { return lingering(w, h) })
	case data.Equidistant:
		place, hidden = evenPlace(w, dice)
		return w.NearestHero(w.Living(), place), place, hidden
	default:
		target = chooseTarget(w, dice)
	}
	place, hidden = hiddenPlace(w, target.Pos, dice)
	return target, place, hidden
}

// foremost is the living hero with the highest score. Dice break a tie, or the first seat would draw
// every Shadow of a party on the move.
func foremost(w *world.World, dice *fixed.Dice, score func(*world.Hero) int32) *world.Hero {
	var best world.SeatSet
	var highest int32
	for id := range w.Living().All() {
		switch own := score(&w.Heroes[id]); {
		case best == 0 || own > highest:
			best, highest = id.Only(), own
		case own == highest:
			best |= id.Only()
		}
	}
	return &w.Heroes[best.Nth(dice.Below(best.Count()))]
}

// lingering counts a hero's minions and pools.
func lingering(w *world.World, h *world.Hero) (count int32) {
	for i := range w.Shots {
		if s := &w.Shots[i]; s.Owner == h.Seat && w.Rules.Powers[s.Power].Duration > 0 {
			count++
		}
	}
	return count
}

// evenPlace is, of a few places around the party, the one most nearly as far from each of them.
func evenPlace(w *world.World, dice *fixed.Dice) (best fixed.Vec, found bool) {
	const tries = 12
	living := w.Living()
	var least fixed.Num
	for range tries {
		place, hidden := hiddenPlace(w, w.Centroid(living), dice)
		nearest := place.Sub(w.NearestHero(living, place).Pos).Len()
		var spread fixed.Num
		for id := range living.All() {
			spread = max(spread, place.Sub(w.Heroes[id].Pos).Len()-nearest)
		}
		if hidden && (!found || spread < least) {
			best, least, found = place, spread, true
		}
	}
	return best, found
}

// setProps keeps a few breakable things about the party. A new one stands out of sight, and ahead
// of a hero who is going somewhere.
func setProps(w *world.World) {
	if !w.Run.Clock.Every(w.Rules.Director.Props.Every) {
		return
	}
	living, dice := w.Living(), w.Dice(world.ForProps, 0)
	room := w.Rules.Director.Props.PerPlayer * living.Count()
	for i := range w.Enemies {
		if w.KindOf(&w.Enemies[i]).Role == data.Prop {
			room--
		}
	}
	for id := range living.All() {
		h := &w.Heroes[id]
		kind, available := chooseProp(w, &dice)
		place, hidden := hiddenPlace(w, w.Move(h.Pos, h.Vel.Resize(w.Rules.Camera.Height/2)), &dice)
		if room > 0 && available && hidden {
			room--
			enemy.Spawn(w, kind, place, id)
		}
	}
}

func chooseProp(w *world.World, dice *fixed.Dice) (chosen data.EnemyID, available bool) {
	var seen int32
	for i := range w.Rules.Enemies {
		if w.Rules.Enemies[i].Role != data.Prop {
			continue
		}
		if dice.Picks(1, &seen) {
			chosen = data.EnemyID(i)
		}
	}
	return chosen, seen > 0
}
