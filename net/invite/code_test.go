package invite

import (
	"errors"
	"strings"
	"testing"
)

func TestParseCodeIgnoresCaseSeparatorsAndLookalikes(t *testing.T) {
	want := Code{"01ABCDEFG" + checkCharacter("01ABCDEFG")}
	check := want.text[codeLength-1:]
	for _, typed := range []string{"01ABC-DEFG", "oiabcdefg", " Ol abc–de-fg\t"} {
		if got, err := ParseCode(typed + check); got != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}

func TestMistypedCodeSaysWhatIsWrong(t *testing.T) {
	for typed, want := range map[string]string{
		"":            "not 0",
		"ABCDE-FGH":   "not 8",
		"ABCDE-FGHUK": "'U'",
		"ABCDE-FGHéK": "'É'",
		"00000-00001": "wrong or out of place",
	} {
		if _, err := ParseCode(typed); !errors.Is(err, ErrMistyped) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %s", typed, err, want)
		}
	}
}

func TestCheckCatchesEveryWrongCharacterAndSwap(t *testing.T) {
	for range 50 {
		code := NewCode()
		if got, err := ParseCode(code.String()); got != code {
			t.Fatalf("%v read back as %v, %v", code, got, err)
		}
		refuse := func(typed []byte) {
			if _, err := ParseCode(string(typed)); err == nil && string(typed) != code.text {
				t.Fatalf("%s passes for %v", typed, code)
			}
		}
		for i := range codeLength {
			typed := []byte(code.text)
			for _, typed[i] = range []byte(codeAlphabet) {
				refuse(typed)
			}
			for j := range i {
				typed = []byte(code.text)
				typed[i], typed[j] = typed[j], typed[i]
				refuse(typed)
			}
		}
	}
}

func FuzzParseCode(f *testing.F) {
	f.Add(NewCode().String())
	f.Fuzz(func(t *testing.T, typed string) {
		code, err := ParseCode(typed)
		if err != nil {
			if !errors.Is(err, ErrMistyped) || code != (Code{}) {
				t.Fatalf("got %v, %v", code, err)
			}
		} else if again, _ := ParseCode(code.String()); again != code {
			t.Fatalf("%v read back as %v", code, again)
		}
	})
}
