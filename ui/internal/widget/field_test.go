package widget

import (
	"strings"
	"testing"
)

func TestAFieldTakesAndErasesWholeCharacters(t *testing.T) {
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for pasted, want := range map[string][2]string{
		"علی\u200cرضا":                {"علی\u200cرضا", "علی\u200cرض"},
		" A\u202e\x1b" + family:       {"A" + family, "A"},
		strings.Repeat(family, 3):     {family + family, family},
		strings.Repeat("e\u0301", 17): {strings.Repeat("e\u0301", 16), strings.Repeat("e\u0301", 15)},
	} {
		f := Field{Limit: 16}
		if f.applyEdit(false, []rune(pasted)); f.Text != want[0] {
			t.Errorf("%+q was taken as %+q", pasted, f.Text)
		}
		if f.applyEdit(true, nil); f.Text != want[1] {
			t.Errorf("%+q was erased to %+q", pasted, f.Text)
		}
	}
}
