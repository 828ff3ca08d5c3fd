package walledmap

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// gateGlow rises from 0 to 1 over the last seconds before a wave, and holds until all of it is in.
func gateGlow(w *world.World) float64 {
	const warning = 4 * fixed.Second
	wave := &w.Run.Wave
	wait := max(w.Run.WarmUpTimer, wave.BreakTimer)
	switch {
	case wave.RemainingSpawns > 0:
		return 1
	case wait == 0 || int(wave.Number) >= len(w.Mode().Waves.List):
		return 0
	}
	return paint.Ramp(float64(wait), float64(warning), 0)
}

func (r *Renderer) drawGates(dc *layer.Context) {
	const radius = 34
	glow := gateGlow(dc.World)
	for i, gate := range r.tileMap.Gates {
		pos := paint.FromFixed(gate)
		if !dc.Camera.InView(pos, lampRadius) {
			continue
		}
		pulse := glow * (0.85 + 0.15*paint.Sine(dc.Time))
		dc.Floor.Sprite(dc.Atlas.Sprite("walled/gate"), paint.Pose{Pos: pos}, paint.White)
		dc.Floor.Glow(pos, radius, paint.Red.Additive(0.2+0.4*pulse))
		dc.Floor.Glow(pos, 3*radius, paint.Red.Additive(0.35*pulse))
		dc.Floor.StarPolygon(paint.Arc{Center: pos, Radius: radius - 8, Start: dc.Time / 2}, 5, glow, paint.Orange.Additive(pulse))
		dc.Floor.DashedCircle(pos, radius, -dc.Time/2, 9, paint.Red.Fade(pulse))
		dc.AddLight(pos, lampRadius, paint.Red, pulse)
		drawRisingParticles(dc, pos, radius, paint.Seed(i), paint.Orange.Fade(glow))
	}
}
