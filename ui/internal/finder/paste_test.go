package finder

import "testing"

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
