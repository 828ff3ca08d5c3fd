package aimedweapon

import (
	"altair/data/fixed"
	"altair/game/world"
)

// UpdatePickupSpots gives each weapon and orb of the floor to the nearest hero who reaches it, and brings
// back those that were taken.
func UpdatePickupSpots(w *world.World) {
	tiles, active := w.TileMap(), w.ActiveSeats()
	if tiles == nil {
		return
	}
	for i := range tiles.PickupSpots {
		spot := &tiles.PickupSpots[i]
		w.Run.SpotRespawnTimers[i].CountDown()
		h := w.NearestHero(active, spot.Pos)
		if h == nil || !w.IsSpotReady(i) || !h.Pos.IsWithin(spot.Pos, w.Rules.Duel.PickupRange) || !w.HasLineOfSight(h.Pos, spot.Pos) {
			continue
		}
		key := world.EventKey{Kind: world.OrbTaken, Seat: h.Seat, Subject: world.ID(i + 1)}
		if spot.IsOrb {
			before := h.RunStats.Score
			w.Run.SpotRespawnTimers[i] = w.Mode().Waves.OrbRespawnDelay
			h.RunStats.Orbs++
			w.AddScore(h, w.Mode().Scoring.Orb)
			w.Emit(key, spot.Pos).Amount = fixed.FromInt(h.RunStats.Score - before)
			continue
		}
		key.Kind, key.AimedWeapon = world.AimedWeaponTaken, w.WeaponAt(spot)
		weapon := &w.Rules.AimedWeapons[key.AimedWeapon]
		h.HeldWeapon, h.Ammo, w.Run.SpotRespawnTimers[i] = key.AimedWeapon, weapon.Ammo, max(weapon.RespawnDelay, fixed.Second)
		w.Emit(key, spot.Pos)
	}
}
