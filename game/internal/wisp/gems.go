package wisp

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// gatherGems picks up the gems in reach that no living hero is about to.
func gatherGems(w *world.World, h *world.Hero) {
	rules, wisp := &w.Rules.Wisp.Gems, &h.Wisp
	for i := 0; i < len(w.Pickups) && wisp.GemCount < rules.Capacity; i++ {
		gem := &w.Pickups[i]
		if gem.Kind != data.Gem || gem.FlightTimer > 0 || !gem.Pos.IsWithin(h.Pos, rules.Reach) || isNearLivingHero(w, gem.Pos) {
			continue
		}
		wisp.GemList[wisp.GemCount], gem.Kind = gem.Value, data.NoPickup
		wisp.GemCount++
		w.Emit(world.EventKey{Kind: world.WispGathered, Seat: h.Seat, Subject: gem.ID}, gem.Pos)
	}
}

func isNearLivingHero(w *world.World, pos fixed.Vec) bool {
	for id := range w.LivingSeats().All() {
		if h := &w.Heroes[id]; pos.IsWithin(h.Pos, max(h.Stats.PickupRange, w.Rules.Wisp.Gems.LeaveWithin)) {
			return true
		}
	}
	return false
}

// giveGemToNearbyFriend hands over one gem at a time, so that a trail arrives as a stream and can be split between friends.
func giveGemToNearbyFriend(w *world.World, h *world.Hero) {
	rules := &w.Rules.Wisp.Gems
	if h.Wisp.GemCount == 0 || !w.Run.Clock.IsMultipleOf(rules.GiveInterval*w.TicksPerFrame()) {
		return
	}
	if friend := w.NearestHero(w.ActiveSeats(), h.Pos); friend != nil && friend.Pos.IsWithin(h.Pos, rules.GiveRange) {
		giveGem(w, h, friend, w.Rules.Pickups.FlightDuration)
		h.Wisp.Cooldown = max(h.Wisp.Cooldown-rules.Recharge, 0)
		w.Emit(world.EventKey{Kind: world.WispGave, Seat: h.Seat, Other: friend.Seat, Subject: world.ID(h.Wisp.GemCount)}, h.Pos)
	}
}

// giveAllGems sends the whole trail to the nearest friend, however far. With nobody in the fight, it falls to the ground.
func giveAllGems(w *world.World, h *world.Hero) {
	friend := w.NearestHero(cmp.Or(w.ActiveSeats(), w.LivingOrAwaySeats()), h.Pos)
	for h.Wisp.GemCount > 0 {
		giveGem(w, h, friend, w.Rules.Pickups.FarFlightDuration)
	}
}

// GiveAllGems empties every wisp, for dawn.
func GiveAllGems(w *world.World) {
	for id := range w.WispSeats().All() {
		giveAllGems(w, &w.Heroes[id])
	}
}

// giveGem sends the last gem of the trail to a friend, who may be nil. Where it cannot fly, the friend gets its XP at once.
func giveGem(w *world.World, h, friend *world.Hero, flight fixed.Ticks) {
	wisp := &h.Wisp
	wisp.GemCount = uint8(len(wisp.Gems())) - 1
	gem := world.Pickup{Entity: world.Entity{Pos: h.Pos}, Kind: data.Gem, Value: wisp.GemList[wisp.GemCount], VisibleTo: world.AllSeats}
	wisp.GemList[wisp.GemCount] = 0
	if friend == nil {
		w.AddPickup(gem)
		return
	}
	gem.Collector, gem.FlightTimer = friend.Seat, flight*w.TicksPerFrame()
	if !w.HasLineOfSight(h.Pos, friend.Pos) || w.AddPickup(gem) == nil {
		friend.XP = friend.XP.AddSat(gem.Value.Mul(friend.Stats.Growth))
	}
	world.AddClamped(&h.RunStats.Wisp.Gems, 1)
}
