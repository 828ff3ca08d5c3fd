package boss

import (
	"altair/data/fixed"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// chooseTarget goes for whoever has hurt the boss most of late, unless they have run off. A boss
// that everyone has outrun appears beside the nearest.
func chooseTarget(w *world.World, fight *world.BossFight, e *world.Enemy) {
	scaling, living := &w.Rules.BossScaling, w.TargetableSeats()
	if w.Run.Clock.IsMultipleOf(scaling.AggroWindow / fixed.Ticks(len(fight.Threat[0]))) {
		for id := range fight.Threat {
			recent := &fight.Threat[id]
			copy(recent[1:], recent[:])
			recent[0] = 0
		}
	}
	nearest := w.NearestHero(living, e.Pos)
	if !e.Pos.IsWithin(nearest.Pos, scaling.Leash) {
		enemy.Teleport(w, e, spawnPos(w, nearest))
	}
	primary, highest := nearest, int64(0)
	for id := range living.All() {
		var threat int64
		for _, damage := range fight.Threat[id] {
			threat += int64(damage)
		}
		if threat > highest {
			primary, highest = &w.Heroes[id], threat
		}
	}
	if !e.Pos.IsWithin(primary.Pos, scaling.AggroRange) {
		primary = nearest
	}
	e.Target = primary.Seat
}
