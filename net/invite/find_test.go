package invite

import (
	"fmt"
	"strings"
	"testing"

	"altair/game/world"
)

func TestCodeIsFoundInAMessage(t *testing.T) {
	for range 50 {
		code := NewCode()
		for _, message := range []string{
			"%s", "come play! code: %s.", "[21:04] Vega: **%s** :)", "altair join %s --lan", "«%s»", "码%s码",
			"https://example.org/join/%s?from=chat", "first-class night-owls\ncode-%s-thanks",
		} {
			for _, typed := range []string{code.String(), strings.ToLower(code.String()), strings.ReplaceAll(code.String(), "-", "–")} {
				if got, _ := FindCode(fmt.Sprintf(message, typed)); got != code {
					t.Fatalf("found %q for %q in %q", got, typed, message)
				}
			}
		}
	}
}

func TestLikeliestCodeIsTaken(t *testing.T) {
	const other = "00000-00000"
	for _, message := range []string{
		"a1ta1 r202f", "it is A1TA1R202F, hurry", "it is altai-r2o2f", "A1TA1-R202F, not " + other,
		"A1TA1-R202F " + passing("B2B2B2B2B"), passing("B2B2B-2B2B") + " is old, use A1TA1-R202F",
	} {
		if got, _ := FindCode(message); got != testCode {
			t.Errorf("found %q in %q", got, message)
		}
	}
}

func TestProseHoldsNoCode(t *testing.T) {
	for _, word := range []string{
		passing("everythin"), passing("EVERYTHIN"), passing("hello-ther"), passing("ready stea"), passing("555123456"),
		passing("3fa85f645"), "xA1TA1-R202F", "A1TA1-R202Fx", "A1TA1-R202G", "",
	} {
		if got, found := FindCode("they said " + word + " today"); found {
			t.Errorf("found %v in %q", got, word)
		}
	}
}

// passing adds the character that makes a word pass for a code.
func passing(word string) string {
	return word + checkCharacter(lookalikes.Replace(strings.ToUpper(strings.Map(dropSeparator, word))))
}

func TestWorldHoldsACode(t *testing.T) {
	if got, ok := FromWorld(testCode.World()); !ok || got != testCode {
		t.Errorf("got %v", got)
	}
	for _, bad := range []world.Code{{}, world.Code([]byte("A1TA1R202G")), {0xff, 0xfe}} {
		if _, ok := FromWorld(bad); ok {
			t.Errorf("%q passes", bad)
		}
	}
}
