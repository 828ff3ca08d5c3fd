package ui

import (
	"testing"

	"altair/data/fixed"
)

func TestWords(t *testing.T) {
	for got, want := range map[string]string{
		sentence("a name cannot be empty"): "A name cannot be empty.",
		sentence("That lobby is full."):    "That lobby is full.",
		grouped(int32(999)):                "999",
		grouped(int64(1234567)):            "1,234,567",
		counting(1, "coin"):                "1 coin",
		counting(1000, "kill"):             "1,000 kills",
		factorName(2*fixed.One, false):     "Greed",
		factorName(fixed.One, true):        "Double Time",
		factorName(2*fixed.One, true):      "Greed and Double Time",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsTypedShowsAsACodeUntilItCanOnlyBeAnAddress(t *testing.T) {
	if got, isCode := codeCharacters("abcde- 12"); !isCode || string(got) != "ABCDE12" {
		t.Errorf("got %q and %v", string(got), isCode)
	}
	for _, address := range []string{"192.", "den:7777", "a-long-host-name"} {
		if _, isCode := codeCharacters(address); isCode {
			t.Errorf("%q shows as a code", address)
		}
	}
}
