package enemy

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/world"
)

// A burning tile is only a hazard that has no owner. It lights its neighbours once, as its warning ends, and so the fire cannot
// turn back while the tiles behind it still burn.

// MaxFires bounds the hazards of the terrain, which leaves room for enemies' attacks.
const MaxFires = 80

// UpdateFires drops the stage's embers, and applies what round hazards do to enemies and tiles. It needs the enemy grid.
func UpdateFires(w *world.World) {
	dropEmbers(w)
	for i := range w.Hazards {
		hazard := &w.Hazards[i]
		age := hazard.TotalLife - hazard.Life - 1
		if age < 0 || hazard.Life <= 0 || hazard.Shape != world.Circle {
			continue
		}
		attack := &w.Rules.Attacks[hazard.Attack]
		if attack.DamageToEnemies > 0 && (age == 0 || age.IsMultipleOf(attack.RepeatInterval)) {
			hurtEnemies(w, hazard, attack.DamageToEnemies)
		}
		if age == 0 {
			Ignite(w, hazard.Pos, attack.IgniteReach)
		}
	}
}

func hurtEnemies(w *world.World, hazard *world.Hazard, damage fixed.Num) {
	nearest := w.NearestHero(w.ActiveSeats(), hazard.Pos)
	if nearest == nil {
		return
	}
	for e := range w.EnemiesInCircle(hazard.Pos, hazard.Radius) {
		if e.ID != hazard.Owner {
			combat.DamageByStage(w, e, nearest.Seat, damage)
		}
	}
}

// Ignite lights each tile that can burn and has its middle within reach.
func Ignite(w *world.World, center fixed.Vec, reach fixed.Num) {
	const maxTiles = 6 // each way
	tiles, middle := min(int32(reach/terrain.TileSize)+1, maxTiles), terrain.CellOf(center)
	if reach == 0 || !w.TrySpendWork(int(4*tiles*tiles)) {
		return
	}
	for y := -tiles; y <= tiles; y++ {
		for x := -tiles; x <= tiles; x++ {
			cell := middle.Add(x, y)
			if fire := w.TileAt(cell).Fire; fire.Key != "" && cell.Center().IsWithin(center, reach) {
				addTileHazard(w, cell, fire.ID)
			}
		}
	}
}

func dropEmbers(w *world.World) {
	const tries, across, down = 12, 9, 5 // the last two are tiles from the hero, within the view
	embers := &w.Stage().Embers
	if embers.Attack.Key == "" || !w.Run.Clock.IsMultipleOf(embers.Interval) {
		return
	}
	for id := range w.ActiveSeats().All() {
		rng := w.RNG(world.ForEmbers, world.ID(id))
		for range tries {
			cell := terrain.CellOf(w.Heroes[id].Pos).Add(rng.IntBetween(-across, across), rng.IntBetween(-down, down))
			if w.TileAt(cell).Fire.Key != "" {
				addTileHazard(w, cell, embers.Attack.ID)
				break
			}
		}
	}
}

// addTileHazard does nothing if the tile already has a hazard of that attack.
func addTileHazard(w *world.World, cell terrain.Cell, id data.AttackID) {
	if !w.TrySpendWork(len(w.Hazards)) {
		return
	}
	fires, center := 0, cell.Center()
	for i := range w.Hazards {
		if other := &w.Hazards[i]; other.Owner == 0 {
			if fires++; fires >= MaxFires || other.Pos == center && other.Attack == id {
				return
			}
		}
	}
	attack := &w.Rules.Attacks[id]
	added := w.AddHazard(world.Hazard{
		Entity: world.Entity{Pos: center}, Attack: id, Shape: world.Circle, Radius: attack.Radius,
		Damage: scaleWithHordeDamage(w, attack.Damage), Delay: attack.Windup, Life: attack.Duration,
	})
	if added != nil {
		w.Emit(world.EventKey{Kind: world.EnemyWindupStarted, Cause: added.ID, Attack: id}, center)
	}
}
