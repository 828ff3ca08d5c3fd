package data

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"altair/data/tomlfile"
	"altair/data/typo"
)

// decode lays a value over its place in the rules: a table key by key, and all else whole. It goes
// on past a fault, which the parser's own decoding does not.
func (s *source) decode(raw toml.Primitive, into reflect.Value, path string) {
	switch {
	case s.full():
	case isTable(into):
		s.decodeTable(raw, into, path)
	case into.Kind() == reflect.Slice || into.Kind() == reflect.Array:
		s.decodeList(raw, into, path)
	default:
		if err := s.meta.PrimitiveDecode(raw, into.Addr().Interface()); err != nil {
			s.refuse(path, complaint(into, err))
		}
	}
}

func (s *source) decodeTable(raw toml.Primitive, into reflect.Value, path string) {
	entries, opened := s.entries(raw)
	if !opened {
		s.refuse(path, "must be a table of keys, such as one under a [heading]")
	}
	fields := keysIn(into.Type())
	for _, key := range slices.Sorted(maps.Keys(lowerKeys(entries))) {
		inner, raw := path+"."+key, entries[key]
		// The parser knows one line for a key, though each table of a list may have it.
		if s.edited && !strings.Contains(path, "[") {
			s.claim(inner, raw, "")
		}
		if index, known := fields[key]; known {
			s.decodeKey(raw, into.FieldByIndex(index), inner, entryOf(into) != nil)
		} else if !s.full() {
			s.refuse(inner, "unknown key"+typo.Hint(key, slices.Sorted(maps.Keys(fields))))
		}
	}
}

// decodeKey notes what an edit changes. A row's table in braces replaces the old one, so that to
// delete a key from an exported line removes it.
func (s *source) decodeKey(raw toml.Primitive, into reflect.Value, path string, inRow bool) {
	if !s.edited || strings.Contains(path, "[") || isTable(into) && (!inRow || into.IsZero() || !s.inBraces(raw)) {
		s.decode(raw, into, path)
		return
	}
	before, noted := into.Interface(), len(s.changes)
	if isTable(into) {
		into.SetZero()
	}
	s.decode(raw, into, path)
	if s.changes = s.changes[:noted]; !reflect.DeepEqual(before, into.Interface()) {
		s.changes = append(s.changes, Change{Place: s.place(path, 0)})
	}
}

func (s *source) decodeList(raw toml.Primitive, into reflect.Value, path string) {
	var items []toml.Primitive
	switch err := s.meta.PrimitiveDecode(raw, &items); {
	case into.Kind() == reflect.Array && len(items) != into.Len():
		s.refuse(path, fmt.Sprintf("must be a list of %d figures in brackets", into.Len()))
		return
	case err != nil:
		s.refuse(path, "must be a list in brackets")
		return
	case len(items) > maxRows:
		s.refuse(path, fmt.Sprintf("has more than %d entries", maxRows))
		return
	case into.Kind() == reflect.Slice:
		into.SetZero()
		into.Grow(len(items))
		into.SetLen(len(items))
	}
	if s.edited && len(items) > 1 && isTable(into.Index(0)) && !strings.Contains(path, "[") {
		s.origins[path] = origin{source: s, line: func() int { return 0 }} // the parser's is that of the last table
	}
	for i, item := range items {
		s.decode(item, into.Index(i), fmt.Sprintf("%s[%d]", path, i+1))
	}
}

func isTable(value reflect.Value) bool {
	_, isText := reflect.TypeAssert[encoding.TextUnmarshaler](value.Addr())
	return value.Kind() == reflect.Struct && !isText
}

// complaint puts the parser's error into a player's words.
func complaint(into reflect.Value, err error) string {
	_, isText := reflect.TypeAssert[encoding.TextUnmarshaler](into.Addr())
	switch own, located := errors.AsType[toml.ParseError](err); {
	case isText && located:
		return tomlfile.Printable(own.Message)
	case isText:
		return "must be one figure or name, not a list or a table"
	case into.Kind() == reflect.Bool:
		return "must be true or false"
	case into.Kind() == reflect.String:
		return "must be text in quotes"
	case into.Kind() == reflect.Uint8:
		return "must be a whole number from 0 to 255"
	}
	return "must be a whole number, with no quotes, of at most 100000"
}

var keysByRecord sync.Map

// keysIn finds each field of a record by its key.
func keysIn(record reflect.Type) map[string][]int {
	if keys, known := keysByRecord.Load(record); known {
		return keys.(map[string][]int)
	}
	keys := map[string][]int{}
	for _, field := range reflect.VisibleFields(record) {
		if key := keyOf(field); !field.Anonymous && key != "-" {
			keys[key] = field.Index
		}
	}
	keysByRecord.Store(record, keys)
	return keys
}

func keyOf(field reflect.StructField) string {
	return cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
}
