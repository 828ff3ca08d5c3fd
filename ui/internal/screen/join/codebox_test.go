package join

import (
	"testing"

	"altair/ui/internal/input"
)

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

func TestAWrappedCodeShowsInTheCellsWhetherTypedOrPasted(t *testing.T) {
	for _, text := range []string{"`A1TA1-R202F`", "||**a1ta1–r202f**||.", "Ａ１ＴＡ１ーＲ２０２Ｆ", "\u2068A1TA1\u200b-R202F\u2069"} {
		pasted, typed := newFixture(t), newFixture(t)
		pasted.Update(&input.State{Text: []rune(text)})
		for _, character := range text {
			typed.Update(&input.State{Text: []rune{character}})
		}
		for _, r := range []*fixture{pasted, typed} {
			if got, isCode := codeCharacters(r.code.field.Text); !isCode || string(got) != "A1TA1R202F" {
				t.Errorf("%q shows as %q", text, string(got))
			}
		}
	}
}
