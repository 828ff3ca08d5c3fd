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
	// The last clause is the cause. The others name paths, and the atomic library wraps no errors.
	clauses := strings.Split(err.Error(), ": ")
	cause := strings.TrimSuffix(clauses[len(clauses)-1], ".")
	if errors.Is(err, ErrNewer) {
		return fmt.Sprintf("Your %s is left as it is, and nothing is saved in it: %s.", f.Title, cause)
	}
	return fmt.Sprintf("Your %s cannot be saved: %s. Play on: the game keeps trying.", f.Title, cause)
}
