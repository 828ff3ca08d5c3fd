package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"altair/data/tomlfile"
	"altair/ui/internal/i18n"
)

// How much of a file is quoted back, so that it fits the window.
const (
	maxQuotedKeyLength   = 24
	maxQuotedCauseLength = 110
	maxListedErrors      = 5
)

const servicesOffNotice = "Public servers stay off until the file is fixed, in case it turns them off."

// settingError is one thing that is wrong with the settings.
type settingError struct {
	line  int    // 0 if it is the whole file
	path  string // "" if the line has no key
	cause error
	// disablesPublicServices says that the unread part may be a list of servers, which would turn off the public ones.
	disablesPublicServices bool
}

func (e settingError) Error() string {
	place := ""
	if e.line > 0 {
		place = fmt.Sprintf("line %d: ", e.line)
	}
	if e.path != "" {
		place += e.printableKey() + ": "
	}
	return place + truncate(i18n.EnglishError(e.cause), maxQuotedCauseLength)
}

func (e settingError) printableKey() string {
	return tomlfile.Printable(truncate(e.path, maxQuotedKeyLength))
}

// settingErrors explain the first, and name the next few.
type settingErrors []settingError

func (e settingErrors) Error() string {
	if len(e) == 1 {
		return e[0].Error()
	}
	var others []string
	for _, other := range e[1:min(len(e), maxListedErrors)] {
		others = append(others, cmp.Or(other.printableKey(), fmt.Sprintf("line %d", other.line)))
	}
	if len(e) > maxListedErrors {
		others = append(others, fmt.Sprintf("and %d more", len(e)-maxListedErrors))
	}
	return e[0].Error() + ". Also wrong: " + strings.Join(others, ", ")
}

func (e settingErrors) disablesPublicServices() bool {
	return slices.ContainsFunc(e, func(one settingError) bool { return one.disablesPublicServices })
}

// consequenceText tells the player what the game does about the mistakes.
func (e settingErrors) consequenceText() string {
	if e.disablesPublicServices() {
		return servicesOffNotice + " Changes are not saved."
	}
	return "All else applies, but changes are not saved until it is fixed."
}

func truncate(text string, characters int) string {
	if start := fmt.Sprintf("%.*s", characters, text); start != text {
		return start + "..."
	}
	return text
}

// Check explains the first few mistakes in the settings' file, and says what the game does about
// them. Both are empty if there are none.
func (f File) Check() (explanation, consequence string) {
	_, errs := f.Read()
	if errs == nil {
		return "", ""
	}
	var named []string
	for _, settingErr := range errs[:min(len(errs), maxListedErrors)] {
		named = append(named, settingErr.Error())
	}
	if len(errs) > maxListedErrors {
		named = append(named, fmt.Sprintf("%d more", len(errs)-maxListedErrors))
	}
	return strings.Join(named, ". Also, "), errs.consequenceText()
}
