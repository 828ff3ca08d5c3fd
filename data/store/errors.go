package store

import (
	"errors"
	"fmt"
	"strings"
)

// What may be wrong with a file.
var (
	ErrDamaged = errors.New("the file is damaged")
	ErrNewer   = errors.New("it is from a newer version of the game")
	// ErrNoVersion comes with ErrDamaged. A file that the player chose may simply be of another kind.
	ErrNoVersion  = errors.New("it has no version that the game knows")
	ErrBrokenLink = errors.New("it is a symbolic link to a place that is missing")
)

func damagedError(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// ExplainError tells a player about an error of Load or Save, for a caller that tries again. It is empty for nil.
func (f Format[T]) ExplainError(err error) string {
	if err == nil {
		return ""
	}
	if errors.Is(err, ErrNewer) {
		return fmt.Sprintf("Your %s is left as it is, and nothing is saved in it: %s.", f.Title, ShortCause(err))
	}
	return fmt.Sprintf("Your %s cannot be saved: %s. Play on: the game keeps trying.", f.Title, ShortCause(err))
}

// ShortCause is an error's last clause, without the paths of temporary files that come before it.
func ShortCause(err error) string {
	clauses := strings.Split(err.Error(), ": ")
	return strings.TrimSuffix(clauses[len(clauses)-1], ".")
}
