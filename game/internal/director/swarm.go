package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// sendSwarm sends this tick's share of the swarm, in packs. It takes only the room that is free.
func sendSwarm(w *world.World) {
	swarm, dice := &w.Mode().Swarm, w.Dice(world.ForWave, 2)
	kindID, available := chooseFry(w, swarm, &dice)
	if !available {
		return
	}
	size := max(w.Rules.Enemies[kindID].Pack.Roll(&dice), 1)
	due := paced(w, &swarm.Rate).PerTick().Ratio(1, size)
	packs := due.Floor()
	if dice.Chance(due % fixed.One) {
		packs++
	}
	for room := w.Room(); packs > 0 && room > 0; packs-- {
		target := &w.Heroes[w.Living().Nth(dice.Below(w.Living().Count()))]
		if place, hidden := hiddenPlace(w, target.Pos, &dice); hidden {
			sendPack(w, kindID, min(size, room), place, target, &dice)
		}
		room -= size
	}
}

func chooseFry(w *world.World, swarm *data.Swarm, dice *fixed.Dice) (chosen data.EnemyID, available bool) {
	var seen int32
	for _, kind := range swarm.Enemies {
		if w.Rules.Enemies[kind.ID].From <= w.Run.Clock && dice.Picks(1, &seen) {
			chosen = kind.ID
		}
	}
	return chosen, seen > 0
}
