package walledmap

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// gateHeat rises from 0 to 1 over the last seconds before a wave, and holds until all of it is in.
func gateHeat(w *world.World) float64 {
	const warning = 4 * fixed.Second
	wave := &w.Run.Wave
	wait := max(w.Run.WarmUpLeft, wave.RestLeft)
	switch {
	case wave.ToCome > 0:
		return 1
	case wait == 0 || int(wave.Number) >= len(w.Mode().Waves.List):
		return 0
	}
	return paint.Ramp(float64(wait), float64(warning), 0)
}

func (t *Site) drawGates(s *layer.Stage) {
	const radius = 34
	heat := gateHeat(s.World)
	for i, gate := range t.floor.Gates {
		at := paint.At(gate)
		if !s.Camera.Sees(at, lampReach) {
			continue
		}
		throb := heat * (0.85 + 0.15*paint.Wave(s.Time))
		s.Floor.Sprite(s.Atlas.Sprite("walled/gate"), paint.Pose{At: at}, paint.White)
		s.Floor.Glow(at, radius, paint.Blood.Shine(0.2+0.4*throb))
		s.Floor.Glow(at, 3*radius, paint.Blood.Shine(0.35*throb))
		s.Floor.Sigil(paint.Arc{Centre: at, Radius: radius - 8, From: s.Time / 2}, 5, heat, paint.Ember.Shine(throb))
		s.Floor.Dashes(at, radius, -s.Time/2, 9, paint.Blood.Fade(throb))
		s.Light(at, lampReach, paint.Blood, throb)
		drawMotes(s, at, radius, paint.Seed(i), paint.Ember.Fade(heat))
	}
}
