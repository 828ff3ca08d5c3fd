package stageevent

import (
	"slices"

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
	for id := range w.ActiveSeats().All() {
		h := &w.Heroes[id]
		updateChoice(w, h)
		updateTrial(w, h)
		updateChallenge(w, h)
	}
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
	boon, visit, events := &w.Rules.Boons[id], &h.Shrine, &w.Run.StageEvents
	if boon.Elites > 0 && !beginChallenge(w, h, boon.Elites) {
		return
	}
	hero.GrantBoon(w, h, boon, weapon)
	trigger.Perform(w, h, &boon.Do)
	if boon.HasTrial() {
		visit.Trial, visit.TrialTicks = id, 1
	}
	events.Record(visit.Number).Done = true
	if e := world.Find(events.Active[:], func(e *world.StageEvent) bool { return e.IsOpen() && e.Number == visit.Number }); e != nil {
		e.Visited |= h.Seat.AsSet()
	}
	w.Emit(world.EventKey{Kind: world.BoonTaken, Seat: h.Seat, StageEvent: visit.Kind, Boon: id}, h.Pos)
}

// updateTrial ends with the boon's status, which going down takes away.
func updateTrial(w *world.World, h *world.Hero) {
	visit := &h.Shrine
	if visit.TrialTicks <= 0 {
		return
	}
	boon := &w.Rules.Boons[visit.Trial]
	if !h.Statuses().Has(boon.Do.Gain.ID) || visit.TrialTicks > boon.Do.Duration {
		visit.TrialTicks = 0
		return
	}
	coinsBy := func(ticks fixed.Ticks) int32 { return boon.Coins * int32(ticks) / int32(boon.Do.Duration) }
	rng := w.RNG(world.ForBoon, world.ID(h.Seat))
	for range coinsBy(visit.TrialTicks) - coinsBy(visit.TrialTicks-1) {
		pickup.ThrowCoinTo(w, h, rng.Angle())
	}
	if (visit.TrialTicks - 1).IsMultipleOf(boon.Surge.Interval) {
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
	return slices.ContainsFunc(visit.Challengers[:], func(id world.ID) bool { e := w.Enemy(id); return e != nil && e.Alive() })
}

func updateChallenge(w *world.World, h *world.Hero) {
	if visit := &h.Shrine; visit.Challengers[0] != 0 && !hasLivingChallenger(w, visit) {
		clear(visit.Challengers[:])
		h.Offer.PendingEpics++
	}
}
