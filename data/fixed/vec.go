package fixed

// Vec is a place or a step in world pixels. Y grows downward.
type Vec struct{ X, Y Num }

func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

func (v Vec) Mul(n Num) Vec { return Vec{v.X.Mul(n), v.Y.Mul(n)} }

// MulDiv is v × over ÷ under, and zero if under is 0.
func (v Vec) MulDiv(numerator, denominator int32) Vec {
	return Vec{v.X.MulDiv(numerator, denominator), v.Y.MulDiv(numerator, denominator)}
}

// Dot is in millionths, as is Square.
func (v Vec) Dot(u Vec) int64 { return int64(v.X)*int64(u.X) + int64(v.Y)*int64(u.Y) }

// LenSquared orders distances without a root.
func (v Vec) LenSquared() int64 { return v.Dot(v) }

func (v Vec) Len() Num { return Saturate(int64(sqrt(uint64(v.LenSquared())))) }

// ApproxLen is within 4% of Len and takes no root.
func (v Vec) ApproxLen() Num {
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	return Saturate((123*max(x, y) + 51*min(x, y)) >> 7)
}

// WithLen keeps the direction. A zero vector stays zero.
func (v Vec) WithLen(length Num) Vec { return v.MulDiv(int32(length), int32(v.Len())) }

// RotateLeft is v turned a quarter, to the left as seen on screen.
func (v Vec) RotateLeft() Vec { return Vec{v.Y, -v.X} }

// IsWithin reports whether u is at most distance from v.
func (v Vec) IsWithin(u Vec, distance Num) bool {
	return v.Sub(u).LenSquared() <= int64(distance)*int64(distance)
}

// IsNearSegment reports whether v is at most distance from the segment that begins at from.
func (v Vec) IsNearSegment(from Vec, along Angle, length, distance Num) bool {
	ahead := Saturate(v.Sub(from).Dot(along.Vec(One)) / int64(One))
	return v.IsWithin(from.Add(along.Vec(min(max(ahead, 0), length))), distance)
}
