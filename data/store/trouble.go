package store

import (
	"errors"
	"fmt"
	"strings"
)

// What may be wrong with a file's text.
var (
	ErrDamaged = errors.New("the file is damaged")
	ErrNewer   = errors.New("it is from a newer version of the game")
)

func damage(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// Explain tells a player about an error of Load or Save, for a caller that tries again. It is empty for nil.
func (f Format[T]) Explain(err error) string {
	if err == nil {
		return ""
	}
	if errors.Is(err, ErrNewer) {
		return fmt.Sprintf("Your %s is left as it is, and nothing is saved in it: %s.", f.Title, Cause(err))
	}
	return fmt.Sprintf("Your %s cannot be saved: %s. Play on: the game keeps trying.", f.Title, Cause(err))
}

// Cause is an error without the paths of temporary files. It goes by the text, since the atomic
// library wraps no errors.
func Cause(err error) string {
	clauses := strings.Split(err.Error(), ": ")
	return strings.TrimSuffix(clauses[len(clauses)-1], ".")
}
