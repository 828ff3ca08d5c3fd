//go:build e2e

package tour

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// verbatimText matches text that is never translated: invite codes, keys and people's names. Bots' names are translated.
func (t *tester) verbatimText() *regexp.Regexp {
	patterns := []string{`[0-9A-Z]{5}-[0-9A-Z]{5}`, `WASD`, `Stranger`, `(Pal|Tour) \w{4}`}
	for _, match := range t.game.FindAllInLog(`"name":"([^"]+)","seat":`) {
		if name := regexp.QuoteMeta(match[1]); !slices.Contains(patterns, name) && !strings.HasPrefix(name, "Bot ") {
			patterns = append(patterns, name)
		}
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
}

// checkLoggedText reports the text problems that the game logged. It logs them only in the pseudo-language.
func (t *tester) checkLoggedText() {
	verbatim := t.verbatimText()
	for _, match := range t.game.FindAllInLog(`msg=("text problem"|untranslated) text=(.*)`) {
		text, err := strconv.Unquote(match[2])
		if err != nil {
			text = match[2] // slog quotes only where it must
		}
		if match[1] != "untranslated" {
			t.Error(text)
		} else if hasEnglishWord(verbatim.ReplaceAllString(text, "")) {
			t.Errorf("%q is untranslated", text)
		}
	}
}

// hasEnglishWord ignores single letters, which are keys, and the few words that the pseudo-language leaves unchanged.
func hasEnglishWord(text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return len(word) > 1 && strings.ContainsAny(strings.ToLower(word), "acdeghijklnorstuwyz")
	})
}
