package world

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
)

func TestNamesOfAnyScriptAreKeptAndComposed(t *testing.T) {
	for _, want := range []string{
		"Zoë", "Ann " + family, "🏳\ufe0f\u200d🌈", scotland, "👍🏽", "علی\u200cرضا", "ශ්\u200dරී", "अनुष्का शर्मा", "Ann\u00a0 Lee",
		strings.Repeat("é", 16), strings.Repeat("ệ", 16), strings.Repeat("한", 16), strings.Repeat("😀", 16), strings.Repeat("q\u0301", 16),
	} {
		for _, text := range []string{want, norm.NFD.String(want), "\ufeff \u2068" + want + "\u2069\u200e\u3164\r\n"} {
			if name, err := NewName(text); name.String() != want || !name.isDisplayable() {
				t.Errorf("%+q became %+q (%v)", text, name, err)
			}
		}
	}
}

func TestBadNamesAreRefusedFromPlayersAndPeersAlike(t *testing.T) {
	for want, texts := range map[error][]string{
		ErrEmptyName:     {"", " ", "\u3000"},
		ErrInvisibleName: {"\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200d", "\u200b", "\ufe0f", "\u0301", "\u034f \u17b4"},
		ErrControlInName: {"a\nb", "a\x00b", "\x1b[2J", "a\u009bb", "\xff", "a\u202eb", "a\u202db", "a\u2028b", "a\ue000"},
		ErrLongName:      {strings.Repeat("a", 17), strings.Repeat("e\u0301", 17)},
	} {
		for _, text := range texts {
			var forged Name
			copy(forged[:], text)
			if _, err := NewName(text); !errors.Is(err, want) || forged.isDisplayable() {
				t.Errorf("%+q gave %v, want %v", text, err, want)
			}
		}
	}
	if _, err := NewName(strings.Repeat(family, 3)); err == nil {
		t.Error("a name of more bytes than a Name holds was accepted")
	}
	if forged := (Name{'a', 0xe2, 0x81, 0xa7}); forged.isDisplayable() {
		t.Error("a peer's name may hold a bidi isolate")
	}
}

func TestCheckingAPeersNameAllocatesNothing(t *testing.T) {
	name, _ := NewName("Zoë علی\u200cرضا " + family)
	check := func() {
		onStack := name // as in a command
		onStack.isDisplayable()
	}
	if allocs := testing.AllocsPerRun(10, check); allocs > 0 || !name.isDisplayable() {
		t.Errorf("%v allocations for %q", allocs, name)
	}
}

// Release 0.1.0 stored any 1 to 16 graphic code points, trimmed of spaces.
func TestEveryNameFromTheFirstReleaseStillLoads(t *testing.T) {
	opens := func(text string) {
		if name, err := ParseStoredName(text); strings.TrimSpace(text) != "" && (err != nil || !name.isDisplayable()) {
			t.Fatalf("%+q gave %+q, %v", text, name, err)
		}
	}
	var odd []rune
	for r := range unicode.MaxRune {
		if unicode.IsGraphic(r) && (!isVisibleRune(r) || !norm.NFC.IsNormalString(string(r)) || r%97 == 0) {
			odd = append(odd, r)
			opens(string(r))
			opens(strings.Repeat(string(r), 16))
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := make([]rune, 1+random.IntN(16))
		for i := range text {
			text[i] = odd[random.IntN(len(odd))]
		}
		opens(string(text))
	}
}

func TestASuffixReplacesWholeCharacters(t *testing.T) {
	for text, want := range map[string]string{
		"Ann": "Ann 2", "Abcdefghijklmnop": "Abcdefghijklmn 2", "Abcdefghijklm" + family + family: "Abcdefghijklm" + family + " 2",
	} {
		if name, _ := NewName(text); name.WithSuffix(" 2").String() != want {
			t.Errorf("%q became %q", text, name.WithSuffix(" 2"))
		}
	}
}
