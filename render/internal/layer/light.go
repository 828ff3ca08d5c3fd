package layer

import (
	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
)

// lightCellSize is how many world pixels share one pixel of the light map.
const lightCellSize = 6

// doubleMultiply gives source × destination × 2. The light map holds half of each factor, so it can brighten as well as darken.
var doubleMultiply = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// drawAmbientLight lays the moonlight, whose falling off toward the corners is the vignette.
func (dc *Context) drawAmbientLight() {
	if dc.litAreas = dc.litAreas[:0]; dc.IsDark() {
		dc.drawDarkness()
		return
	}
	moonlight := paint.Color{R: dc.Moonlight[0], G: dc.Moonlight[1], B: dc.Moonlight[2]}
	dc.fillView(dc.lights, paint.Color{R: dc.Ambient[0], G: dc.Ambient[1], B: dc.Ambient[2], A: 1})
	dc.lights.EllipseGlow(dc.Camera.Center, dc.Camera.HalfSize.Mul(2.4), moonlight.Fade(1-0.8*dc.dimming))
}

// fillView covers all that shows.
func (dc *Context) fillView(on *paint.Canvas, color paint.Color) {
	on.Dot(dc.Camera.Center, 4*dc.Camera.HalfSize.Len(), color)
}

// AddLight casts a steady light on the ground and the creatures about a place. In the darkness a
// light that is not itself Lit casts none, since it would give its bearer away.
func (dc *Context) AddLight(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	// Lights cover as they add, so that many in one place level off and do not glare.
	// They are paled, or a deep colour would cover more than it adds.
	const ceiling = 0.68
	light := color.Mix(paint.White, 0.25).Fade(ceiling)
	light.A = 0.9
	dc.lights.Glow(at, radius, light.Fade(brightness*dc.Visibility(at)))
}
