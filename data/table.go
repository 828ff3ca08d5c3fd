package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/typo"
)

// maxRows keeps every ID inside a byte.
const maxRows = 250

// row is a pointer to a row of any table.
type row[T any] interface {
	*T
	entry() *Entry
}

// A decoder reads one file into its place in the rules, over what is already there.
type decoder func(s *source, top toml.Primitive)

// sheet reads a file that is a single record.
func sheet[T any](record *T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootOf(reflect.TypeFor[T]())
		s.claim(s.root, top, "")
		s.decode(top, reflect.ValueOf(record).Elem(), s.root)
	}
}

// table reads a file in which each heading is a row. New rows begin as the given blank.
func table[T any, Row row[T]](rows *[]T, blank T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootOf(reflect.TypeFor[T]())
		s.claim(s.root, top, "")
		sections, _ := s.entries(top)
		for _, key := range s.meta.Keys() { // in the file's order, which a map has lost
			if section, unread := sections[key[0]]; unread && !s.full() {
				delete(sections, key[0])
				readRow[T, Row](s, section, rows, strings.ToLower(key[0]), blank)
			}
		}
	}
}

// gameType reads a file that is one row of the game types.
func gameType(modes *[]Mode, key string) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = "mode." + key
		readRow(s, top, modes, key, blankMode)
	}
}

func readRow[T any, Row row[T]](s *source, raw toml.Primitive, rows *[]T, key string, blank T) {
	path, known := rootOf(reflect.TypeFor[T]())+"."+key, keysOf[T, Row](*rows)
	isNew, noted := !slices.Contains(known, key), len(s.changes)
	s.claim(path, raw, "")
	entries, opened := s.entries(raw)
	switch {
	case !opened:
		s.refuse(path, "belongs under a row's [heading]")
		return
	case !isPlainKey(key):
		s.refuse(path, "a row's name may hold only a-z, 0-9, - and _, and at most 40 of them"+unlessMeant(key, known))
		return
	case isNew && len(known) == maxRows:
		s.refuse(path, fmt.Sprintf("a table holds at most %d rows", maxRows))
		return
	}
	row := rowFor[T, Row](rows, key, blank)
	s.decode(raw, reflect.ValueOf(row).Elem(), path)
	if !isNew || !s.edited {
		return
	}
	s.claim(path, raw, unlessMeant(key, known))
	s.changes = append(s.changes[:noted], Change{Place: s.place(path, 0), Added: true, Plain: Row(row).entry().Look == key})
	// Or a mistyped heading would add a row that does nothing.
	if _, given := lowerKeys(entries)["behaviour"]; !given && keysIn(reflect.TypeFor[T]())["behaviour"] != nil {
		s.refuse(path+".behaviour", "must be given")
	}
}

func unlessMeant(key string, known []string) string {
	if nearest := typo.Nearest(key, known); nearest != "" {
		return " (this row is new: did you mean " + nearest + "?)"
	}
	return ""
}

func isPlainKey(key string) bool {
	const longest = 40
	return key != "" && len(key) <= longest && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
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
