package aimedweapon

import (
	"altair/data/fixed"
	"altair/game/world"
)

// TendSpots gives each weapon and orb of the floor to the nearest hero who reaches it, and brings
// back those that were taken.
func TendSpots(w *world.World) {
	floor, active := w.Floor(), w.Active()
	if floor == nil {
		return
	}
	for i := range floor.Spots {
		spot := &floor.Spots[i]
		w.Run.Spots[i].CountDown()
		h := w.NearestHero(active, spot.Pos)
		if h == nil || !w.SpotReady(i) || !h.Pos.Near(spot.Pos, w.Rules.Duel.PickupRange) || !w.InSight(h.Pos, spot.Pos) {
			continue
		}
		key := world.EventKey{Kind: world.OrbTaken, Seat: h.Seat, Subject: world.ID(i + 1)}
		if spot.IsOrb {
			before := h.Tally.Score
			w.Run.Spots[i] = w.Mode().Waves.OrbReturns
			h.Tally.Orbs++
			w.Score(h, w.Mode().Scoring.Orb)
			w.Emit(key, spot.Pos).Amount = fixed.Whole(h.Tally.Score - before)
			continue
		}
		key.Kind, key.Arm = world.ArmTaken, w.WeaponAt(spot)
		arm := &w.Rules.Arms[key.Arm]
		h.Held, h.Ammo, w.Run.Spots[i] = key.Arm, arm.Ammo, max(arm.Returns, fixed.Second)
		w.Emit(key, spot.Pos)
	}
}
