package layer

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
)

// lightCell is how many world pixels share one pixel of the light map.
const lightCell = 6

// The light map holds half of each factor, so that light can brighten as well as darken.
var (
	night = paint.Color{R: 0.28, G: 0.3, B: 0.41, A: 1}
	moon  = paint.Color{R: 0.16, G: 0.17, B: 0.14}
	// doubleMultiply gives source × destination × 2.
	doubleMultiply = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
)

// layNight lays the moonlight, whose falling off toward the corners is the vignette.
func (s *Stage) layNight() {
	if s.pools = s.pools[:0]; s.Dark() {
		s.layDarkness()
		return
	}
	s.flood(s.lamps, night)
	s.lamps.Haze(s.Camera.Centre, s.Camera.Half.Mul(2.4), moon.Fade(1-0.8*s.gloom))
}

// flood covers all that shows.
func (s *Stage) flood(on *paint.Canvas, color paint.Color) {
	on.Dot(s.Camera.Centre, 4*s.Camera.Half.Len(), color)
}

// Light casts a steady light on the ground and the creatures about a place. In the darkness a
// light that is not itself Lit casts none, since it would give its bearer away.
func (s *Stage) Light(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	// Lights cover as they add, so that many in one place level off and do not glare.
	// They are paled, or a deep colour would cover more than it adds.
	const ceiling = 0.68
	lamp := color.Mix(paint.White, 0.25).Fade(ceiling)
	lamp.A = 0.9
	s.lamps.Glow(at, radius, lamp.Fade(brightness*s.Visibility(at)))
}
