package autoweapon

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// updateSweep turns a ray round its owner. The ray is an orb at its tip, which hits along the whole line once per interval.
// Each full turn counts as firing.
func updateSweep(w *world.World, s *world.Shot, _ *data.AutoWeapon) {
	center, before := w.Heroes[s.Owner].Pos, s.Heading
	s.Heading += fixed.Degrees(s.Speed)
	s.Pos = w.Raycast(center, center.Add(s.Heading.Vec(s.Reach))).Pos
	c := castOfShot(w, s)
	if c.at = center; w.Run.Clock.IsMultipleOf(c.intervalAtSpeed(s.Interval)) {
		c.hitAlongLine(s.Heading, s.Pos.Sub(center).Len())
	}
	if s.Heading < before {
		c.emitFired(s.Heading, s.Reach)
		c.raiseFired()
	}
}
