package paint

import "math"

// Clamp holds a share between 0 and 1.
func Clamp(share float64) float64 { return min(max(share, 0), 1) }

// Ramp is 0 at from and 1 at to, and level beyond them. From may be the greater.
func Ramp(value, from, to float64) float64 { return Clamp((value - from) / (to - from)) }

// EaseOut starts fast and settles at 1.
func EaseOut(share float64) float64 {
	left := 1 - Clamp(share)
	return 1 - left*left*left
}

// Hump rises from 0 to 1 and falls back.
func Hump(share float64) float64 {
	share = Clamp(share)
	return 4 * share * (1 - share)
}

// Wave swings between -1 and 1, once in a cycle.
func Wave(cycles float64) float64 { return math.Sin(cycles * Turn) }

// Fraction is how far into its current cycle something is.
func Fraction(cycles float64) float64 { return cycles - math.Floor(cycles) }

// Approach moves a value toward a target, closing the gap at the same rate at any frame rate.
func Approach(value, target, rate, seconds float64) float64 {
	return target + (value-target)*math.Exp(-rate*seconds)
}
