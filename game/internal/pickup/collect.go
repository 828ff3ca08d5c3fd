package pickup

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/internal/hero"
	"altair/game/world"
)

// Collect starts each pickup that a hero has come near on its flight, and hands over those that land.
func Collect(w *world.World) {
	active := w.Active()
	for i := range w.Pickups {
		p := &w.Pickups[i]
		switch {
		case p.Flight <= 0:
			claim(w, p, active&p.For)
		case !active.Has(p.Collector) || !w.InSight(p.Pos, w.Heroes[p.Collector].Pos):
			p.Flight = 0
		default:
			h := &w.Heroes[p.Collector]
			p.Pos = p.Pos.Add(h.Pos.Sub(p.Pos).Ratio(1, int32(p.Flight)))
			if p.Flight.CountDown() {
				grant(w, p, h)
			}
		}
	}
}

// claim gives a pickup that two heroes reach at once to the nearer.
func claim(w *world.World, p *world.Pickup, takers world.SeatSet) {
	var reached world.SeatSet
	for id := range takers.All() {
		h := &w.Heroes[id]
		reach := h.Stats.PickupRange
		if p.Kind.IsPrize() {
			reach = w.Rules.Pickups.TouchRange
		}
		if h.Pos.Near(p.Pos, reach) && w.InSight(p.Pos, h.Pos) {
			reached |= id.Only()
		}
	}
	if reached != 0 {
		p.Collector, p.Flight = w.NearestHero(reached, p.Pos).Seat, w.Rules.Pickups.Flight*w.Pace()
	}
}

func grant(w *world.World, p *world.Pickup, h *world.Hero) {
	key := world.EventKey{Kind: world.Collected, Seat: h.Seat, Subject: p.ID, Pickup: p.Kind}
	switch p.Kind {
	case world.Gem:
		h.XP = h.XP.Plus(p.Value.Mul(h.Stats.Growth))
		w.Emit(key, h.Pos)
	case world.Food:
		share := w.Rules.Pickups.FoodHeals
		if w.Run.DoubleTime {
			share = w.Rules.DoubleTime.FoodHeals
		}
		combat.Heal(w, h, h.Stats.MaxHP.Mul(share))
		w.Emit(key, h.Pos)
	case world.Coin:
		world.AddUp(&h.Purse.Gathered, w.Rules.Pickups.CoinValue)
		key.Kind = world.CoinTaken
		w.Emit(key, h.Pos)
	case world.Chest:
		openChest(w, p, h)
	case world.Magnet, world.Vacuum:
		callGems(w, h, p.Kind)
		w.Emit(key, h.Pos)
	case world.Rosary:
		banishHorde(w, h)
		w.Emit(key, h.Pos)
	}
	p.Kind = world.NoPickup
}

func openChest(w *world.World, chest *world.Pickup, h *world.Hero) {
	dice := w.TimelessDice(world.ForChest, chest.ID)
	coins := w.Rules.Pickups.ChestCoins.Roll(&dice)
	world.AddUp(&h.Purse.Chests, coins)
	var levels int32
	for range w.Rules.Pickups.ChestLevels.Roll(&dice) {
		if hero.ImproveWeapon(w, h, &dice) {
			levels++
		}
	}
	event := w.Emit(world.EventKey{Kind: world.ChestOpened, Seat: h.Seat}, h.Pos)
	event.Amount, event.Reach = fixed.Whole(coins), fixed.Whole(levels)
}
