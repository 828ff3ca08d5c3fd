// Package fixed is the arithmetic of the rules: numbers, vectors, angles, time and random numbers that come out the same on every
// processor. Floats would not, since Go may fuse their operations on arm64.
package fixed

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Num counts thousandths, so that the decimals of a rule file are exact. Its range is about ±2 million. Products and quotients
// saturate instead of wrapping.
type Num int32

const (
	One  Num = 1000
	Half Num = One / 2
)

func FromInt(n int32) Num { return Saturate(int64(n) * int64(One)) }

func Saturate(thousandths int64) Num {
	return Num(min(max(thousandths, -math.MaxInt32), math.MaxInt32))
}

// Floor drops the fraction, toward zero.
func (n Num) Floor() int32 { return int32(n / One) }

// Ceil rounds a positive number up, so that a hero with any HP left shows at least 1.
func (n Num) Ceil() int32 { return int32((int64(n) + int64(One) - 1) / int64(One)) }

// Float is for drawing and reporting, never for the rules.
func (n Num) Float() float64 { return float64(n) / float64(One) }

func (n Num) Abs() Num { return max(n, -n) }

// AddSat adds without wrapping, for totals that have no bound of their own.
func (n Num) AddSat(m Num) Num { return Saturate(int64(n) + int64(m)) }

func (n Num) Mul(m Num) Num { return Saturate(int64(n) * int64(m) / int64(One)) }

// Div returns 0 for a divisor of 0, so that a rule file can't crash a run.
func (n Num) Div(m Num) Num { return n.MulDiv(int32(One), int32(m)) }

// MulDiv is n × numerator ÷ denominator, rounded once, and 0 if the denominator is 0.
func (n Num) MulDiv(numerator, denominator int32) Num {
	if denominator == 0 {
		return 0
	}
	return Saturate(int64(n) * int64(numerator) / int64(denominator))
}

// Sqrt is the square root, and 0 for a negative number.
func (n Num) Sqrt() Num { return Num(sqrt(uint64(max(n, 0)) * uint64(One))) }

func (n Num) PerTick() Num { return n / Num(Second) }

func (n Num) String() string { return strconv.FormatFloat(n.Float(), 'f', -1, 64) }

// UnmarshalText reads a decimal from a rule file.
func (n *Num) UnmarshalText(text []byte) error {
	whole, fraction, _ := strings.Cut(string(text), ".")
	if fraction = strings.TrimRight(fraction, "0"); len(fraction) > 3 {
		return fmt.Errorf("%s has more than three decimals", text)
	}
	thousandths, err := strconv.ParseInt(whole+(fraction + "000")[:3], 10, 32)
	if err != nil || strings.Trim(whole, "+-") == "" {
		return fmt.Errorf("%q is not a number under two million", text)
	}
	*n = Num(thousandths)
	return nil
}

// sqrt rounds down. The float is only a fast guess: the integer checks make the result exact on any processor.
func sqrt(n uint64) uint64 {
	root := min(uint64(math.Sqrt(float64(n))), math.MaxUint32)
	for root*root > n {
		root--
	}
	for root < math.MaxUint32 && (root+1)*(root+1) <= n {
		root++
	}
	return root
}
