// Package hazard draws enemy attacks, as assets/looks/attacks.toml describes them: first the telegraph, then the hit.
// Only hostile things use the danger colour, so that it always means "move".
package hazard

import (
	"cmp"

	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Looks is attacks.toml.
type Looks struct {
	Default Shapes
	Look    map[string]*Shapes
}

// Shapes has a look for each world.HazardShape, since one attack can create several.
type Shapes struct{ Missile, Circle, Fan, Lane, Surround, Hoop Phases }

// Phases are the steps before and after an attack lands.
type Phases struct{ Warning, Attack fx.Steps }

func (s *Shapes) phases(shape world.HazardShape) *Phases {
	return [...]*Phases{
		world.Missile: &s.Missile, world.Circle: &s.Circle, world.Fan: &s.Fan, world.Lane: &s.Lane, world.Surround: &s.Surround, world.Hoop: &s.Hoop,
	}[shape]
}

// Draw draws every hazard in view.
func (l *Looks) Draw(dc *layer.Context) {
	const maxFullWarnings = 5 // with more on screen, the horde's telegraphs start to fade
	density := min(maxFullWarnings/float64(1+countWarnings(dc)), 1)
	for i := range dc.World.Hazards {
		h := &dc.World.Hazards[i]
		if !dc.Camera.InView(paint.FromFixed(h.Pos), h.Reach.Float()+h.Radius.Float()+40) {
			continue
		}
		e := interpolateHazard(dc, h)
		// Dozens of enemies can wind up at once. The attacks that will miss must not hide the ones that will hit.
		switch {
		case isFromBossOrElite(dc, h):
			e.Urgent = true
		case threatensWatchedHero(dc, h):
			e.Urgent, e.Fill = true, 0.45+0.45*density
		default:
			e.Edge, e.Fill = 0.4+0.4*density, 0.7*density*density
		}
		own, fallback := cmp.Or(l.Look[dc.World.Rules.Attacks[h.Attack].Look], &l.Default).phases(h.Shape), l.Default.phases(h.Shape)
		steps, defaultSteps := own.Attack, fallback.Attack
		if h.Delay > 0 {
			steps, defaultSteps, e.Age = own.Warning, fallback.Warning, dc.TimerProgress(h.Delay, h.TotalDelay)
		}
		if len(steps) == 0 {
			steps = defaultSteps
		}
		steps.Draw(dc, e)
	}
}

func interpolateHazard(dc *layer.Context, h *world.Hazard) fx.State {
	previous := cmp.Or(dc.Previous.Hazard(h.ID), h)
	return fx.State{
		Attack: h.Attack, Pos: dc.LerpPos(previous.Pos, h.Pos), Heading: dc.LerpAngle(previous.Heading, h.Heading),
		Radius: dc.LerpLength(previous.Radius, h.Radius), Length: dc.LerpLength(previous.Reach, h.Reach), Arc: paint.Radians(h.Arc),
		TurnRate: dc.World.Rules.Attacks[h.Attack].TurnRate.Float(), Duration: float64(h.TotalLife), Clock: dc.RunSeconds(),
		SecondsLeft: h.Delay.Seconds().Float(),
		Opacity:     1, Edge: 1, Fill: 1, Color: dc.DangerColor, Seed: paint.Seed(h.ID), Age: dc.TimerProgress(h.Life, h.TotalLife),
	}
}

func countWarnings(dc *layer.Context) (count int) {
	for i := range dc.World.Hazards {
		if h := &dc.World.Hazards[i]; h.Delay > 0 && h.Shape != world.Missile && dc.Camera.InView(paint.FromFixed(h.Pos), 0) {
			count++
		}
	}
	return count
}

func isFromBossOrElite(dc *layer.Context, h *world.Hazard) bool {
	owner := dc.World.Enemy(h.Owner)
	return owner != nil && (owner.IsElite() || !dc.World.KindOf(owner).IsHorde())
}

func threatensWatchedHero(dc *layer.Context, h *world.Hazard) bool {
	for id := range dc.WatchedSeats().All() {
		if h.Overlaps(dc.World.Heroes[id].Pos, 2*dc.World.Rules.Hero.Radius) {
			return true
		}
	}
	return false
}
