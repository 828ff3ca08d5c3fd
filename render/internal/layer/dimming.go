package layer

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/paint"
)

// targetDimming is how far the light has failed, from 0 to 1. It returns when the last boss falls.
func targetDimming(w *world.World) float64 {
	if w.AnyBossPhase(func(p *data.Phase) bool { return p.Dark }) {
		return 1
	}
	finale := w.Rules.Director.Finale.At
	for i := range w.Run.BossFights {
		if fight := &w.Run.BossFights[i]; fight.Won && fight.StartTick >= finale {
			return 0
		}
	}
	if w.Run.Clock < finale {
		return 0
	}
	return 0.6
}

func (dc *Context) updateDimming() {
	const rate = 1.5
	dc.dimming = paint.Approach(dc.dimming, targetDimming(dc.World), rate, dc.Delta)
}

// GroundTint darkens the land in the gloom. Creatures lose far less light, so no threat is lost.
func (dc *Context) GroundTint() paint.Color {
	return paint.White.Mix(paint.Color{R: 0.56, G: 0.36, B: 0.46, A: 1}, dc.dimming)
}
