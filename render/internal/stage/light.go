package stage

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

// lightCell is how many world pixels share one pixel of the light map.
const lightCell = 6

// The light map holds half of each factor, so that light can brighten as well as darken.
var (
	night color.Color = color.RGBA{R: 72, G: 77, B: 104, A: 255}
	moon              = paint.Color{R: 0.16, G: 0.17, B: 0.14}
	// doubleMultiply gives source × destination × 2.
	doubleMultiply = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorSourceColor,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
)

// lighting is a small map of how lit each part of the screen is.
type lighting struct {
	camera  paint.Camera
	lamps   *paint.Canvas
	image   *ebiten.Image
	options ebiten.DrawImageOptions
}

func newLighting(a *atlas.Atlas) *lighting {
	l := &lighting{options: ebiten.DrawImageOptions{Blend: doubleMultiply}}
	l.lamps = paint.NewCanvas(a, &l.camera)
	return l
}

// begin lays the moonlight, whose falling off toward the corners is the vignette.
func (l *lighting) begin(screen *paint.Camera, gloom float64) {
	size := image.Pt(int(2*screen.Half.X/lightCell)+1, int(2*screen.Half.Y/lightCell)+1)
	if l.image == nil || l.image.Bounds().Size() != size {
		l.image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	factor := lightCell * screen.Scale
	l.camera = screen.Shrunk(factor)
	l.options.GeoM.Reset()
	l.options.GeoM.Scale(factor, factor)
	l.lamps.Haze(screen.Centre, screen.Half.Mul(2.4), moon.Fade(1-0.8*gloom))
}

func (l *lighting) apply(screen *ebiten.Image) {
	l.image.Fill(night)
	l.lamps.Flush(l.image, ebiten.FilterLinear)
	screen.DrawImage(l.image, &l.options)
}

// Light casts light on the ground and the creatures about a place.
func (s *Stage) Light(at paint.Vec, radius float64, color paint.Color, brightness float64) {
	// Lights cover as they add, so that many in one place level off and do not glare.
	// They are paled, or a deep colour would cover more than it adds.
	const ceiling = 0.68
	lamp := color.Mix(paint.White, 0.25).Fade(ceiling)
	lamp.A = 0.9
	s.lighting.lamps.Glow(at, radius, lamp.Fade(brightness))
}
