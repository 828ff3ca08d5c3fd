package director

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/elite"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// spawnElites keeps to the schedule. An elite that cannot come yet waits, but they never queue up.
func spawnElites(w *world.World) {
	rules, elites, clock := &w.Rules.Elites, &w.Run.Elites, w.Run.Clock
	if clock >= rules.Until {
		return
	}
	elites.IsDue = elites.IsDue || clock >= rules.From && (clock-rules.From).IsMultipleOf(rules.Interval)
	isBossNew := func(f *world.BossFight) bool { return f.IsActive() && clock < f.StartTick+rules.AfterBoss }
	if !elites.IsDue || world.Find(w.Run.BossFights[:], isBossNew) != nil {
		return
	}
	for range min(rules.Count, rules.MaxAlive-w.LivingEliteCount()) {
		if spawnElite(w) {
			elites.IsDue = false
		}
	}
}

// spawnElite reports false if it found no kind, or no place out of view.
func spawnElite(w *world.World) bool {
	rng := w.RNG(world.ForElite, world.ID(w.Run.Elites.Appeared))
	kind, available := ChooseEliteKind(w, &rng)
	target := chooseTarget(w, &rng)
	pos, hidden := findPosAhead(w, target, &rng)
	return available && hidden && elite.Spawn(w, kind, pos, target.Seat) != nil
}

// ChooseEliteKind picks evenly among the kinds that the director is sending now and that can be elites.
func ChooseEliteKind(w *world.World, rng *fixed.RNG) (chosen data.EnemyID, available bool) {
	var seen int32
	for _, entry := range w.CurrentWave().Kinds() {
		if kind := &w.Rules.Enemies[entry.ID]; kind.CanBeElite() && hasArrived(w, entry) && rng.PickWeighted(min(kind.Weight, 1), &seen) {
			chosen = entry.ID
		}
	}
	return chosen, seen > 0
}

// findPosAhead looks for a position out of view, and prefers one that a moving hero is heading toward.
func findPosAhead(w *world.World, h *world.Hero, rng *fixed.RNG) (pos fixed.Vec, hidden bool) {
	const tries = 4
	for range tries {
		if pos, hidden = findOffScreenPos(w, h.Pos, rng); hidden && pos.Sub(h.Pos).Dot(h.Vel) >= 0 {
			break
		}
	}
	return pos, hidden
}

// recallElites brings back those that the whole party has left behind.
func recallElites(w *world.World) {
	if !w.Run.Clock.IsMultipleOf(fixed.Second) {
		return
	}
	for _, e := range w.LivingElites() {
		nearest := w.NearestHero(w.LivingSeats(), e.Pos)
		leash := w.Rules.Elites.Leash.Mul(w.ViewOf(nearest).Zoom)
		if e.Action != world.Walking || e.Pos.IsWithin(nearest.Pos, leash) || w.IsInAnyView(w.SeatsOnMap(), e.Pos, enemy.ViewMargin) {
			continue
		}
		rng := w.RNG(world.ForElite, e.ID)
		if pos, hidden := findPosAhead(w, nearest, &rng); hidden {
			e.Pos, e.Target = pos, nearest.Seat
		}
	}
}

// fillElites spawns as many as may be alive at once, for benchmarks.
func fillElites(w *world.World) {
	for range w.Rules.Elites.MaxAlive - w.LivingEliteCount() {
		spawnElite(w)
	}
}
