package pickup

import (
	"altair/data"
	"altair/game/world"
)

// rewardCollector is the nearest hero who may take a gem, a coin or a chest. It is nil for any other pickup.
func rewardCollector(w *world.World, p *world.Pickup, active world.SeatSet) *world.Hero {
	if p.Kind != data.Gem && p.Kind != data.Coin && p.Kind != data.Chest {
		return nil
	}
	return w.NearestHero(eligibleCollectors(w, p, active), p.Pos)
}

// AttractRewards pulls in the gems, coins and chests that the dawn has reached.
func AttractRewards(w *world.World) {
	active, edge := w.ActiveSeats(), w.DawnEdge()
	for i := range w.Pickups {
		p := &w.Pickups[i]
		if p.FlightTimer > 0 || p.Delay > 0 || p.Pos.Y > edge && edge < w.Run.Dawn.To.Y {
			continue
		}
		if h := rewardCollector(w, p, active); h != nil {
			p.Collector, p.FlightTimer = h.Seat, w.Rules.Pickups.FarFlightDuration
		}
	}
}

// CollectRewards hands over at once whatever has not arrived yet.
func CollectRewards(w *world.World) {
	active := w.ActiveSeats()
	for i := range w.Pickups {
		if h := rewardCollector(w, &w.Pickups[i], active); h != nil {
			applyPickup(w, &w.Pickups[i], h)
		}
	}
}
