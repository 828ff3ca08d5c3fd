package enemy

import (
	"altair/data/fixed"
	"altair/game/internal/combat"
	"altair/game/world"
)

// damageOf scales an enemy's damage by the clock and the party. A boss's stays as its table says.
func damageOf(w *world.World, e *world.Enemy, damage fixed.Num) fixed.Num {
	if w.KindOf(e).IsBoss() {
		return damage
	}
	return damage.Mul(w.Rules.Director.Damage.At(w.Run.Clock.Minutes())).Mul(w.Rules.Scaling.Damage.At(w.Run.Party.Size))
}

// Touch hurts each hero by the worst of the enemies that are on it.
func Touch(w *world.World) {
	for id := range w.Living().All() {
		h := &w.Heroes[id]
		if h.GrazedFor > 0 || !combat.Vulnerable(w, h) {
			continue
		}
		var worst fixed.Num
		for e := range w.Touching(h.Pos, w.Rules.Hero.Radius) {
			if e.StunFor == 0 {
				worst = max(worst, damageOf(w, e, w.KindOf(e).Damage))
			}
		}
		if worst > 0 {
			combat.Hurt(w, h, worst)
		}
	}
}

// RunHazards counts telegraphs down, and then lets them harm.
func RunHazards(w *world.World) {
	living := w.Living()
	for i := range w.Hazards {
		hazard := &w.Hazards[i]
		if hazard.Delay > 0 {
			hazard.Delay--
			followSource(w, hazard)
			continue
		}
		hazard.Life--
		hazard.Pos = w.Move(hazard.Pos, hazard.Heading.Step(hazard.Speed))
		for id := range (living &^ hazard.Struck).All() {
			if h := &w.Heroes[id]; combat.Vulnerable(w, h) && hazard.Covers(h.Pos, w.Rules.Hero.Radius) {
				hazard.Struck |= id.Only()
				combat.Hurt(w, h, hazard.Damage)
				if hazard.Shape == world.Missile {
					hazard.Life = 0
					break
				}
			}
		}
	}
}

func followSource(w *world.World, hazard *world.Hazard) {
	if hazard.Source == 0 {
		return
	}
	if source := w.Enemy(hazard.Source); source != nil && source.Action == world.WindingUp {
		hazard.Pos = source.Pos
	} else {
		hazard.Delay, hazard.Life = 0, 0
	}
}
