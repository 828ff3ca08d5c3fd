package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/director"
	"altair/game/internal/elite"
	"altair/game/internal/hero"
	"altair/game/internal/pickup"
	"altair/game/internal/trigger"
	"altair/game/world"
)

// challengeDistance is how far from their hero summoned elites appear: in view, with time to react.
const challengeDistance = 330 * fixed.One

// updateShrine offers its choices to each hero who walks up. One who declines may walk up again. It closes once all have chosen.
func updateShrine(e event) {
	e.Visited |= e.w.HeroesWhere(func(h *world.Hero) bool { return h.State != world.NoHero && h.Shrine.UsedUp == e.Number+1 })
	for id := range (e.arrived &^ e.Visited).All() {
		if visit := &e.w.Heroes[id].Shrine; !isChoosing(&e.w.Heroes[id]) {
			visit.Kind, visit.Number, visit.IsDue = e.Kind, e.Number, true
		}
	}
	if e.Visited != 0 && e.w.SeatsOnMap()&^e.Visited == 0 {
		e.end(world.Won, world.StageEventExpired)
	}
}

func isChoosing(h *world.Hero) bool {
	return h.Offer.IsOpen() && h.Offer.Hand == world.ShrineHand || h.Shrine.Chosen.Kind != world.NoCard
}

// updateVisits runs on after a shrine has gone, so that nobody loses a choice by taking a while over it.
func updateVisits(w *world.World) {
	active := w.ActiveSeats() &^ w.SteppedAwaySeats() // a boon has a price, so no bot chooses one for a player
	for id := range w.SeatsWithHero().All() {
		h := &w.Heroes[id]
		if active.Has(id) && !w.Run.Fence.IsUp() {
			updateChoice(w, h)
		} else {
			cancelChoice(h)
		}
		updateTrial(w, h, active.Has(id))
		updateChallenge(w, h)
	}
}

// cancelChoice declines for a hero who is out of the fight or inside the fence. Otherwise a boon's price, or its elites, would come
// due minutes later or in the last fight.
func cancelChoice(h *world.Hero) {
	if h.Offer.Hand == world.ShrineHand {
		clear(h.Offer.Cards[:])
	}
	h.Shrine.IsDue, h.Shrine.Chosen = false, world.Card{}
}

func updateChoice(w *world.World, h *world.Hero) {
	visit, isFree := &h.Shrine, !h.Offer.IsOpen() && !h.Chest.IsOpen()
	card := visit.Chosen
	switch {
	case card.Kind == world.NoCard:
		if visit.IsDue && isFree {
			visit.IsDue = false
			hero.DealBoons(w, h, w.Rules.StageEvents[visit.Kind].Boons)
		}
		return
	case !w.CanTakeBoon(h, &w.Rules.Boons[card.Boon]): // a chest may have filled the last relic slot while the hand was open
		visit.IsDue = true
	case w.Rules.Boons[card.Boon].Weapon == data.NoWeaponAction:
		takeBoon(w, h, card.Boon, nil)
	case !isFree: // an open hand may hold a card of the weapon
		return
	case card.Kind == world.BoonCard:
		hero.DealBoonWeapons(w, h, card.Boon)
	default:
		if weapon := h.WeaponOfCard(card); weapon != nil && w.BoonAppliesTo(h, &w.Rules.Boons[card.Boon], weapon) {
			takeBoon(w, h, card.Boon, weapon)
		}
	}
	visit.Chosen = world.Card{}
}

func takeBoon(w *world.World, h *world.Hero, id data.BoonID, weapon *world.WeaponState) {
	boon, visit := &w.Rules.Boons[id], &h.Shrine
	if boon.Elites > 0 && !beginChallenge(w, h, boon.Elites) {
		return
	}
	hero.GrantBoon(w, h, boon, weapon)
	trigger.Perform(w, h, &boon.Do)
	if boon.HasTrial() {
		visit.Trial, visit.TrialTicks = id, 1
	}
	w.Run.StageEvents.Record(visit.Number).Done, visit.UsedUp = true, visit.Number+1
	w.Emit(world.EventKey{Kind: world.BoonTaken, Seat: h.Seat, StageEvent: visit.Kind, Boon: id}, h.Pos)
}

// updateTrial ends with the boon's status, which going down takes away. It pays nothing while the player is away, and adds no
// enemies to the fight inside the fence.
func updateTrial(w *world.World, h *world.Hero, isActive bool) {
	visit := &h.Shrine
	if visit.TrialTicks <= 0 {
		return
	}
	boon := &w.Rules.Boons[visit.Trial]
	if !h.Statuses().Has(boon.Do.Gain.ID) || visit.TrialTicks > boon.Do.Duration {
		visit.TrialTicks = 0
		return
	}
	if !isActive {
		return
	}
	rng := w.RNG(world.ForBoon, world.ID(h.Seat))
	for range world.TrialCoins(boon, visit.TrialTicks) - world.TrialCoins(boon, visit.TrialTicks-1) {
		pickup.ThrowCoinTo(w, h, rng.Angle())
	}
	if (visit.TrialTicks - 1).IsMultipleOf(boon.Surge.Interval) && !w.Run.Fence.IsUp() {
		director.RaiseSurge(w, &boon.Surge, h.Pos, h.Seat, &rng)
	}
	visit.TrialTicks++
}

// beginChallenge joins a teammate's, if that came from the same shrine, so that a party does not summon a dozen elites. It reports
// false if none could be summoned.
func beginChallenge(w *world.World, h *world.Hero, count int32) bool {
	visit := &h.Shrine
	visit.ChallengeNumber = visit.Number
	for id := range (w.SeatsWithHero() &^ h.Seat.AsSet()).All() {
		if other := &w.Heroes[id].Shrine; other.ChallengeNumber == visit.Number && hasLivingChallenger(w, other) {
			visit.Challengers = other.Challengers
			return true
		}
	}
	rng, summoned := w.RNG(world.ForBoon, world.ID(h.Seat)), 0
	first := rng.Angle()
	for i := range count {
		if kind, available := director.ChooseEliteKind(w, &rng); available {
			if e := elite.Spawn(w, kind, w.PlaceNear(h.Pos, (first+fixed.TurnFraction(i, count)).Vec(challengeDistance)), h.Seat); e != nil {
				visit.Challengers[summoned], summoned = e.ID, summoned+1
			}
		}
	}
	return summoned > 0
}

func hasLivingChallenger(w *world.World, visit *world.ShrineVisit) bool {
	alive, _ := w.ChallengersLeft(visit)
	return alive > 0
}

func updateChallenge(w *world.World, h *world.Hero) {
	if visit := &h.Shrine; visit.Challengers[0] != 0 && !hasLivingChallenger(w, visit) {
		clear(visit.Challengers[:])
		world.AddClamped(&h.Offer.PendingEpics, 1)
	}
}
