package ground

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/internal/paint"
)

// Water is animated without repainting it. Its cached pixels are partly transparent, and under them two pictures of wave crests
// drift across each other, multiplied, so that each crest swells and fades.

const shimmerPixels = 256

func newShimmerTexture() *ebiten.Image {
	const crests, seed = 1500, paint.Seed(1)
	picture := image.NewRGBA(image.Rect(0, 0, shimmerPixels, 2*shimmerPixels))
	for i := range crests {
		s := seed.Derive(i)
		left, top, length := int(s.Float(0)*shimmerPixels), int(s.Float(1)*shimmerPixels), 3+int(9*s.Float(2)*s.Float(3))
		for x := range length {
			dip := 0
			if length > 5 && (x < 2 || x >= length-2) {
				dip = 1
			}
			picture.SetRGBA((left+x)%shimmerPixels, (top+dip)%shimmerPixels, color.RGBA{R: 0xa8, G: 0xe0, B: 0xe8, A: 0xff})
		}
	}
	for i := range shimmerPixels * shimmerPixels {
		x, y := float64(i%shimmerPixels)/shimmerPixels, float64(i/shimmerPixels)/shimmerPixels
		swell := paint.Sine(7*y+2*x+0.3*paint.Sine(3*x)) + paint.Sine(5*x-3*y+0.3*paint.Sine(4*y))
		level := uint8(0xff * math.Round(3*paint.Ramp(swell, -0.1, 1.7)) / 3)
		picture.SetRGBA(i%shimmerPixels, shimmerPixels+i/shimmerPixels, color.RGBA{R: level, G: level, B: level, A: 0xff})
	}
	return ebiten.NewImageFromImage(picture)
}

// multiplyOpaque multiplies the colours, and takes the source's alpha.
var multiplyOpaque = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
}

func (g *Ground) drawShimmer(buffer *paint.Buffer, tint paint.Color, seconds float64) {
	if g.crests == nil {
		texture, half := newShimmerTexture(), image.Rect(0, 0, shimmerPixels, shimmerPixels)
		g.crests, g.swell = texture.SubImage(half).(*ebiten.Image), texture.SubImage(half.Add(image.Pt(0, shimmerPixels))).(*ebiten.Image)
	}
	fillRepeating(buffer, g.crests, paint.XY(math.Floor(2.5*seconds), 0), tint, ebiten.BlendCopy)
	fillRepeating(buffer, g.swell, paint.XY(math.Floor(-7*seconds), math.Floor(-11*seconds)), paint.White, multiplyOpaque)
}

// fillRepeating covers a buffer with a texture that repeats across the world. The offset is in art pixels.
func fillRepeating(buffer *paint.Buffer, texture *ebiten.Image, offset paint.Vec, tint paint.Color, blend ebiten.Blend) {
	size, period := buffer.Image.Bounds().Size(), paint.FromPoint(texture.Bounds().Size())
	corner := buffer.Camera.ToWorld(paint.Vec{}).Mul(1.0 / paint.ArtPixel).Add(offset)
	corner = paint.XY(math.Mod(corner.X, period.X), math.Mod(corner.Y, period.Y))
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		on := paint.XY(float64(i%2*size.X), float64(i/2*size.Y))
		source := corner.Add(on)
		vertices[i] = ebiten.Vertex{
			DstX: float32(on.X), DstY: float32(on.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
			ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: 1,
		}
	}
	options := ebiten.DrawTrianglesOptions{Address: ebiten.AddressRepeat, Blend: blend}
	buffer.Image.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 1, 3, 2}, texture, &options)
}
