package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// updateTopThreat finds who among the living has dealt the most damage since the last ranking.
func updateTopThreat(w *world.World) {
	director, living := &w.Run.Director, w.LivingSeats()
	for id := range living.All() {
		if !living.Has(director.TopThreat) || director.Threat[id] > director.Threat[director.TopThreat] {
			director.TopThreat = id
		}
	}
	director.Threat = [data.MaxSeats]fixed.Num{}
}

// chooseTarget gives the top threat its share of the spawns, and the others the rest, evenly.
func chooseTarget(w *world.World, rng *fixed.RNG) *world.Hero {
	top, living := w.Run.Director.TopThreat, w.LivingSeats()
	others := living &^ top.AsSet()
	if others == 0 || living.Has(top) && rng.Chance(w.Rules.Distribution.TopThreatShare) {
		return &w.Heroes[top]
	}
	return &w.Heroes[others.Nth(rng.IntN(others.Count()))]
}

// ScaleToParty eases the party size that the horde is scaled for toward the number now alive.
func ScaleToParty(w *world.World) {
	party := &w.Run.Party
	if alive := fixed.FromInt(max(w.LivingSeats().Count(), 1)); alive != party.To {
		party.From, party.To, party.Elapsed = party.Size, alive, 0
	}
	span := w.Rules.Scaling.EaseDown
	if party.To > party.From {
		span = w.Rules.Scaling.EaseUp
	}
	party.Elapsed = min(party.Elapsed+1, span)
	party.Size = party.From + (party.To-party.From).MulDiv(int32(party.Elapsed), int32(span))
}
