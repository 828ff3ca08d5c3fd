package signalling

import (
	"errors"
	"reflect"
	"testing"

	"altair/data/msg"
)

func TestParseCodeIgnoresCaseSeparatorsAndLookalikes(t *testing.T) {
	want := InviteCode{"01ABCDEFG" + checkCharacter("01ABCDEFG")}
	check := want.text[codeLength-1:]
	for _, typed := range []string{"01ABC-DEFG", "oiabcdefg", " Ol abc–de-fg\t"} {
		if got, err := ParseInviteCode(typed + check); got != want {
			t.Errorf("%q: got %v, %v", typed, got, err)
		}
	}
}

func TestMistypedCodeSaysWhatIsWrong(t *testing.T) {
	for typed, want := range map[string]msg.Message{
		"":            msg.New("net.code_bad_length", 10, 0),
		"ABCDE-FGH":   msg.New("net.code_bad_length", 10, 8),
		"ABCDE-FGHUK": msg.New("net.code_bad_character", "'U'"),
		"ABCDE-FGHéK": msg.New("net.code_bad_character", "'É'"),
		"00000-00001": msg.New("net.code_bad_check"),
	} {
		if _, err := ParseInviteCode(typed); !reflect.DeepEqual(err, msg.New(ErrMistyped, want)) {
			t.Errorf("%q: got %v, want %v", typed, err, want)
		}
	}
}

func TestCheckCatchesEveryWrongCharacterAndSwap(t *testing.T) {
	for range 50 {
		code := NewInviteCode()
		if got, err := ParseInviteCode(code.String()); got != code {
			t.Fatalf("%v read back as %v, %v", code, got, err)
		}
		refuse := func(typed []byte) {
			if _, err := ParseInviteCode(string(typed)); err == nil && string(typed) != code.text {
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
	f.Add(NewInviteCode().String())
	f.Fuzz(func(t *testing.T, typed string) {
		code, err := ParseInviteCode(typed)
		if err != nil {
			if !errors.Is(err, ErrMistyped) || code != (InviteCode{}) {
				t.Fatalf("got %v, %v", code, err)
			}
		} else if again, _ := ParseInviteCode(code.String()); again != code {
			t.Fatalf("%v read back as %v", code, again)
		}
	})
}
