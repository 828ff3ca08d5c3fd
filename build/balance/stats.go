package main

import (
	"slices"

	"altair/data/fixed"
)

type number interface{ ~int | ~int32 | ~int64 }

// median returns 0 for no values.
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

func inRange[T number](value, low, high T) bool { return low <= value && value <= high }

// percentOver is how far a value is above a base, or below it if negative.
func percentOver(value, base fixed.Ticks) float64 { return 100 * float64(value-base) / float64(base) }

func mapSlice[R, T any](runs []R, convert func(R) T) []T {
	values := make([]T, len(runs))
	for i, r := range runs {
		values[i] = convert(r)
	}
	return values
}

func filter[R any](runs []R, passes func(R) bool) []R {
	return slices.DeleteFunc(slices.Clone(runs), func(r R) bool { return !passes(r) })
}

func medianSurvival(runs []runResult) fixed.Ticks {
	return median(mapSlice(runs, runResult.survivalTime))
}

func medianHalfwayLevel(runs []runResult) int32 {
	return median(slices.Concat(mapSlice(runs, func(r runResult) []int32 { return r.halfwayLevels })...))
}
