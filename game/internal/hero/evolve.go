package hero

import "altair/game/world"

// evolveWeapons turns each weapon at its top level, whose passive is held, into what it can become.
func evolveWeapons(w *world.World, h *world.Hero) {
	for i := range h.Weapons() {
		weapon := &h.AutoWeapons[i]
		id, evolution := w.Rules.EvolutionOf(weapon.ID)
		if evolution == nil || weapon.Evolved || weapon.Level < w.Rules.Hero.Levels.WeaponMax ||
			h.CardLevel(world.Card{Kind: world.PassiveCard, Passive: evolution.EvolvesWith.ID}) == 0 {
			continue
		}
		*weapon = world.WeaponState{ID: id, Base: weapon.ID, Evolved: true, Level: weapon.Level, DamageDealt: weapon.DamageDealt}
		if h.State != world.NoHero { // what a hero enters with is no news
			w.AddTimelineEvent(world.TimelineEvent{Kind: world.TimelineEvolved, Seat: h.Seat, Weapon: id})
			w.Emit(world.EventKey{Kind: world.WeaponEvolved, Seat: h.Seat, AutoWeapon: id}, h.Pos)
		}
	}
}
