// Package director decides which enemies come, when, and for whom.
package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// Direct sends what this tick's budget and schedule call for.
func Direct(w *world.World) {
	if w.Living() == 0 {
		return
	}
	if w.Run.Clock.Every(w.Rules.Distribution.RankEvery) {
		rankThreat(w)
	}
	recallStragglers(w)
	keepSchedule(w)
	setProps(w)
	if !w.AnyStage(func(stage *data.Phase) bool { return stage.StopsSpawns }) {
		spend(w)
		sendSwarm(w)
	}
}

// spend saves up for the next pack, and sends it once it is paid for.
func spend(w *world.World) {
	director := &w.Run.Director
	dice := w.TimelessDice(world.ForPackKind, world.ID(director.Packs))
	kindID, available := chooseKind(w, &dice)
	if !available {
		return
	}
	kind := &w.Rules.Enemies[kindID]
	size := kind.Pack.Roll(&dice)
	cost := kind.Cost.Ratio(size, 1)
	rate := paced(w, &w.Rules.Director.Budget).Mul(w.Mode().Pressure.Budget)
	director.Budget = min(director.Budget.Plus(rate.PerTick()), max(w.Rules.Director.MostSaved, cost))
	if director.Budget < cost {
		return
	}
	director.Packs++
	target, place, hidden := placeFor(w, kind, &dice)
	if !hidden || enemy.MakeRoom(w, size) < size {
		return
	}
	director.Budget -= cost
	sendPack(w, kindID, size, place, target, &dice)
}

func sendPack(w *world.World, kind data.EnemyID, size int32, place fixed.Vec, target *world.Hero, dice *fixed.Dice) {
	spread := w.Rules.Director.PackSpread
	for range size {
		enemy.Spawn(w, kind, place.Add(dice.Angle().Step(dice.Range(0, spread))), target.Seat)
	}
}

// paced is one player's rate, as the clock, the party and the bosses make it.
func paced(w *world.World, rate *data.Curve) fixed.Num {
	return rate.At(w.Run.Clock.Minutes()).Mul(w.Rules.Scaling.Budget.At(w.Run.Party.Size)).Mul(bossPacing(w))
}

// bossPacing swells the horde before a boss, thins it during the fight and rests it afterwards.
func bossPacing(w *world.World) fixed.Num {
	pacing, clock := &w.Rules.Director.Bosses, w.Run.Clock
	for i := range w.Run.Fights {
		switch fight := &w.Run.Fights[i]; {
		case fight.Raging():
			return pacing.FightRate
		case fight.Won && clock < fight.Ended+pacing.Lull:
			return pacing.LullRate
		}
	}
	for i := range w.Rules.Enemies {
		if kind := &w.Rules.Enemies[i]; kind.IsBoss() && clock < kind.From && clock >= kind.From-pacing.BuildUp {
			return pacing.BuildUpRate
		}
	}
	return fixed.One
}

func chooseKind(w *world.World, dice *fixed.Dice) (chosen data.EnemyID, available bool) {
	var seen int32
	for i := range w.Rules.Enemies {
		if kind := &w.Rules.Enemies[i]; kind.Weight > 0 && kind.From <= w.Run.Clock {
			if dice.Picks(kind.Weight, &seen) {
				chosen = data.EnemyID(i)
			}
		}
	}
	return chosen, seen > 0
}

// Flood fills the horde up to a size at once, for measuring.
func Flood(w *world.World, size int32) {
	for i := range size - w.Horde() {
		dice := w.Dice(world.ForPackKind, world.ID(i))
		target := chooseTarget(w, &dice)
		kind, available := chooseKind(w, &dice)
		if !available {
			return
		}
		place, _ := hiddenPlace(w, target.Pos, &dice)
		enemy.Spawn(w, kind, place, target.Seat)
	}
}
