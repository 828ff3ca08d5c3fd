package render

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawTethers strings beads between the heroes of a couch who are about to hold each other back.
// The beads run inward, and brighten as the tether tightens.
func drawTethers(s *layer.Stage, couch world.SeatSet) {
	const beads, beadsASecond = 40, 3
	rules := &s.World.Rules.Camera.Couch
	for id := range couch.All() {
		for other := range (couch &^ id.Only()).All() {
			from := s.Hero(id)
			half := s.Hero(other).Sub(from).Mul(0.5)
			taut := paint.Ramp(2*half.Len(), (rules.Far - 2*rules.Give).Float(), rules.Far.Float())
			if taut == 0 {
				continue
			}
			ink := allegiance.Color(s, id).Mix(paint.White, 0.3)
			s.Marks.Line(from, from.Add(half), 3, ink.Fade(0.35*taut))
			for bead := range beads / 2 {
				along := (float64(bead) + paint.Fraction(s.Time*beadsASecond)) / (beads / 2)
				s.Marks.Dot(from.Add(half.Mul(along)), 8, ink.Fade(taut*(1-0.6*along)))
			}
		}
	}
}
