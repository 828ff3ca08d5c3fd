package fixed_test

import (
	"math"
	"math/rand"
	"strings"
	"testing"
	"testing/quick"

	"altair/data/fixed"
)

// holds tries a property on seeded random arguments.
func holds[Property any](t *testing.T, property Property) {
	t.Helper()
	if err := quick.Check(property, &quick.Config{MaxCount: 5000, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func near(got fixed.Num, want, tolerance float64) bool {
	const most = math.MaxInt32 / 1000.0
	return math.Abs(got.Float()-min(max(want, -most), most)) <= tolerance
}

func TestArithmeticRoundsOnceAndStopsAtTheEnds(t *testing.T) {
	holds(t, func(a, b fixed.Num, shrink uint8) bool {
		b >>= shrink % 31 // so that not every product saturates
		return near(a.Plus(b), a.Float()+b.Float(), 0.0001) && near(a.Mul(b), a.Float()*b.Float(), 0.001) &&
			(b == 0 && a.Div(b) == 0 || near(a.Div(b), a.Float()/b.Float(), 0.001))
	})
}

func TestLengthsFollowPythagoras(t *testing.T) {
	holds(t, func(v fixed.Vec, shrink uint8) bool {
		v = fixed.Vec{X: v.X >> (1 + shrink%30), Y: v.Y >> (1 + shrink%30)}
		want := math.Hypot(v.X.Float(), v.Y.Float())
		return near(v.Len(), want, 0.001) && near(v.RoughLen(), want, 0.001+0.041*want)
	})
}

func TestStepsFollowSineAndCosine(t *testing.T) {
	holds(t, func(a fixed.Angle) bool {
		step := a.Step(1000 * fixed.One)
		sin, cos := math.Sincos(float64(a) / 65536 * 2 * math.Pi)
		return near(step.X, 1000*cos, 0.8) && near(step.Y, 1000*sin, 0.8)
	})
}

func TestDirectionIsWithinAQuarterOfADegree(t *testing.T) {
	holds(t, func(v fixed.Vec) bool {
		miss := math.Remainder(v.Angle().Radians()-math.Atan2(v.Y.Float(), v.X.Float()), 2*math.Pi)
		return math.Abs(miss) <= 0.25*math.Pi/180
	})
}

func TestTurningTakesTheShorterWayUpToItsLimit(t *testing.T) {
	apart := func(a, b fixed.Angle) fixed.Angle { return min(a-b, b-a) }
	holds(t, func(from, to, limit fixed.Angle) bool {
		turned := min(limit, apart(from, to))
		got := from.Turn(to, limit)
		return apart(from, got) == turned && apart(got, to) == apart(from, to)-turned
	})
}

func TestNumbersReadBackAsTheyPrint(t *testing.T) {
	holds(t, func(n fixed.Num) bool {
		var read fixed.Num
		return read.UnmarshalText([]byte(n.String())) == nil && read == n
	})
}

func TestWhatIsNoNumberIsRefused(t *testing.T) {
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

func TestDiceDependOnTheirWholeKeyAndNothingElse(t *testing.T) {
	holds(t, func(seed uint64, purpose uint8, at fixed.Ticks, entity uint32) bool {
		dice, again := fixed.Roll(seed, purpose, at, entity), fixed.Roll(seed, purpose, at, entity)
		return dice == again && dice != fixed.Roll(seed+1, purpose, at, entity) && dice != fixed.Roll(seed, purpose+1, at, entity) &&
			dice != fixed.Roll(seed, purpose, at+1, entity) && dice != fixed.Roll(seed, purpose, at, entity+1)
	})
}

func TestDiceAreFairAcrossNeighbouringKeys(t *testing.T) {
	var faces [6]int
	for entity := range uint32(60_000) {
		dice := fixed.Roll(1, 0, 0, entity)
		faces[dice.Between(1, 6)-1]++
	}
	for face, count := range faces {
		if count < 9_700 || count > 10_300 {
			t.Errorf("%d came up %d times in 60,000", face+1, count)
		}
	}
}
