package reservoir

import "testing"

func TestEveryEntryIsEquallyLikelyToBeSampled(t *testing.T) {
	const draws, entries, capacity = 2000, 20, 5
	var wins [entries]int
	sampler := New[int](capacity)
	for range draws {
		for entry := range entries {
			sampler.Add(entry)
		}
		for _, sample := range sampler.Drain() {
			wins[sample.Value]++
		}
	}
	for entry, won := range wins {
		if won < 350 || won > 650 { // seven standard deviations from 500
			t.Errorf("entry %d won %d of %d draws", entry, won, draws)
		}
	}
}
