package autoweapon

import (
	"altair/game/world"
)

// UpdateBonds joins the teammates who each hold an evolution and are near each other, and strikes along their lines.
func UpdateBonds(w *world.World) {
	able := w.ActiveSeats() & w.HeroesWhere((*world.Hero).HasEvolution)
	heroes := w.SeatsWithHero()
	for a := range heroes.All() {
		for b := range (heroes & (a.AsSet() - 1)).All() {
			updateBond(w, &w.Heroes[b], &w.Heroes[a], able.Has(a) && able.Has(b) && !w.AreOpponents(a, b))
		}
	}
}

func updateBond(w *world.World, a, b *world.Hero, areAble bool) {
	rules, pair := &w.Rules.Hero.Bond, w.Run.Pair(a.Seat, b.Seat)
	wasBonded, reach := pair.IsBonded, rules.Range
	if wasBonded {
		reach = max(rules.BreakRange, reach)
	}
	if pair.IsBonded = areAble && a.Pos.IsWithin(b.Pos, reach) && w.HasLineOfSight(a.Pos, b.Pos); !pair.IsBonded {
		return
	}
	if pair.BondTicks++; !wasBonded {
		w.Emit(world.EventKey{Kind: world.BondFormed, Seat: a.Seat, Other: b.Seat}, w.Centroid(a.Seat.AsSet()|b.Seat.AsSet()))
	}
	if pair.BondTicks.IsMultipleOf(max(w.Rules.AutoWeapons[rules.Strike.ID].Cooldown, 1)) {
		strikeAlongBond(w, a, b)
		strikeAlongBond(w, b, a)
	}
}

func strikeAlongBond(w *world.World, from, to *world.Hero) {
	c := newCast(w, world.Source{Owner: from.Seat, Slot: world.BondSlot, Partner: to.Seat.AsSet(), Weapon: w.Rules.Hero.Bond.Strike.ID})
	c.source.Element = w.BondElement(from)
	line := to.Pos.Sub(from.Pos)
	c.hitAlongLine(line.Angle(), line.Len())
}
