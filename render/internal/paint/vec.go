// Package paint turns sprites and simple shapes, placed in world pixels, into batches of triangles.
// It knows nothing of the game.
//
// Start with Canvas, which has a method for each thing that can be drawn. The vectors, colours,
// seeds and curves beside it are the arithmetic that every effect is written in.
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

// Vec is a place or a step in world pixels. The map is too wide for float32 to move smoothly.
type Vec struct{ X, Y float64 }

func XY(x, y float64) Vec { return Vec{x, y} }

// FromPoint converts a pixel, a tile or a size.
func FromPoint(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// FromFixed converts a place of the rules.
func FromFixed(p fixed.Vec) Vec { return Vec{p.X.Float(), p.Y.Float()} }

// Polar is a step of that direction and length.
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

// AddPolar is the place at a length from v, in a direction.
func (v Vec) AddPolar(angle, length float64) Vec { return v.Add(Polar(angle, length)) }

// Lerp is the place at a share of the way to u.
func (v Vec) Lerp(u Vec, fraction float64) Vec { return v.Add(u.Sub(v).Mul(fraction)) }

// Perp is v turned by a quarter.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

func (v Vec) Len() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }
