// Package hazard draws enemies' attacks: the telegraph, then the blow. Nothing else is drawn in the
// danger colour, so that it always means "move".
//
// Start with Draw. The tables in look.go give each attack its two functions, and the other files hold
// those, by family.
package hazard

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// maxFullWarnings is how many of the horde's telegraphs can show in full before they begin to thin out.
const maxFullWarnings = 5

// Draw draws every hazard in view.
func Draw(dc *layer.Context) {
	density := min(maxFullWarnings/float64(1+countWarnings(dc)), 1)
	for i := range dc.World.Hazards {
		h := &dc.World.Hazards[i]
		if !dc.Camera.InView(paint.FromFixed(h.Pos), h.Reach.Float()+h.Radius.Float()+40) {
			continue
		}
		l, inst := lookFor(dc.World.Rules.Attacks[h.Attack].Look, h.Shape), interpolateHazard(dc, h)
		// Dozens of the horde may wind up at once. Those that will miss must not drown those that will not.
		switch {
		case isFromBoss(dc, h):
			inst.urgent = true
		case threatensWatchedHero(dc, h):
			inst.urgent, inst.fillOpacity = true, 0.45+0.45*density
		default:
			inst.edgeOpacity, inst.fillOpacity = 0.4+0.4*density, 0.7*density*density
		}
		if h.Delay > 0 {
			inst.age = dc.TimerProgress(h.Delay, h.TotalDelay)
			l.drawWarning(dc, inst)
		} else {
			inst.age = dc.TimerProgress(h.Life, h.TotalLife)
			l.drawAttack(dc, inst)
		}
	}
}

func interpolateHazard(dc *layer.Context, h *world.Hazard) instance {
	inst := instance{
		attack: h.Attack, pos: paint.FromFixed(h.Pos), heading: h.Heading.Radians(), radius: h.Radius.Float(), reach: h.Reach.Float(),
		arc: paint.Radians(h.Arc), turn: dc.World.Rules.Attacks[h.Attack].TurnRate.Float(),
		duration: float64(h.TotalLife), edgeOpacity: 1, fillOpacity: 1, color: dc.DangerColor, seed: paint.Seed(h.ID),
	}
	if previous := dc.Previous.Hazard(h.ID); previous != nil {
		inst.pos, inst.heading = paint.FromFixed(dc.Interpolate(previous.Pos, h.Pos)), dc.LerpAngle(previous.Heading, h.Heading)
		inst.radius, inst.reach = dc.LerpLength(previous.Radius, h.Radius), dc.LerpLength(previous.Reach, h.Reach)
	}
	return inst
}

func countWarnings(dc *layer.Context) (count int) {
	for i := range dc.World.Hazards {
		if h := &dc.World.Hazards[i]; h.Delay > 0 && h.Shape != world.Missile && dc.Camera.InView(paint.FromFixed(h.Pos), 0) {
			count++
		}
	}
	return count
}

func isFromBoss(dc *layer.Context, h *world.Hazard) bool {
	owner := dc.World.Enemy(h.Owner)
	return owner != nil && !dc.World.KindOf(owner).IsHorde()
}

func threatensWatchedHero(dc *layer.Context, h *world.Hazard) bool {
	for id := range dc.WatchedSeats().All() {
		if h.Overlaps(dc.World.Heroes[id].Pos, 2*dc.World.Rules.Hero.Radius) {
			return true
		}
	}
	return false
}
