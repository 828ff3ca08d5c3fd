package words

import (
	"testing"
)

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		Sentence("a name cannot be empty"): "A name cannot be empty.",
		Sentence("That lobby is full."):    "That lobby is full.",
		Grouped(int32(999)):                "999",
		Grouped(int64(1234567)):            "1,234,567",
		Grouped(int32(-999)):               "-999",
		Grouped(int32(-1000)):              "-1,000",
		Counting(1, "coin"):                "1 coin",
		Counting(1000, "kill"):             "1,000 kills",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
