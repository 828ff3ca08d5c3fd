package main

import (
	"slices"

	"altair/data/fixed"
)

type number interface{ ~int | ~int32 | ~int64 }

// median is 0 of nothing.
func median[T number](values []T) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean[T number](values []T) T {
	var total int64
	for _, value := range values {
		total += int64(value)
	}
	return T(total / int64(len(values)))
}

func between[T number](value, least, most T) bool { return least <= value && value <= most }

// percentOver is how far a value is above a base, or below it if negative.
func percentOver(value, base fixed.Ticks) float64 { return 100 * float64(value-base) / float64(base) }

func each[R, T any](runs []R, figure func(R) T) []T {
	figures := make([]T, len(runs))
	for i, r := range runs {
		figures[i] = figure(r)
	}
	return figures
}

func where[R any](runs []R, passes func(R) bool) []R {
	return slices.DeleteFunc(slices.Clone(runs), func(r R) bool { return !passes(r) })
}

func medianSurvival(runs []run) fixed.Ticks { return median(each(runs, run.survival)) }

func halfwayLevel(runs []run) int32 {
	return median(slices.Concat(each(runs, func(r run) []int32 { return r.halfwayLevels })...))
}
