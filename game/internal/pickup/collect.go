package pickup

import (
	"altair/data"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

func UpdateAll(w *world.World) {
	active := w.ActiveSeats()
	for i := range w.Pickups {
		p := &w.Pickups[i]
		switch {
		case p.Delay > 0:
			p.Delay--
		case p.FlightTimer <= 0:
			assignCollector(w, p, eligibleCollectors(w, p, active))
		case !active.Has(p.Collector) || !w.HasLineOfSight(p.Pos, w.Heroes[p.Collector].Pos):
			p.FlightTimer = 0
		default:
			h := &w.Heroes[p.Collector]
			p.Pos = p.Pos.Add(h.Pos.Sub(p.Pos).MulDiv(1, int32(p.FlightTimer)))
			waits := p.Kind == data.Chest && p.FlightTimer == 1 && h.Chest.IsOpen() // or it would replace the reveal of the last
			if !waits && p.FlightTimer.CountDown() {
				applyPickup(w, p, h)
			}
		}
	}
}

// eligibleCollectors leaves coins to those who would be paid for them.
func eligibleCollectors(w *world.World, p *world.Pickup, active world.SeatSet) world.SeatSet {
	if p.Kind == data.Coin {
		active &^= w.SteppedAwaySeats()
	}
	return active & p.VisibleTo
}

// assignCollector gives a pickup to the nearer hero, if two reach it at once.
func assignCollector(w *world.World, p *world.Pickup, takers world.SeatSet) {
	var reached world.SeatSet
	for id := range takers.All() {
		h := &w.Heroes[id]
		reach := h.Stats.PickupRange
		if p.Kind.NeedsTouch() {
			reach = w.Rules.Pickups.TouchRange
		}
		if h.Pos.IsWithin(p.Pos, reach) && w.HasLineOfSight(p.Pos, h.Pos) {
			reached |= id.AsSet()
		}
	}
	if reached != 0 {
		p.Collector, p.FlightTimer = w.NearestHero(reached, p.Pos).Seat, w.Rules.Pickups.FlightDuration*w.TicksPerFrame()
	}
}

func applyPickup(w *world.World, p *world.Pickup, h *world.Hero) {
	key := world.EventKey{Kind: world.PickupCollected, Seat: h.Seat, Subject: p.ID, Pickup: p.Kind}
	switch p.Kind {
	case data.Gem:
		h.XP = h.XP.AddSat(p.Value.Mul(h.Stats.Growth))
	case data.Food:
		share := w.Rules.Pickups.FoodHeals
		if w.Run.DoubleTime {
			share = w.Rules.DoubleTime.FoodHeals
		}
		combat.HealHero(w, h, h.Stats.MaxHP.Mul(share))
	case data.Coin:
		h.Earn(&h.Earnings.Collected, w.Rules.Pickups.CoinValue)
		key.Kind = world.CoinTaken
	case data.Chest:
		hero.OpenChest(w, h, p)
	case data.Magnet:
		AttractGems(w, h, func(gem *world.Pickup) bool { return w.IsInView(h, gem.Pos, 0) })
	case data.Vacuum:
		vacuumGems(w)
	case data.Rosary:
		killEnemiesInView(w, h)
	}
	if p.Kind != data.Chest && p.Kind != data.NoPickup {
		w.Emit(key, h.Pos)
	}
	event := world.HeroEvent(data.OnPickup, h)
	event.Pickup, event.Cause = p.Kind, p.ID
	w.Raise(event)
	p.Kind = data.NoPickup
}

// AttractGems pulls some of the gems on the ground to a hero.
func AttractGems(w *world.World, h *world.Hero, isInRange func(gem *world.Pickup) bool) {
	for i := range w.Pickups {
		if gem := &w.Pickups[i]; gem.Kind == data.Gem && gem.FlightTimer <= 0 && isInRange(gem) {
			gem.Collector, gem.FlightTimer = h.Seat, w.Rules.Pickups.FarFlightDuration*w.TicksPerFrame()
		}
	}
}

// vacuumGems pulls every gem to its nearest hero.
func vacuumGems(w *world.World) {
	active := w.ActiveSeats()
	for id := range active.All() {
		h := &w.Heroes[id]
		AttractGems(w, h, func(gem *world.Pickup) bool { return w.NearestHero(active, gem.Pos) == h })
	}
}

// killEnemiesInView kills horde enemies, but not elites, and enemy projectiles. Anyone may take their gems.
func killEnemiesInView(w *world.World, finder *world.Hero) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); e.Alive() && !e.IsElite() && (kind.IsHorde() || kind.Role == data.Projectile) && w.IsInView(finder, e.Pos, 0) {
			e.ProtectedTimer = 0
			combat.KillEnemy(w, e, finder)
		}
	}
}
