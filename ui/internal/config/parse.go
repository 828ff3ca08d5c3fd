package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"altair/data/msg"
	"altair/data/tomlfile"
	"altair/data/typo"
	"altair/ui/internal/action"
)

const (
	errNotKeyValue msg.ID = "config.not_key_value"

	// These keep a notice small enough for the window.
	maxQuotedKeyLength = 24
	maxListedErrors    = 5
)

var mentionsServers = regexp.MustCompile(`(?i)broker|stun`)

// parse reads a file key by key, so that an error loses only one setting.
func parse(text string) (settings Settings, errs Errors) {
	settings = Defaults()
	rows, lineOf, line := settings.Rows(), map[string]int{}, 1
	statements, unread := splitStatements(text)
	for _, s := range statements {
		for _, e := range s.entries {
			if first, repeated := lineOf[e.key]; repeated {
				errs = append(errs, Error{line, e.key, msg.New("config.repeated", first), false})
			} else if known, err := applyEntry(rows, e); err != nil {
				errs = append(errs, Error{line, e.key, err, mentionsServers.MatchString(e.key+" "+s.text) || !known && mayBeServerList(e)})
			} else {
				lineOf[e.key] = line
			}
		}
		line += strings.Count(s.text, "\n")
	}
	if unread != "" {
		errs = append(errs, Error{cause: msg.ID("config.rest_unread"), hidesServers: true})
	}
	if errs.disablePublicServers() && settings.Brokers == nil {
		settings.Brokers = []string{}
	}
	// This waits for the whole file, since two actions that swapped their keys clash until both are read.
	settings.Bindings.ResetConflicts(func(slot action.Slot, cause error) {
		errs = append(errs, Error{lineOf[slotKey(slot)], slotKey(slot), cause, false})
	})
	return settings, errs
}

// mayBeServerList reports whether an entry with an unknown key may have been meant to turn off the public servers.
func mayBeServerList(e entry) bool {
	return e.err != nil || typo.Nearest(e.key[strings.LastIndex(e.key, ".")+1:], []string{"brokers", "stun"}) != ""
}

func applyEntry(rows []Row, e entry) (known bool, err error) {
	i := slices.IndexFunc(rows, func(r Row) bool { return r.Key == e.key })
	if syntax, explained := errors.AsType[tomlfile.SyntaxError](e.err); explained {
		return i >= 0, syntax.Message
	}
	if i < 0 {
		return false, unknownKeyError(rows, e.key)
	}
	return true, rows[i].Value.parse(e)
}

func unknownKeyError(rows []Row, key string) error {
	if key == "" {
		return errNotKeyValue
	}
	var keys []string
	for _, row := range rows {
		if keys = append(keys, row.Key); strings.HasSuffix(key, "."+row.Key) && !strings.Contains(row.Key, ".") {
			return msg.New("config.misplaced", row.Key)
		}
	}
	if nearest := typo.Nearest(key, keys); nearest != "" {
		return msg.New("config.mistyped", nearest)
	}
	return msg.ID("config.unknown")
}

// Error is one error in the file.
type Error struct {
	line         int    // 0 for the whole file
	key          string // "" if the line has none
	cause        error
	hidesServers bool // the part that was not read may be a list of servers, which would turn off the public ones
}

func (e Error) printableKey() string {
	if short := fmt.Sprintf("%.*s", maxQuotedKeyLength, e.key); short != e.key {
		return tomlfile.Printable(short) + "..."
	}
	return tomlfile.Printable(e.key)
}

func (e Error) message() msg.Message {
	switch {
	case e.line == 0:
		return msg.New("common.verbatim", e.cause)
	case e.key == "":
		return msg.New("toml.at_line", e.line, e.cause)
	}
	return msg.New("config.at_key", e.line, e.printableKey(), e.cause)
}

// location is the key, or else the line.
func (e Error) location() msg.Message {
	if e.key == "" {
		return msg.New("config.line", e.line)
	}
	return msg.New("common.verbatim", e.printableKey())
}

// Errors are all the errors in a file.
type Errors []Error

func (e Errors) disablePublicServers() bool {
	return slices.ContainsFunc(e, func(one Error) bool { return one.hidesServers })
}

// fallbackMessage says what the game does about the errors.
func (e Errors) fallbackMessage() msg.ID {
	if e.disablePublicServers() {
		return "config.servers_off"
	}
	return "config.rest_applies"
}

// explain gives the first error in full, and describes the next few with the given function.
func (e Errors) explain(describe func(Error) msg.Message, separator msg.ID) msg.Message {
	if len(e) == 1 {
		return e[0].message()
	}
	others := describe(e[1])
	for _, other := range e[2:min(len(e), maxListedErrors)] {
		others = msg.New(separator, others, describe(other))
	}
	if len(e) > maxListedErrors {
		others = msg.New(separator, others, msg.New("common.and_more", len(e)-maxListedErrors))
	}
	return msg.New("config.also_wrong", e[0].message(), others)
}
