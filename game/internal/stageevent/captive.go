package stageevent

import (
	"altair/data/fixed"
	"altair/game/internal/autoweapon"
	"altair/game/world"
)

// allyFollowDistance is how near a freed captive stays to a hero.
const allyFollowDistance = 90 * fixed.One

func placeCage(e event, _ *fixed.RNG) bool { return e.spawnParts(e.Pos) }

func updateCage(e event) {
	if e.heroesWithin(e.Pos, e.row.Distance) != 0 {
		e.begin()
	}
	if _, standing := e.updateParts(); standing > 0 {
		return
	}
	if e.win(); e.row.Ally.Duration > 0 {
		e.setPhase(world.Won, e.row.Ally.Duration)
	}
}

// updateAlly follows the nearest hero, whose level and stats her shots take, and who gets the credit. Enemies ignore her.
func updateAlly(e event) {
	w, ally := e.w, &e.row.Ally
	leader := w.NearestHero(w.ActiveSeats(), e.Pos)
	if leader == nil {
		return
	}
	if !e.Pos.IsWithin(leader.Pos, allyFollowDistance) {
		e.walkToward(w.WaypointToHero(e.Pos, leader), ally.Speed)
	}
	if e.Cooldown > 0 || ally.Cast.Key == "" {
		return
	}
	if target := autoweapon.NearestThreat(w, e.Pos); target != nil {
		e.Cooldown, e.Heading = w.Rules.AutoWeapons[ally.Cast.ID].Cooldown, target.Pos.Sub(e.Pos).Angle()
		autoweapon.CastEffect(w, &autoweapon.Effect{
			Source: world.Source{Owner: leader.Seat, Slot: world.OtherSlot, Weapon: ally.Cast.ID, Depth: 1},
			At:     e.Pos, Heading: e.Heading, Cause: target.ID, Strength: fixed.One,
		})
	}
}
