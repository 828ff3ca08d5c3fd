package render

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// drawCouchTethers strings beads between the heroes of a couch who are about to hold each other back.
// The beads run inward, and brighten as the tether tightens.
func drawCouchTethers(dc *layer.Context, couch world.SeatSet) {
	const beads, beadsPerSecond = 40, 3
	rules := &dc.World.Rules.Camera.Couch
	for id := range couch.All() {
		for other := range (couch &^ id.AsSet()).All() {
			from := dc.HeroDrawPos(id)
			half := dc.HeroDrawPos(other).Sub(from).Mul(0.5)
			tension := paint.Ramp(2*half.Len(), (rules.Far - 2*rules.TetherSlack).Float(), rules.Far.Float())
			if tension == 0 {
				continue
			}
			color := allegiance.SeatColor(dc, id).Mix(paint.White, 0.3)
			dc.Marks.Line(from, from.Add(half), 3, color.Fade(0.35*tension))
			for bead := range beads / 2 {
				along := (float64(bead) + paint.Fract(dc.Time*beadsPerSecond)) / (beads / 2)
				dc.Marks.Dot(from.Add(half.Mul(along)), 8, color.Fade(tension*(1-0.6*along)))
			}
		}
	}
}
