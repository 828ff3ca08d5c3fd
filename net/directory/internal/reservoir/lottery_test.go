package reservoir

import "testing"

func TestTheFirstAndTheLastHaveTheSameChance(t *testing.T) {
	const draws, entries, prizes = 2000, 20, 5
	var wins [entries]int
	drum := New[int](prizes)
	for range draws {
		for entry := range entries {
			drum.Enter(entry)
		}
		for _, winner := range drum.Draw() {
			wins[winner.Entry]++
		}
	}
	for entry, won := range wins {
		if won < 350 || won > 650 { // seven standard deviations from 500
			t.Errorf("entry %d won %d of %d draws", entry, won, draws)
		}
	}
}
