package finder

import (
	"net"
	"strconv"
	"strings"

	"altair/net/invite"
)

const codeLength = 10

// pickOut finds the code or else the address in a chat message.
func pickOut(message string) (target string, found bool) {
	var address string
	var others []string // a host's name may pass for a code
	for word := range strings.FieldsSeq(message) {
		if bare := strings.Trim(word, "\"'`*()<>.,;!?"); isAddress(bare) {
			address = bare
		} else {
			others = append(others, word)
		}
	}
	if code, ok := invite.FindCode(strings.Join(others, " ")); ok {
		return code.String(), true
	}
	return address, address != ""
}

// isAddress passes over a time of day, which has a colon too.
func isAddress(word string) bool {
	host, port, err := net.SplitHostPort(word)
	if err != nil || strings.Trim(host, "0123456789") == "" {
		return false
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return err == nil
}

// codeCharacters is typed text as the characters of a code. It reports false for what can only be
// an address.
func codeCharacters(typed string) ([]rune, bool) {
	characters := []rune(strings.NewReplacer(" ", "", "-", "").Replace(strings.ToUpper(typed)))
	return characters, len(characters) <= codeLength && !strings.ContainsAny(typed, ".:[")
}
