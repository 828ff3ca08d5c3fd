package layer

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/paint"
)

// gloomOf is how far the light has failed, from 0 to 1. It returns when the last boss falls.
func gloomOf(w *world.World) float64 {
	if w.AnyStage(func(p *data.Phase) bool { return p.Dark }) {
		return 1
	}
	finale := w.Rules.Director.Finale.At
	for i := range w.Run.Fights {
		if fight := &w.Run.Fights[i]; fight.Won && fight.Began >= finale {
			return 0
		}
	}
	if w.Run.Clock < finale {
		return 0
	}
	return 0.6
}

func (s *Stage) easeGloom() {
	const rate = 1.5
	s.gloom = paint.Approach(s.gloom, gloomOf(s.World), rate, s.Delta)
}

// GroundTint darkens the land in the gloom. Creatures lose far less light, so no threat is lost.
func (s *Stage) GroundTint() paint.Color {
	return paint.White.Mix(paint.Color{R: 0.56, G: 0.36, B: 0.46, A: 1}, s.gloom)
}
