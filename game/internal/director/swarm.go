package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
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
		if place, hidden := edgePlace(w, target, &dice); hidden {
			sendPack(w, kindID, min(size, room), place, target, &dice)
		}
		room -= size
	}
}

// edgePlace looks for a place just outside a hero's view, where a whole pack is unseen.
func edgePlace(w *world.World, h *world.Hero, dice *fixed.Dice) (place fixed.Vec, hidden bool) {
	const tries = 4
	view, margin := w.ViewOf(h), enemy.ViewMargin+w.Rules.Director.PackSpread
	half := fixed.Vec{X: w.Rules.Camera.Width.Mul(view.Zoom)/2 + margin + fixed.One, Y: w.Rules.Camera.Height.Mul(view.Zoom)/2 + margin + fixed.One}
	for range tries {
		offset, side := fixed.Vec{X: dice.Range(-half.X, half.X), Y: dice.Range(-half.Y, half.Y)}, fixed.Num(2*dice.Below(2)-1)
		if dice.Chance(half.X.Div(half.X.Plus(half.Y))) {
			offset.Y = side * half.Y
		} else {
			offset.X = side * half.X
		}
		if place = w.Move(view.Centre, offset); !w.AnySees(w.OnMap(), place, margin) {
			return place, true
		}
	}
	return place, false
}

// strayed reports whether one of the swarm has been left behind. It goes far sooner than other enemies,
// or a slow tail that nobody sees would fill the cap.
func strayed(w *world.World, e *world.Enemy, watchers world.SeatSet) bool {
	swarm := &w.Mode().Swarm
	return swarm.Holds(e.Kind) && !w.AnySees(watchers, e.Pos, enemy.ViewMargin+2*w.Rules.Director.PackSpread+swarm.Leash)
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
