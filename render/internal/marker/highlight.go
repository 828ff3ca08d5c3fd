package marker

import (
	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// DrawHighlights stands a pillar of light on each of those heroes that is no foe.
func DrawHighlights(s *layer.Stage, seats world.SeatSet) {
	for id := range (seats & s.World.Playing()).All() {
		if !allegiance.Foe(s, id) {
			fx.Pillar(s.Danger, s.Hero(id), 54+4*paint.Wave(2*s.Time), 2*s.Camera.Half.Y, allegiance.Color(s, id))
		}
	}
}
