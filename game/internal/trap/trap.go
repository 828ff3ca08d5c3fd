// Package trap runs the traps of a stage's terrain, which heroes drop on the horde by stepping on a lever.
package trap

import (
	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/combat"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// UpdateAll needs the enemy grid.
func UpdateAll(w *world.World) {
	for id := range w.ActiveSeats().All() {
		if cell := terrain.CellOf(w.Heroes[id].Pos); w.TileAt(cell).IsLever {
			pullLever(w, cell, id)
		}
	}
	for i := range w.Run.Traps {
		if t := &w.Run.Traps[i]; t.At > 0 && w.Run.Clock-t.At == w.TileAt(t.Cell).Trap.Delay {
			land(w, t)
		}
	}
}

func pullLever(w *world.World, lever terrain.Cell, by world.SeatID) {
	cell, found := w.TrapOfLever(lever)
	if !found || w.TrapInUse(cell) != nil {
		return
	}
	oldest := &w.Run.Traps[0]
	for i := range w.Run.Traps {
		if t := &w.Run.Traps[i]; t.At < oldest.At {
			oldest = t
		}
	}
	*oldest = world.ReleasedTrap{Cell: cell, By: by, At: w.Run.Clock}
	w.Emit(world.EventKey{Kind: world.TrapReleased, Seat: by}, lever.Center())
}

func land(w *world.World, t *world.ReleasedTrap) {
	row, center := &w.TileAt(t.Cell).Trap, t.Cell.Center()
	w.Emit(world.EventKey{Kind: world.TrapLanded, Seat: t.By}, center).Reach = row.Radius
	for e := range w.EnemiesInCircle(center, row.Radius) {
		if combat.DamageByStage(w, e, t.By, row.Damage); row.Stun > 0 { // as a status, which bosses ignore and elites shake off sooner
			from := world.Source{Owner: t.By, Slot: world.OtherSlot}
			combat.ApplyEnemyStatus(w, e, combat.Application{ID: data.Stunned, Amount: fixed.One, Duration: row.Stun, From: from})
		}
	}
	enemy.Ignite(w, center, row.IgniteReach)
}
