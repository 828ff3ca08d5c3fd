package hero

import (
	"cmp"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// catchUp brings a hero who was dead or away to the level of a drop-in, and gives it the cards and relics of the chests that it
// missed. It keeps its build. It never gets more than the party gained meanwhile, and no coins.
func catchUp(w *world.World, h *world.Hero) {
	missed, before := h.Missed, h.Level
	h.Missed = world.Missed{}
	if !w.Mode().Loadout.Cards {
		return
	}
	level := min(partyLevel(w, ^h.Seat.AsSet())-w.Rules.Presence.LevelsBehind, h.Level+missed.Levels.Floor())
	if level > h.Level || missed.Cards > 0 {
		growQuietly(w, h, level, missed.Cards)
	}
	world.AddClamped(&h.Offer.PendingRelics, min(max(missed.Relics, 0), data.RelicSlots)) // too big a choice to make for the player
	if h.Level > before {
		w.Emit(world.EventKey{Kind: world.HeroCaughtUp, Seat: h.Seat}, h.Pos).Amount = fixed.FromInt(h.Level - before)
	}
}

// partyLevel is the average of those who are still in the fight. If they are all dead, it is the highest that any of them reached.
func partyLevel(w *world.World, party world.SeatSet) (level int32) {
	if fighting := cmp.Or(w.SeatsOnMap()&party, w.LivingOrAwaySeats()&party); fighting != 0 {
		return averageLevel(w, fighting).Floor()
	}
	for id := range party.All() {
		level = max(level, w.Heroes[id].Level)
	}
	return level
}

// growQuietly is growTo for a hero who is already in the run. Its own pending choices are dealt again afterwards.
func growQuietly(w *world.World, h *world.Hero, level, cards int32) {
	state, offer := h.State, h.Offer
	h.State, h.Offer.PendingEpics = world.NoHero, 0 // as while spawning: no event for each card, and no epic hands
	growTo(w, h, level, cards)
	if offer.Serial = h.Offer.Serial; offer.Hand != world.ShrineHand {
		clear(offer.Cards[:])
	}
	h.State, h.Offer = state, offer
}
