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
	case s.faultLimitReached():
	case isTable(into):
		s.decodeTable(raw, into, path)
	case into.Kind() == reflect.Slice || into.Kind() == reflect.Array:
		s.decodeList(raw, into, path)
	default:
		if err := s.meta.PrimitiveDecode(raw, into.Addr().Interface()); err != nil {
			s.addFault(path, describeDecodeError(into, err))
		}
	}
}

func (s *source) decodeTable(raw toml.Primitive, into reflect.Value, path string) {
	entries, ok := s.tableEntries(raw)
	if !ok {
		s.addFault(path, "must be a table of keys, such as one under a [heading]")
	}
	fields := fieldIndexesByKey(into.Type())
	for _, key := range slices.Sorted(maps.Keys(lowercaseKeys(entries))) {
		inner, raw := path+"."+key, entries[key]
		// The parser knows one line for a key, though each table of a list may have it.
		if s.edited && !strings.Contains(path, "[") {
			s.recordOrigin(inner, raw, "")
		}
		if index, known := fields[key]; known {
			s.decodeKey(raw, into.FieldByIndex(index), inner, entryOf(into) != nil)
		} else if !s.faultLimitReached() {
			s.addFault(inner, "unknown key"+typo.Hint(key, slices.Sorted(maps.Keys(fields))))
		}
	}
}

// decodeKey notes what an edit changes. A row's table in braces replaces the old one, so that to
// delete a key from an exported line removes it.
func (s *source) decodeKey(raw toml.Primitive, into reflect.Value, path string, inRow bool) {
	if !s.edited || strings.Contains(path, "[") || isTable(into) && (!inRow || into.IsZero() || !s.isInlineTable(raw)) {
		s.decode(raw, into, path)
		return
	}
	before, changeCount := into.Interface(), len(s.changes)
	if isTable(into) {
		into.SetZero()
	}
	s.decode(raw, into, path)
	if s.changes = s.changes[:changeCount]; !reflect.DeepEqual(before, into.Interface()) {
		s.changes = append(s.changes, Change{Location: s.location(path, 0)})
	}
}

func (s *source) decodeList(raw toml.Primitive, into reflect.Value, path string) {
	var items []toml.Primitive
	switch err := s.meta.PrimitiveDecode(raw, &items); {
	case into.Kind() == reflect.Array && len(items) != into.Len():
		s.addFault(path, fmt.Sprintf("must be a list of %d figures in brackets", into.Len()))
		return
	case err != nil:
		s.addFault(path, "must be a list in brackets")
		return
	case len(items) > maxRows:
		s.addFault(path, fmt.Sprintf("has more than %d entries", maxRows))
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

// describeDecodeError puts the parser's error into a player's words.
func describeDecodeError(into reflect.Value, err error) string {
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

var fieldIndexCache sync.Map

// fieldIndexesByKey finds each field of a record by its key.
func fieldIndexesByKey(record reflect.Type) map[string][]int {
	if keys, known := fieldIndexCache.Load(record); known {
		return keys.(map[string][]int)
	}
	keys := map[string][]int{}
	for _, field := range reflect.VisibleFields(record) {
		if key := tomlKey(field); !field.Anonymous && key != "-" {
			keys[key] = field.Index
		}
	}
	fieldIndexCache.Store(record, keys)
	return keys
}

func tomlKey(field reflect.StructField) string {
	return cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
}
