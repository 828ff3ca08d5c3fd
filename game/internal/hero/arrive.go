package hero

import (
	"cmp"
	"slices"

	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// Enter puts a new hero on the map, with a build that fits its level.
func Enter(w *world.World, id world.SeatID, at fixed.Vec, level int32) {
	h := &w.Heroes[id]
	*h = world.Hero{Seat: id, Class: w.Seats[id].Class, Level: 1}
	h.Shield, h.Killer = w.Run.Modifiers.Shields, id
	place(w, h, at)
	restat(w, h)
	if w.Mode().Loadout.Cards {
		buildUp(w, h, level)
	}
	combat.Raise(h, fixed.One, 0)
}

// buildUp gives a new hero its class's weapon, and the cards of each level up to this one.
func buildUp(w *world.World, h *world.Hero, level int32) {
	h.Powers[0] = world.Power{ID: w.Rules.Classes[h.Class].Weapon.ID, Level: 1}
	for h.Level < min(level, w.Rules.Hero.Levels.Max) {
		h.Level++
		deal(w, h)
		if card := sensibleCard(w, h); card.Kind != world.CoinCard {
			take(w, h, card)
		}
	}
	h.Offer.Cards = [len(h.Offer.Cards)]world.Card{}
	learnAbilities(w, h)
	evolve(w, h)
}

// DropIn brings a newcomer into a run, beside the host and a little behind the party.
func DropIn(w *world.World, id world.SeatID) {
	level := averageLevel(w, w.Playing()).Floor() - w.Rules.Presence.LevelsBehind
	Enter(w, id, StartFor(w, id), level)
	h := &w.Heroes[id]
	if w.Mode().Versus() {
		h.ImmuneFor = w.Run.Respawn.Protection
	} else {
		Shield(w, h, w.Rules.Presence.ArrivalShield)
	}
	arrive(w, h)
}

// Shield makes a hero immune for a span of real time, after a join or a lost link. It is rationed,
// so that neither can be repeated for a lasting shield. It reports false if none was given.
func Shield(w *world.World, h *world.Hero, span fixed.Ticks) bool {
	rules, ration := &w.Rules.Presence, &h.LinkShield
	if w.Run.Clock >= ration.RenewsAt {
		ration.Used = 0
	}
	most := max(rules.ArrivalShield, rules.CutOffShield) * w.Pace()
	added := min(span*w.Pace()-h.ImmuneFor, most-ration.Used)
	if h.State != world.Alive || added <= 0 {
		return false
	}
	h.ImmuneFor += added
	ration.Used, ration.RenewsAt = ration.Used+added, w.Run.Clock+h.ImmuneFor+rules.ShieldRest*w.Pace()
	return true
}

func arrive(w *world.World, h *world.Hero) {
	h.Away = false
	w.Emit(world.EventKey{Kind: world.HeroArrived, Seat: h.Seat}, h.Pos)
}

// meetingPlace is beside the seat's own couch, or else the host.
func meetingPlace(w *world.World, id world.SeatID, otherwise fixed.Vec) fixed.Vec {
	living := w.Living()
	if company := cmp.Or(living&w.Couch(w.Seats[id].Machine)&^id.Only(), living&w.SeatsOf(w.Host), living); company != 0 {
		return w.Heroes[w.Earliest(company)].Pos
	}
	return otherwise
}

// sensibleCard is what a player would have taken: the class's own weapon, a passive that evolves
// a weapon held, and then any weapon.
func sensibleCard(w *world.World, h *world.Hero) world.Card {
	own := h.Powers[0].Card()
	hand := h.Offer.Hand()
	if slices.Contains(hand, own) {
		return own
	}
	if i := slices.IndexFunc(hand, func(card world.Card) bool { return h.LevelOf(card) == 0 && w.Completes(h, card) }); i >= 0 {
		return hand[i]
	}
	weapon := slices.IndexFunc(hand, func(card world.Card) bool { return card.Kind == world.WeaponCard })
	return hand[max(weapon, 0)]
}
