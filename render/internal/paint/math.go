// Package paint turns sprites and simple shapes, placed in world pixels, into batches of triangles. It knows nothing about the game.
//
// Start with Canvas, which has a method for each thing that can be drawn. math.go has the vectors, easing curves and stateless
// random numbers that effects are written with.
package paint

import (
	"image"
	"math"

	"altair/data/fixed"
)

const (
	// ArtPixel is the width of one pixel of a sprite, in world pixels.
	ArtPixel = 2
	// FullTurn is a full circle. Angles are radians, clockwise from the right.
	FullTurn = 2 * math.Pi
)

// Vec is a position or an offset in world pixels. The map is too wide for float32 to move smoothly.
type Vec struct{ X, Y float64 }

func XY(x, y float64) Vec { return Vec{x, y} }

func FromPoint(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

func FromFixed(p fixed.Vec) Vec { return Vec{p.X.Float(), p.Y.Float()} }

// Polar is a vector with that direction and length.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

func Radians(degrees fixed.Num) float64 { return degrees.Float() * FullTurn / 360 }

func (v Vec) Fixed() fixed.Vec {
	one := float64(fixed.One)
	return fixed.Vec{X: fixed.Saturate(int64(math.Round(v.X * one))), Y: fixed.Saturate(int64(math.Round(v.Y * one)))}
}

func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

func (v Vec) Mul(n float64) Vec { return Vec{v.X * n, v.Y * n} }

func (v Vec) Up(height float64) Vec { return Vec{v.X, v.Y - height} }

func (v Vec) AddPolar(angle, length float64) Vec { return v.Add(Polar(angle, length)) }

func (v Vec) Lerp(u Vec, fraction float64) Vec { return v.Add(u.Sub(v).Mul(fraction)) }

// Perp is v rotated by a quarter turn.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

func (v Vec) Len() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

func Clamp01(fraction float64) float64 { return min(max(fraction, 0), 1) }

// Ramp is 0 at from and 1 at to, and clamped beyond them. From may be greater than to.
func Ramp(value, from, to float64) float64 { return Clamp01((value - from) / (to - from)) }

// EaseOut starts fast and settles at 1.
func EaseOut(fraction float64) float64 {
	left := 1 - Clamp01(fraction)
	return 1 - left*left*left
}

// Parabola rises from 0 to 1 and falls back.
func Parabola(fraction float64) float64 {
	fraction = Clamp01(fraction)
	return 4 * fraction * (1 - fraction)
}

// Sine swings between -1 and 1, once in a cycle.
func Sine(cycles float64) float64 { return math.Sin(cycles * FullTurn) }

// Fract is the fractional part, from 0 up to 1.
func Fract(cycles float64) float64 { return cycles - math.Floor(cycles) }

// Approach moves a value toward a target exponentially, independent of the frame rate.
func Approach(value, target, rate, seconds float64) float64 {
	return target + (value-target)*math.Exp(-rate*seconds)
}

// Seed gives stateless random numbers for cosmetic use. The same inputs always give the same result, so nothing needs storing.
type Seed uint64

// Derive returns an independent seed for each n.
func (s Seed) Derive(n int) Seed {
	z := (s ^ Seed(n)*0x9e3779b97f4a7c15) + 0x632be59bd9b4e019
	z = (z ^ z>>32) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>29) * 0x94d049bb133111eb
	return z ^ z>>32
}

// Float is the seed's n-th number from 0 up to 1.
func (s Seed) Float(n int) float64 { return float64(int64(s.Derive(n)>>11)) / (1 << 53) }

// SignedFloat is the seed's n-th number from -1 up to 1.
func (s Seed) SignedFloat(n int) float64 { return 2*s.Float(n) - 1 }

// Noise varies smoothly between 0 and 1, in patches of about that size.
func (s Seed) Noise(at Vec, size float64) float64 {
	left, top := math.Floor(at.X/size), math.Floor(at.Y/size)
	across, down := smoothstep(at.X/size-left), smoothstep(at.Y/size-top)
	column := func(x int) float64 {
		seed := s.Derive(x)
		return seed.Float(int(top))*(1-down) + seed.Float(int(top)+1)*down
	}
	return column(int(left))*(1-across) + column(int(left)+1)*across
}

// RotateForNoise rotates a position before calling Noise, whose grid would otherwise show along the axes.
func RotateForNoise(at Vec) Vec { return at.Mul(0.88).Add(at.Perp().Mul(0.47)) }

func smoothstep(t float64) float64 { return t * t * (3 - 2*t) }
