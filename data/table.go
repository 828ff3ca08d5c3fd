package data

import (
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxRows keeps every ID inside a byte.
const maxRows = 250

// row is a pointer to a row of any table.
type row[T any] interface {
	*T
	entry() *Entry
}

// table reads a file in which each heading is a row. New rows begin as the given blank.
func table[T any, Row row[T]](rows *[]T, blank T) decoder {
	return func(text string) (toml.MetaData, error) {
		var sections map[string]toml.Primitive
		meta, err := toml.Decode(text, &sections)
		if err != nil {
			return meta, err
		}
		for _, key := range meta.Keys() { // in the file's order, which a map has lost
			section, unread := sections[key[0]]
			if !unread {
				continue
			}
			delete(sections, key[0])
			decode := func(into *T) error { return meta.PrimitiveDecode(section, into) }
			if err := overlay(rowFor[T, Row](rows, key[0], blank), decode); err != nil {
				return meta, err
			}
			if len(*rows) > maxRows {
				return meta, fmt.Errorf("more than %d rows", maxRows)
			}
		}
		return meta, nil
	}
}

// rowFor finds the row with that key, and adds it if there is none.
func rowFor[T any, Row row[T]](rows *[]T, key string, blank T) *T {
	i := slices.Index(keysOf[T, Row](*rows), key)
	if i < 0 {
		*Row(&blank).entry() = Entry{Key: key, Name: key, Look: key}
		i, *rows = len(*rows), append(*rows, blank)
	}
	return &(*rows)[i]
}

func keysOf[T any, Row row[T]](rows []T) []string {
	keys := make([]string, len(rows))
	for i := range rows {
		keys[i] = Row(&rows[i]).entry().Key
	}
	return keys
}

func find[ID ~uint8, T any, Row row[T]](what string, rows []T, key string) (ID, error) {
	var id ID
	if err := choose(&id, []byte(key), keysOf[T, Row](rows)...); err != nil {
		return 0, fmt.Errorf("unknown %s: %w", what, err)
	}
	return id, nil
}

// choose sets an enumeration from its name.
func choose[T ~uint8](value *T, text []byte, names ...string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}
