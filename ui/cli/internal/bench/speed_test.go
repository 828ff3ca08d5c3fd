package bench

import (
	"fmt"
	"testing"

	"altair/data"
)

// BenchmarkScene is `altair bench`, where the profiler can see it.
func BenchmarkScene(b *testing.B) {
	var classes []data.ClassID
	for _, key := range []string{"knight", "ranger", "plague-doctor", "chronomancer"} {
		class, _ := data.BuiltIn().FindClass(key)
		classes = append(classes, class)
	}
	for _, enemies := range []int32{550, 3000} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) {
			for b.Loop() {
				costs, err := Measure(b.Context(), Setup{enemies, "moor", 4, classes})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(costs.Tick, "µs/tick")
			}
		})
	}
}
