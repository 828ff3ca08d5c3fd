// Package i18n turns message IDs into text in the player's language, from the catalogue under
// assets/locale. Screens look text up each time that they draw it, so the language can change at any time.
package i18n

import (
	"fmt"
	"strings"
	"sync/atomic"

	"golang.org/x/text/cases"

	"altair/data/msg"
)

// chosen is nil until SetLanguage, which means English.
var chosen atomic.Pointer[catalogue]

// Languages lists the BCP 47 tags that SetLanguage takes.
func Languages() []string { return []string{englishTag, pseudoTag} }

// SetLanguage changes the language of all text from now on.
func SetLanguage(tag string) error {
	switch {
	case strings.EqualFold(tag, englishTag):
		chosen.Store(english())
	case strings.EqualFold(tag, pseudoTag):
		chosen.Store(pseudo())
	default:
		return fmt.Errorf("there is no language %q: choose from %s", tag, strings.Join(Languages(), ", "))
	}
	return nil
}

func current() *catalogue {
	if c := chosen.Load(); c != nil {
		return c
	}
	return english()
}

// T translates a message. An empty ID gives empty text.
//
// Integers and fixed.Num values are written as the language writes numbers. An argument that is a
// msg.ID, msg.Message, msg.Content or error is translated too. A plain string is shown as it is.
func T(id msg.ID, args ...any) string { return current().format(id, args) }

// Text is T for a message that was made elsewhere.
func Text(m msg.Message) string { return T(m.ID, m.Args...) }

// English is T for logs and scripts, which must not depend on the player's language.
func English(id msg.ID, args ...any) string { return english().format(id, args) }

// Content translates text from a rule file, such as a row's name or description.
func Content(text string) string { return current().translate(text) }

// Error is an error's text, with the message that it is or wraps translated. An error from the system
// or a library has no message, so it belongs in the arguments of one. A nil error gives empty text.
func Error(err error) string { return current().formatError(err) }

// EnglishError is Error for the command line and logs. It also words a msg.ID or a msg.Message.
func EnglishError(err error) string { return english().formatError(err) }

// Number writes a count with its thousands grouped.
func Number[N ~int | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32](n N) string {
	return T("common.number", int64(n))
}

// OnOff writes the value of a switch.
func OnOff(on bool) string {
	if on {
		return T("common.on")
	}
	return T("common.off")
}

// Upper puts translated text in capitals.
func Upper(text string) string { return cases.Upper(current().tag).String(text) }

// And joins translated items as "a, b and c".
func And(items ...string) string { return join(items, "common.list_and") }

// Or joins translated items as "a, b or c".
func Or(items ...string) string { return join(items, "common.list_or") }

// List joins translated items as "a, b, c".
func List(items ...string) string { return join(items, "common.list_comma") }

// Sentences joins whole translated sentences, and leaves out those that are empty.
func Sentences(sentences ...string) (text string) {
	for _, s := range sentences {
		if text != "" && s != "" {
			text = T("common.sentences", text, s)
		} else {
			text += s
		}
	}
	return text
}

func join(items []string, lastPair msg.ID) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return T(lastPair, List(items[:last]...), items[last])
}
