package marker

import (
	"altair/game/world"
	"altair/render/internal/fx"
	"altair/render/internal/paint"
	"altair/render/internal/side"
	"altair/render/internal/stage"
)

// DrawHighlights stands a pillar of light on each of those heroes that is no foe.
func DrawHighlights(s *stage.Stage, seats world.SeatSet) {
	for id := range (seats & s.World.Playing()).All() {
		if !side.Foe(s, id) {
			fx.Pillar(s.Danger, s.Hero(id), 54+4*paint.Wave(2*s.Time), 2*s.Camera.Half.Y, side.Color(s, id))
		}
	}
}
