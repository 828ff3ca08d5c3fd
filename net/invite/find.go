package invite

import (
	"regexp"
	"strings"
)

// maxSearched bounds the work that a full clipboard can cause.
const maxSearched = 16 << 10

// A phrase is words joined by dashes. Chat programs turn hyphens into other dashes.
var (
	phrases = regexp.MustCompile(`[0-9A-Za-z]+(?:\p{Pd}[0-9A-Za-z]+)*`)
	words   = regexp.MustCompile(`[0-9A-Za-z]+`)
)

// FindCode finds a code in any text, such as a whole chat message. One in 32 strings of ten
// characters passes a code's check, and so do words like "first-class". So it takes the one that
// looks most like a printed code, the last of equals, and takes what could as well be a word or a
// number only when that is the whole text.
func FindCode(text string) (Code, bool) {
	text = text[:min(len(text), maxSearched)]
	if code, err := ParseCode(text); err == nil {
		return code, true
	}
	var best Code
	bestLikeness := convincing
	for _, typed := range candidates(text) {
		if code, err := ParseCode(typed); err == nil && likeness(typed) >= bestLikeness {
			best, bestLikeness = code, likeness(typed)
		}
	}
	return best, best != Code{}
}

// candidates returns each word, and each two halves of a code with a dash between them.
func candidates(text string) (all []string) {
	for _, phrase := range phrases.FindAllString(text, -1) {
		previous := ""
		for _, word := range words.FindAllString(phrase, -1) {
			all = append(all, word)
			if len(previous) == codeLength/2 {
				all = append(all, previous+"-"+word)
			}
			previous = word
		}
	}
	return all
}

// convincing is the least likeness that is taken from among other words.
const convincing = 3

// likeness counts the ways in which a candidate is more like a printed code than like prose.
func likeness(typed string) (points int) {
	upper := strings.ToUpper(typed)
	lettered, numbered := upper != strings.ToLower(typed), strings.ContainsAny(typed, "0123456789")
	hyphenated, asPrinted := strings.Contains(typed, "-"), !strings.ContainsAny(upper, "ILO")
	if hyphenated {
		points += 2
	}
	if lettered && numbered {
		points += 2
	}
	if asPrinted && (hyphenated || typed == upper) {
		points++
	}
	return points
}
