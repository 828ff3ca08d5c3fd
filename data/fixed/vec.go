package fixed

// Vec is a position or an offset in world pixels. Y grows downward.
type Vec struct{ X, Y Num }

func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

func (v Vec) Mul(n Num) Vec { return Vec{v.X.Mul(n), v.Y.Mul(n)} }

// MulDiv is Num.MulDiv on each coordinate.
func (v Vec) MulDiv(numerator, denominator int32) Vec {
	return Vec{v.X.MulDiv(numerator, denominator), v.Y.MulDiv(numerator, denominator)}
}

// Dot is in millionths, as is LenSquared.
func (v Vec) Dot(u Vec) int64 { return int64(v.X)*int64(u.X) + int64(v.Y)*int64(u.Y) }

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

func (v Vec) IsWithin(u Vec, distance Num) bool {
	return v.Sub(u).LenSquared() <= int64(distance)*int64(distance)
}

// IsNearSegment reports whether v is at most distance from the segment that begins at from.
func (v Vec) IsNearSegment(from Vec, along Angle, length, distance Num) bool {
	ahead := Saturate(v.Sub(from).Dot(along.Vec(One)) / int64(One))
	return v.IsWithin(from.Add(along.Vec(min(max(ahead, 0), length))), distance)
}

// Angle divides a turn into 65,536, so that it wraps by itself. 0 points right, and it grows
// clockwise on screen.
type Angle uint16

const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15

	fullTurn   = 1 << 16
	sineOne    = 1 << 30
	sineSteps  = 1024 // in a quarter turn
	sineStride = QuarterTurn / sineSteps
	halfPi     = 1686629713 // times sineOne
)

// sineTable holds a quarter wave, from its Taylor series.
var sineTable = func() (table [sineSteps + 1]int64) {
	for i := range table {
		x := halfPi * int64(i) / sineSteps
		for term, n := x, int64(2); term != 0; n += 2 {
			table[i] += term
			term = -term * x / sineOne * x / sineOne / (n * (n + 1))
		}
	}
	table[sineSteps] = sineOne
	return table
}()

func Degrees(degrees Num) Angle { return Angle(int64(degrees) * fullTurn / int64(360*One)) }

// TurnFraction is the i-th of n directions spread evenly over a turn.
func TurnFraction(i, n int32) Angle { return Angle(int64(i) * fullTurn / int64(max(n, 1))) }

func (a Angle) sine() int64 {
	within := a % HalfTurn
	sine := sineTable[(min(within, HalfTurn-within)+sineStride/2)/sineStride]
	if a >= HalfTurn {
		return -sine
	}
	return sine
}

// Vec is the vector of that length in this direction.
func (a Angle) Vec(length Num) Vec {
	return Vec{Num((a + QuarterTurn).sine() * int64(length) / sineOne), Num(a.sine() * int64(length) / sineOne)}
}

// WithinArc reports whether b lies in the arc of n degrees that is centred on a.
func (a Angle) WithinArc(b Angle, arc Num) bool {
	return arc >= 360*One || min(a-b, b-a) <= Degrees(arc/2)
}

// TurnToward moves a toward b by the shorter way, by at most limit.
func (a Angle) TurnToward(b, limit Angle) Angle {
	if b-a < HalfTurn {
		return a + min(b-a, limit)
	}
	return a - min(a-b, limit)
}

// Radians is for drawing, never for the rules.
func (a Angle) Radians() float64 { return float64(a) / float64(QuarterTurn) * halfPi / sineOne }

// Angle is the direction of v to within a quarter of a degree, and 0 for a zero vector.
func (v Vec) Angle() Angle {
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	if max(x, y) <= 0 {
		return 0
	}
	// In the first octant, atan t is close to t × (π/4 + 0.273 × (1 − t)).
	const one, eighthTurn, bulge = 1 << 15, fullTurn / 8, 2847
	t := min(x, y) * one / max(x, y)
	a := Angle(t * (eighthTurn + bulge*(one-t)/one) / one)
	if y > x {
		a = QuarterTurn - a
	}
	if v.X < 0 {
		a = HalfTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}
