package bot

import "altair/game/world"

func playedByPeople(w *world.World) world.SeatSet { return w.HumanSeats() &^ w.SteppedAwaySeats() }

// chooseCardForPlayer stands in for a player who has stepped away. It spends no reroll, and takes no boon and no relic with a price.
func chooseCardForPlayer(w *world.World, h *world.Hero) world.Command {
	choice := world.Command{Kind: world.SkipCards, Seat: h.Seat, Serial: h.Offer.Serial}
	rng := cardRNG(w, h)
	var highest int32
	for i, card := range h.Offer.DealtCards() {
		if card.IsBoon() || w.HasPrice(card) {
			continue
		}
		if score := cardScore(w, h, card, h.Offer.Rarities[i], &rng); score > highest {
			choice.Kind, choice.Value, highest = world.PickCard, uint8(i), score
		}
	}
	return choice
}

// couchPartner is the nearest person who shares a view with a player who has stepped away, or nil. The bot keeps close to them,
// since the tether would otherwise drag them about.
func (p *planner) couchPartner() *world.Hero {
	if w := p.w; p.hero.SteppedAway {
		return w.NearestHero(w.SharedViewSeats(w.Seats[p.hero.Seat].Machine)&w.LivingSeats()&playedByPeople(w), p.from)
	}
	return nil
}
