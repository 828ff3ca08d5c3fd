package fixed_test

import (
	"math"
	"math/rand"
	"strings"
	"testing"
	"testing/quick"

	"altair/data/fixed"
)

// checkProperty tries a property on seeded random arguments.
func checkProperty[Property any](t *testing.T, property Property) {
	t.Helper()
	if err := quick.Check(property, &quick.Config{MaxCount: 5000, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func isClose(got fixed.Num, want, tolerance float64) bool {
	const most = math.MaxInt32 / 1000.0
	return math.Abs(got.Float()-min(max(want, -most), most)) <= tolerance
}

func TestArithmeticRoundsOnceAndSaturates(t *testing.T) {
	checkProperty(t, func(a, b fixed.Num, shrink uint8) bool {
		b >>= shrink % 31 // so that not every product saturates
		return isClose(a.AddSat(b), a.Float()+b.Float(), 0.0001) && isClose(a.Mul(b), a.Float()*b.Float(), 0.001) &&
			(b == 0 && a.Div(b) == 0 || isClose(a.Div(b), a.Float()/b.Float(), 0.001))
	})
}

func TestLengthsFollowPythagoras(t *testing.T) {
	checkProperty(t, func(v fixed.Vec, shrink uint8) bool {
		v = fixed.Vec{X: v.X >> (1 + shrink%30), Y: v.Y >> (1 + shrink%30)}
		want := math.Hypot(v.X.Float(), v.Y.Float())
		return isClose(v.Len(), want, 0.001) && isClose(v.ApproxLen(), want, 0.001+0.041*want)
	})
}

func TestAngleVecFollowsSineAndCosine(t *testing.T) {
	checkProperty(t, func(a fixed.Angle) bool {
		step := a.Vec(1000 * fixed.One)
		sin, cos := math.Sincos(float64(a) / 65536 * 2 * math.Pi)
		return isClose(step.X, 1000*cos, 0.8) && isClose(step.Y, 1000*sin, 0.8)
	})
}

func TestDirectionIsWithinAQuarterOfADegree(t *testing.T) {
	checkProperty(t, func(v fixed.Vec) bool {
		miss := math.Remainder(v.Angle().Radians()-math.Atan2(v.Y.Float(), v.X.Float()), 2*math.Pi)
		return math.Abs(miss) <= 0.25*math.Pi/180
	})
}

func TestTurningTakesTheShorterWayUpToItsLimit(t *testing.T) {
	apart := func(a, b fixed.Angle) fixed.Angle { return min(a-b, b-a) }
	checkProperty(t, func(from, to, limit fixed.Angle) bool {
		turned := min(limit, apart(from, to))
		got := from.TurnToward(to, limit)
		return apart(from, got) == turned && apart(got, to) == apart(from, to)-turned
	})
}

func TestNumbersReadBackAsTheyPrint(t *testing.T) {
	checkProperty(t, func(n fixed.Num) bool {
		var read fixed.Num
		return read.UnmarshalText([]byte(n.String())) == nil && read == n
	})
}

func TestInvalidNumbersAreRefused(t *testing.T) {
	for _, text := range []string{"", "-", ".", "ten", "0.0001", "3000000", "1.-5", "NaN"} {
		if err := new(fixed.Num).UnmarshalText([]byte(text)); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestTimesAreSecondsOrAClock(t *testing.T) {
	const refused = -1
	for text, want := range map[string]fixed.Ticks{
		"1.5": 90, "0.01": 1, "5:30": 19800, "20:00": 72000, "5:60": refused, "-1": refused, "soon": refused, ":": refused,
	} {
		got := fixed.Ticks(refused)
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == refused) {
			t.Errorf("%q is %d ticks (%v), want %d", text, got, err, want)
		}
	}
}

func TestRNGDependsOnItsWholeKeyAndNothingElse(t *testing.T) {
	checkProperty(t, func(seed uint64, purpose uint8, at fixed.Ticks, entity uint32) bool {
		rng, again := fixed.NewRNG(seed, purpose, at, entity), fixed.NewRNG(seed, purpose, at, entity)
		return rng == again && rng != fixed.NewRNG(seed+1, purpose, at, entity) && rng != fixed.NewRNG(seed, purpose+1, at, entity) &&
			rng != fixed.NewRNG(seed, purpose, at+1, entity) && rng != fixed.NewRNG(seed, purpose, at, entity+1)
	})
}

func TestRNGIsUniformAcrossNeighbouringKeys(t *testing.T) {
	var faces [6]int
	for entity := range uint32(60_000) {
		rng := fixed.NewRNG(1, 0, 0, entity)
		faces[rng.IntBetween(1, 6)-1]++
	}
	for face, count := range faces {
		if count < 9_700 || count > 10_300 {
			t.Errorf("%d came up %d times in 60,000", face+1, count)
		}
	}
}
