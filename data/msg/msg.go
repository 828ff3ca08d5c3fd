// Package msg lets code name a sentence without wording it. A lower layer returns a message's ID and
// arguments, and the window or the command line looks up the words in the player's language.
package msg

import (
	"fmt"
	"strings"
)

// ID names a message as "file.key", after its place under assets/locale. It is also an error, for
// failures that need no arguments.
type ID string

func (id ID) Error() string { return string(id) }

// Message is an ID and the values for its placeholders. The zero value is no message.
type Message struct {
	ID   ID
	Args []any
}

// New makes a message. If its wording depends on a count, that is the first argument.
func New(id ID, args ...any) Message { return Message{id, args} }

// IsZero reports whether there is no message.
func (m Message) IsZero() bool { return m.ID == "" }

// Error is for logs. Players read i18n.Error.
func (m Message) Error() string {
	if len(m.Args) == 0 {
		return string(m.ID)
	}
	return string(m.ID) + "(" + strings.TrimSuffix(fmt.Sprintln(m.Args...), "\n") + ")"
}

// Unwrap lets errors.Is find the message's ID, and any error among its arguments.
func (m Message) Unwrap() []error {
	errs := []error{m.ID}
	for _, arg := range m.Args {
		if err, ok := arg.(error); ok {
			errs = append(errs, err)
		}
	}
	return errs
}

// Content is English text from a rule file, such as a row's name. As an argument it is translated,
// where a plain string is shown as it is.
type Content string
