package i18n

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// The pseudo-language is English with accents, made as much longer as German or Russian may be. It
// shows which text is not from the catalogue, and which has no room to be translated.
const (
	pseudoTag    = "en-XA"
	extraPercent = 40

	// Only the letters for which every font has an accented form.
	plainLetters    = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ"
	accentedLetters = "áçďéğĥíĵķĺñóŕšţúŵýžÁÇĎÉĞĤÍĴĶĹÑÓŔŠŢÚŴÝŽ"
)

var (
	pseudo = sync.OnceValue(func() *catalogue { return mustLoad(pseudoTag, pseudoTranslate) })

	accents = []rune(accentedLetters)
	// token matches a placeholder, or else one character.
	token = regexp.MustCompile(`(?s)%[-+.\d]*(\[\d+\])?[dsv]|.`)
)

// IsPseudo reports whether the pseudo-language is in use.
func IsPseudo() bool { return current().tag.String() == pseudoTag }

// HasPlainLetters reports whether text has letters that the pseudo-language would have accented.
func HasPlainLetters(text string) bool { return strings.ContainsAny(text, plainLetters) }

// pseudoTranslate lengthens text by repeating letters, so that it wraps as real words do.
func pseudoTranslate(text string) string {
	const whole = 100
	owed := whole / 2 // in percent of a character; starting at a half rounds to the nearest
	return token.ReplaceAllStringFunc(text, func(t string) string {
		runes := []rune(t)
		if len(runes) > 1 {
			return t
		}
		if owed += extraPercent; !unicode.IsLetter(runes[0]) {
			return t
		}
		if i := strings.Index(plainLetters, t); i >= 0 {
			t = string(accents[i])
		}
		repeats := owed / whole
		owed %= whole
		return strings.Repeat(t, 1+repeats)
	})
}
