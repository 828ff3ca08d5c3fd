package finder

import (
	"testing"

	"altair/net/invite"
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

func TestAMessageGivesItsCodeOrElseItsAddress(t *testing.T) {
	code := invite.NewCode().String()
	for message, want := range map[string]string{
		"we start at 20:30, code is " + code + ". Be there!": code,
		"den.example:7777 or " + code:                        code,
		"try (192.0.2.7:7777), at 20:30":                     "192.0.2.7:7777",
		"[2001:db8::1]:7777":                                 "[2001:db8::1]:7777",
		code + ".example:7777":                               code + ".example:7777",
		"see you at 20:30 then":                              "",
	} {
		if got, found := pickOut(message); got != want || found != (want != "") {
			t.Errorf("%q gave %q, want %q", message, got, want)
		}
	}
}
