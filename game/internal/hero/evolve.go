package hero

import "altair/game/world"

// evolve turns each weapon at its top level, whose passive is held, into what it can become.
func evolve(w *world.World, h *world.Hero) {
	for i := range h.Weapons() {
		weapon := &h.Powers[i]
		id, evolution := w.Rules.EvolutionOf(weapon.ID)
		if evolution == nil || weapon.Evolved || weapon.Level < w.Rules.Hero.Levels.WeaponMax ||
			h.LevelOf(world.Card{Kind: world.PassiveCard, Passive: evolution.With.ID}) == 0 {
			continue
		}
		*weapon = world.Power{ID: id, Base: weapon.ID, Evolved: true, Level: weapon.Level, Dealt: weapon.Dealt}
		if h.State != world.NoHero { // what a hero enters with is no news
			w.Note(world.Deed{Kind: world.DeedEvolved, Seat: h.Seat, Power: id})
			w.Emit(world.EventKey{Kind: world.Evolved, Seat: h.Seat, Power: id}, h.Pos)
		}
	}
}
