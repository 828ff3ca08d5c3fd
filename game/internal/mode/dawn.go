package mode

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/hero"
	"altair/game/internal/pickup"
	"altair/game/internal/wisp"
	"altair/game/world"
)

// beginDawn ends the fighting. With nobody left to watch, or in a game type that allows no time past its limit, it goes straight
// to the results.
func beginDawn(w *world.World, outcome world.Outcome) {
	watchers := w.PlayingSeats()
	if watchers == 0 {
		endRun(w, outcome, 0)
		return
	}
	if onMap := watchers & w.SeatsOnMap(); onMap != 0 {
		watchers = onMap
	}
	north, south := w.Heroes[watchers.Nth(0)].Pos.Y, w.Heroes[watchers.Nth(0)].Pos.Y
	for id := range watchers.All() {
		north, south = min(north, w.Heroes[id].Pos.Y), max(south, w.Heroes[id].Pos.Y)
	}
	half := w.Rules.Camera.Height / 2
	w.Run.Dawn = world.Dawn{Outcome: outcome, From: fixed.Vec{Y: north - half}, To: fixed.Vec{Y: south + half + world.DawnBurnDepth}}
	w.Run.Fence.Boss, w.Run.Blizzard = 0, world.Blizzard{} // the clock stands still from now on, so a storm would never end
	w.Hazards, w.Shots, w.Projectiles = w.Hazards[:0], w.Shots[:0], w.Projectiles[:0]
	for i := range w.Enemies {
		switch e := &w.Enemies[i]; {
		case !e.Alive() && w.KindOf(e).IsBoss(): // a guest shows its body until the death is confirmed
		case !e.Alive(), w.KindOf(e).Role != data.Horde && w.KindOf(e).Role != data.Prop:
			e.Action = world.Gone
		default:
			e.Action, e.Hidden, e.Latched = world.Walking, false, false
		}
	}
	if outcome == world.Victory {
		hero.RaiseDowned(w)
	}
	wisp.GiveAllGems(w)
	hero.SettleChoices(w)
	if w.Mode().Overtime == 0 {
		skipDawn(w)
	}
}

// skipDawn hands out all that dawn would have, and ends the run.
func skipDawn(w *world.World) {
	timing := w.DawnTiming()
	w.Run.Dawn.Age = timing.Wait + timing.Sweep + timing.Rest + 1
	UpdateDawn(w)
}

// UpdateDawn burns what the light has passed, hands out what is left to collect, and at last ends the run.
func UpdateDawn(w *world.World) {
	dawn, timing := &w.Run.Dawn, w.DawnTiming()
	if dawn.Age == timing.Wait {
		w.Emit(world.EventKey{Kind: world.DawnBroke}, fixed.Vec{})
	}
	dawn.Age++
	isOver := dawn.Age > timing.Wait+timing.Sweep+timing.Rest
	if dawn.Age > timing.Wait {
		burnEnemies(w)
		pickup.AttractRewards(w)
	}
	pickup.UpdateAll(w)
	if isOver {
		pickup.CollectRewards(w)
	}
	hero.SettleChoices(w)
	if isOver {
		endRun(w, dawn.Outcome, 0)
	}
}

// burnEnemies leaves a gem for each after a victory, but not for a swarm's thousands. They are not kills.
func burnEnemies(w *world.World) {
	burnt, isSwept := w.DawnEdge()-world.DawnBurnDepth, w.DawnSweep() == fixed.One
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if w.KindOf(e).Role != data.Prop && (isSwept || e.Pos.Y < burnt) {
			e.Action = world.Gone
			if w.Run.Dawn.Outcome == world.Victory && w.Mode().Loadout.Cards && !w.IsSwarmKind(e.Kind) && w.TrySpendWork(len(w.Pickups)) {
				pickup.Drop(w, data.Gem, e.Pos)
			}
		}
	}
}
