package signalling

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"altair/data/msg"
	"altair/game/world"
)

func TestCodeIsFoundInAMessage(t *testing.T) {
	for range 50 {
		code := NewInviteCode()
		for _, message := range []string{
			"%s", "come play! code: %s.", "[21:04] Vega: **%s** :)", "altair join %s --lan", "«%s»", "码%s码",
			"https://example.org/join/%s?from=chat", "first-class night-owls\ncode-%s-thanks",
		} {
			for _, typed := range []string{code.String(), strings.ToLower(code.String()), strings.ReplaceAll(code.String(), "-", "–")} {
				if got, _ := FindInviteCode(fmt.Sprintf(message, typed)); got != code {
					t.Fatalf("found %q for %q in %q", got, typed, message)
				}
			}
		}
	}
}

// wrappings are the text that chat programs and people put around a code or an address.
var wrappings = []string{
	"%s", "`%s`", "```\n%s\n```", "**%s**", "__%s__", "_%s_", "~~%s~~", "||%s||", `"%s"`, "'%s'", "“%s”", "„%s“", "« %s »",
	"「%s」", "(%s)", "[%s]", "<%s>", "> %s", "%s.", "%s!!", "%s…", "%s。", "%s 🎉", "\ufeff%s\r\n", "\u2068%s\u2069", "\u00a0%s\u3164",
}

// manglings change the characters themselves.
var manglings = map[string]func(string) string{
	"none":         func(s string) string { return s },
	"full width":   width.Widen.String,
	"zero width":   func(s string) string { return strings.Join(strings.Split(s, ""), "\u200b") },
	"soft hyphens": func(s string) string { return strings.Join(strings.Split(s, ""), "\u00ad\u2060\ufe0f") },
	"escapes":      strings.NewReplacer("-", `\-`, ".", `\.`, "_", `\_`).Replace,
	"minus":        strings.NewReplacer("-", "−").Replace,
	"Japanese":     strings.NewReplacer("-", "ー", ".", "。", ":", "：").Replace,
}

func TestTargetSurvivesChatPrograms(t *testing.T) {
	messages := []string{"%s", "[21:04] Vega: we start at 20:30, join %s and bring snacks", "来吧%s谢谢", "here:%s"}
	for _, want := range []JoinTarget{
		{Code: testCode}, {Code: InviteCode{withCheckCharacter("123456789")}}, {Code: InviteCode{withCheckCharacter("ABCDEFGHJ")}},
		{Address: "192.0.2.7:7777"}, {Address: "my-den.example:7777"}, {Address: "my_den:7777"}, {Address: "bücher.example:7777"},
		{Address: "[2001:db8::1]:7777"}, {Address: "[fe80::1%eth0]:7777"}, {Address: testCode.String() + ".example:7777"},
	} {
		for _, mangle := range manglings {
			for _, wrapping := range wrappings {
				for _, message := range messages {
					text := fmt.Sprintf(message, fmt.Sprintf(wrapping, mangle(want.String())))
					if got, err := ParseJoinTarget(text); got != want {
						t.Fatalf("%q gave %+v, %v", text, got, err)
					}
				}
			}
		}
	}
}

func TestAnAddressAloneIsTakenAsItIs(t *testing.T) {
	for _, address := range []string{"サーバー.local:7777", "_a.local:7777", "[fe80::1%Ethernet 2]:7777"} {
		if got, err := ParseJoinTarget(address); got.Address != address {
			t.Errorf("%q gave %q, %v", address, got, err)
		}
	}
}

func TestBareCodeIsAcceptedInAnyFormat(t *testing.T) {
	for _, wrapping := range append([]string{linkPrefix + "%s/"}, wrappings...) {
		for _, typed := range []string{"altair2o2f", "alt air 2o2f"} {
			if got, err := FindInviteCode(fmt.Sprintf(wrapping, typed)); got != testCode {
				t.Errorf("%q in %q gave %v, %v", typed, wrapping, got, err)
			}
		}
	}
}

func TestMessageGivesItsCodeOrElseItsAddress(t *testing.T) {
	for message, want := range map[string]string{
		"den.example:7777 or A1TA1-R202F":                     "A1TA1-R202F",
		"the code is A1TA1-\nR202F, see you":                  "A1TA1-R202F",
		"the code is A1TA1 R202F, see you":                    "A1TA1-R202F",
		"the code is **A1TA1**-**R202F**, see you":            "A1TA1-R202F",
		"<http://den.example:7777|den.example:7777> score:10": "den.example:7777",
	} {
		if got, err := ParseJoinTarget(message); got.String() != want {
			t.Errorf("%q gave %q, %v", message, got, err)
		}
	}
}

func TestTextWithNoTargetSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]msg.ID{
		"`A1TA1-R202G`":                      "net.code_bad_check",
		"come along, code **A1TA1-R202G**!":  "net.code_bad_check",
		"“A1TA1-R20”":                        "net.code_bad_length",
		"see you at 20:30 then":              ErrNoTarget,
		"2026-12-29T20:30:00":                ErrNoTarget,
		"192.0.2.7":                          ErrNoTarget,
		"den.example:70000":                  ErrNoTarget,
		"den.example:0":                      ErrNoTarget,
		"2001:db8::ab:7777":                  ErrNoTarget,
		"sorry, I have lost the code for it": ErrNoTarget,
	} {
		if got, err := ParseJoinTarget(text); !errors.Is(err, want) {
			t.Errorf("%q gave %q, %v, want %s", text, got, err, want)
		}
	}
	if _, err := FindInviteCode("den.example:7777"); !errors.Is(err, ErrMistyped) {
		t.Errorf("an address in place of a code: %v", err)
	}
}

func FuzzFindTarget(f *testing.F) {
	f.Add("try `[2001:db8::1]:7777` or ||A1TA1-R202F||")
	f.Fuzz(func(t *testing.T, text string) {
		if target, err := ParseJoinTarget(text); (err == nil) != (target != JoinTarget{}) {
			t.Fatalf("got %+v, %v", target, err)
		}
	})
}

func TestLikeliestCodeIsTaken(t *testing.T) {
	const other = "00000-00000"
	for _, message := range []string{
		"a1ta1 r202f", "it is A1TA1R202F, hurry", "it is altai-r2o2f", "A1TA1-R202F, not " + other,
		"A1TA1-R202F " + withCheckCharacter("B2B2B2B2B"), withCheckCharacter("B2B2B-2B2B") + " is old, use A1TA1-R202F",
	} {
		if got, _ := FindInviteCode(message); got != testCode {
			t.Errorf("found %q in %q", got, message)
		}
	}
}

func TestOrdinaryWordsAreNotTakenForACode(t *testing.T) {
	for _, word := range []string{
		withCheckCharacter("everythin"), withCheckCharacter("EVERYTHIN"), withCheckCharacter("hello-ther"),
		withCheckCharacter("ready stea"), withCheckCharacter("555123456"),
		withCheckCharacter("3fa85f645"), "xA1TA1-R202F", "A1TA1-R202Fx", "A1TA1-R202G", "",
	} {
		if got, err := FindInviteCode("they said " + word + " today"); !errors.Is(err, ErrMistyped) {
			t.Errorf("found %v in %q", got, word)
		}
	}
}

// withCheckCharacter appends the check character that makes a word a valid code.
func withCheckCharacter(word string) string {
	return word + checkCharacter(lookalikeReplacer.Replace(strings.ToUpper(strings.Map(dropSeparator, word))))
}

func TestCodeRoundTripsThroughWorld(t *testing.T) {
	if got, ok := InviteCodeFromWorld(testCode.ToWorld()); !ok || got != testCode {
		t.Errorf("got %v", got)
	}
	for _, bad := range []world.InviteCode{{}, world.InviteCode([]byte("A1TA1R202G")), {0xff, 0xfe}} {
		if _, ok := InviteCodeFromWorld(bad); ok {
			t.Errorf("%q passes", bad)
		}
	}
}
