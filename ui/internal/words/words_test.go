package words

import (
	"testing"
)

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		AsSentence("a name cannot be empty"): "A name cannot be empty.",
		AsSentence("That lobby is full."):    "That lobby is full.",
		WithCommas(int32(999)):               "999",
		WithCommas(int64(1234567)):           "1,234,567",
		WithCommas(int32(-999)):              "-999",
		WithCommas(int32(-1000)):             "-1,000",
		Pluralize(1, "coin"):                 "1 coin",
		Pluralize(1000, "kill"):              "1,000 kills",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
