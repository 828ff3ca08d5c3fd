package paint

import "math"

// Seed is cosmetic chance with no state: the same question always has the same answer, so nothing
// that is drawn from one needs to be remembered.
type Seed uint64

// Derive is an unrelated seed for each n.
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

// RotateForNoise turns a place for Noise, whose lattice would otherwise show along the axes.
func RotateForNoise(at Vec) Vec { return at.Mul(0.88).Add(at.Perp().Mul(0.47)) }

func smoothstep(t float64) float64 { return t * t * (3 - 2*t) }
