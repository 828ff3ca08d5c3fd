package pickup

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// rewardDelay lets an objective's celebration play before its chest appears.
const rewardDelay = fixed.Second

// DropEventReward leaves a chest for each living player.
func DropEventReward(w *world.World, reward data.StageEventReward, at fixed.Vec) {
	if reward != data.NoReward {
		dropForEachPlayer(w, world.Pickup{
			Kind: data.Chest, IsSmall: reward == data.SmallChestReward, HasRelic: reward == data.RelicReward, Delay: rewardDelay * w.TicksPerFrame(),
		}, at)
	}
}

// TakeGems removes the gems that lie near a position, and returns their XP.
func TakeGems(w *world.World, at fixed.Vec, radius fixed.Num) (xp fixed.Num) {
	for i := range w.Pickups {
		if gem := &w.Pickups[i]; gem.Kind == data.Gem && gem.FlightTimer <= 0 && gem.Pos.IsWithin(at, radius) {
			xp, gem.Kind = xp.AddSat(gem.Value), data.NoPickup
		}
	}
	return xp
}

// ShareGems sends an equal gem from a position to each hero in the fight. What it cannot send, it leaves on the ground.
func ShareGems(w *world.World, from fixed.Vec, xp fixed.Num) {
	active := w.ActiveSeats()
	each := xp.MulDiv(1, active.Count())
	for id := range active.All() {
		gem := world.Pickup{
			Entity: world.Entity{Pos: from}, Kind: data.Gem, Value: each, VisibleTo: world.AllSeats,
			Collector: id, FlightTimer: w.Rules.Pickups.FarFlightDuration * w.TicksPerFrame(),
		}
		if each > 0 && w.AddPickup(gem) != nil {
			xp -= each
		}
	}
	dropGem(w, from, xp)
}
