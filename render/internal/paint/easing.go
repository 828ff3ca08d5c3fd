package paint

import "math"

// Clamp01 holds a share between 0 and 1.
func Clamp01(fraction float64) float64 { return min(max(fraction, 0), 1) }

// Ramp is 0 at from and 1 at to, and level beyond them. From may be the greater.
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

// Fract is how far into its current cycle something is.
func Fract(cycles float64) float64 { return cycles - math.Floor(cycles) }

// Approach moves a value toward a target, closing the gap at the same rate at any frame rate.
func Approach(value, target, rate, seconds float64) float64 {
	return target + (value-target)*math.Exp(-rate*seconds)
}
