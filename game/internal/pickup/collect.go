package pickup

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

func UpdateAll(w *world.World) {
	active := w.ActiveSeats()
	for i := range w.Pickups {
		p := &w.Pickups[i]
		switch {
		case p.FlightTimer <= 0:
			assignCollector(w, p, active&p.VisibleTo)
		case !active.Has(p.Collector) || !w.HasLineOfSight(p.Pos, w.Heroes[p.Collector].Pos):
			p.FlightTimer = 0
		default:
			h := &w.Heroes[p.Collector]
			p.Pos = p.Pos.Add(h.Pos.Sub(p.Pos).MulDiv(1, int32(p.FlightTimer)))
			if p.FlightTimer.CountDown() {
				applyPickup(w, p, h)
			}
		}
	}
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
	case world.Gem:
		h.XP = h.XP.AddSat(p.Value.Mul(h.Stats.Growth))
	case world.Food:
		share := w.Rules.Pickups.FoodHeals
		if w.Run.DoubleTime {
			share = w.Rules.DoubleTime.FoodHeals
		}
		combat.HealHero(w, h, h.Stats.MaxHP.Mul(share))
	case world.Coin:
		world.AddClamped(&h.Earnings.Collected, w.Rules.Pickups.CoinValue)
		key.Kind = world.CoinTaken
	case world.Chest:
		openChest(w, p, h)
	case world.Magnet, world.Vacuum:
		attractGems(w, h, p.Kind)
	case world.Rosary:
		killEnemiesInView(w, h)
	}
	if p.Kind != world.Chest && p.Kind != world.NoPickup {
		w.Emit(key, h.Pos)
	}
	p.Kind = world.NoPickup
}

func openChest(w *world.World, chest *world.Pickup, h *world.Hero) {
	rng := w.TickIndependentRNG(world.ForChest, chest.ID)
	coins := w.Rules.Pickups.ChestCoins.Random(&rng)
	world.AddClamped(&h.Earnings.Chests, coins)
	var levels int32
	for range w.Rules.Pickups.ChestLevels.Random(&rng) {
		if hero.UpgradeRandomWeapon(w, h, &rng) {
			levels++
		}
	}
	event := w.Emit(world.EventKey{Kind: world.ChestOpened, Seat: h.Seat}, h.Pos)
	event.Amount, event.Reach = fixed.FromInt(coins), fixed.FromInt(levels)
}

// attractGems pulls the gems in the finder's view to the finder, for a magnet. A vacuum pulls every gem to its nearest hero.
func attractGems(w *world.World, finder *world.Hero, kind world.PickupKind) {
	active := w.ActiveSeats()
	for i := range w.Pickups {
		gem := &w.Pickups[i]
		switch {
		case gem.Kind != world.Gem || gem.FlightTimer > 0:
		case kind == world.Vacuum:
			gem.Collector, gem.FlightTimer = w.NearestHero(active, gem.Pos).Seat, w.Rules.Pickups.FarFlightDuration*w.TicksPerFrame()
		case w.IsInView(finder, gem.Pos, 0):
			gem.Collector, gem.FlightTimer = finder.Seat, w.Rules.Pickups.FarFlightDuration*w.TicksPerFrame()
		}
	}
}

// killEnemiesInView kills horde enemies and enemy projectiles. Anyone may take their gems.
func killEnemiesInView(w *world.World, finder *world.Hero) {
	for i := range w.Enemies {
		e := &w.Enemies[i]
		if kind := w.KindOf(e); e.Alive() && (kind.IsHorde() || kind.Role == data.Projectile) && w.IsInView(finder, e.Pos, 0) {
			e.ProtectedTimer = 0
			combat.KillEnemy(w, e, finder)
		}
	}
}
