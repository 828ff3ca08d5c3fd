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

// recordDecoder reads a file that is a single record.
func recordDecoder[T any](record *T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootPath(reflect.TypeFor[T]())
		s.recordOrigin(s.root, top, "")
		s.decode(top, reflect.ValueOf(record).Elem(), s.root)
	}
}

// tableDecoder reads a file in which each heading is a row. New rows begin as the given blank.
func tableDecoder[T any, Row row[T]](rows *[]T, defaults T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootPath(reflect.TypeFor[T]())
		s.recordOrigin(s.root, top, "")
		sections, _ := s.tableEntries(top)
		for _, key := range s.meta.Keys() { // in the file's order, which a map has lost
			if section, unread := sections[key[0]]; unread && !s.faultLimitReached() {
				delete(sections, key[0])
				readRow[T, Row](s, section, rows, strings.ToLower(key[0]), defaults)
			}
		}
	}
}

// modeDecoder reads a file that is one game type. If it is new, or its edit changes what the default features
// are, the features that the file leaves out take their defaults.
func modeDecoder(modes *[]Mode, key string) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = "mode." + key
		var before Features
		if i := slices.Index(rowKeys(*modes), key); i >= 0 {
			before = (*modes)[i].defaultFeatures()
		}
		if mode := readRow(s, top, modes, key, defaultMode); mode != nil && mode.defaultFeatures() != before {
			entries, _ := s.tableEntries(top)
			mode.fillFeatures(func(key string) bool { _, given := lowercaseKeys(entries)[key]; return given })
		}
	}
}

// readRow returns nil if the row is refused.
func readRow[T any, Row row[T]](s *source, raw toml.Primitive, rows *[]T, key string, defaults T) *T {
	path, known := rootPath(reflect.TypeFor[T]())+"."+key, rowKeys[T, Row](*rows)
	isNew, changeCount := !slices.Contains(known, key), len(s.changes)
	s.recordOrigin(path, raw, "")
	entries, ok := s.tableEntries(raw)
	switch {
	case !ok:
		s.addFault(path, "belongs under a row's [heading]")
		return nil
	case !isValidRowKey(key):
		s.addFault(path, "a row's name may hold only a-z, 0-9, - and _, and at most 40 of them"+newRowTypoHint(key, known))
		return nil
	case isNew && len(known) == maxRows:
		s.addFault(path, fmt.Sprintf("a table holds at most %d rows", maxRows))
		return nil
	}
	row := findOrAddRow[T, Row](rows, key, defaults)
	s.decode(raw, reflect.ValueOf(row).Elem(), path)
	if !isNew || !s.edited {
		return row
	}
	s.recordOrigin(path, raw, newRowTypoHint(key, known))
	s.changes = append(s.changes[:changeCount], Change{Location: s.location(path, 0), Added: true, UsesDefaultLook: Row(row).entry().Look == key})
	// Or a mistyped heading would add a row that does nothing.
	if _, given := lowercaseKeys(entries)["behaviour"]; !given && fieldIndexesByKey(reflect.TypeFor[T]())["behaviour"] != nil {
		s.addFault(path+".behaviour", "must be given")
	}
	return row
}

func newRowTypoHint(key string, known []string) string {
	if nearest := typo.Nearest(key, known); nearest != "" {
		return " (this row is new: did you mean " + nearest + "?)"
	}
	return ""
}

func isValidRowKey(key string) bool {
	const maxLength = 40
	return key != "" && len(key) <= maxLength && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// findOrAddRow finds the row with that key, and adds it if there is none.
func findOrAddRow[T any, Row row[T]](rows *[]T, key string, defaults T) *T {
	i := slices.Index(rowKeys[T, Row](*rows), key)
	if i < 0 {
		*Row(&defaults).entry() = Entry{Key: key, Name: key, Look: key}
		i, *rows = len(*rows), append(*rows, defaults)
	}
	return &(*rows)[i]
}

func rowKeys[T any, Row row[T]](rows []T) []string {
	keys := make([]string, len(rows))
	for i := range rows {
		keys[i] = Row(&rows[i]).entry().Key
	}
	return keys
}
