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
	setups := []Setup{{3000, "moor", 4, classes}}
	for _, stage := range data.BuiltIn().Stages() {
		setups = append(setups, Setup{550, data.BuiltIn().Maps[stage].Key, 4, classes})
	}
	for _, setup := range setups {
		b.Run(fmt.Sprintf("%d/%s", setup.Enemies, setup.Map), func(b *testing.B) {
			for b.Loop() {
				costs, err := Measure(b.Context(), setup)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(costs.Tick, "µs/tick")
			}
		})
	}
}
