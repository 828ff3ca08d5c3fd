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

// decode overlays a value on the rules: a table key by key, and anything else as a whole. Unlike the parser's own decoding, it
// continues after a fault.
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
	if !ok && strings.Contains(path, "[") {
		s.addFault(path, "must be one table in braces, such as { key = value, other = value }")
	} else if !ok {
		s.addFault(path, "must be a table of keys, such as one under a [heading]")
	}
	fields := fieldIndexesByKey(into.Type())
	for _, key := range slices.Sorted(maps.Keys(lowercaseKeys(entries))) {
		inner, raw := path+"."+key, entries[key]
		// The parser records one line per key, even if several tables in a list have that key.
		if s.edited && !strings.Contains(path, "[") {
			s.origins[inner] = origin{source: s, isKey: true, line: func() int { return s.lineOf(raw) }}
		}
		if index, known := fields[key]; known {
			s.decodeKey(raw, into.FieldByIndex(index), inner, entryOf(into) != nil)
		} else if !s.faultLimitReached() {
			s.addFault(inner, "unknown key"+typo.Hint(key, slices.Sorted(maps.Keys(fields))))
		}
	}
}

// decodeKey decodes one key, and records it if an edit changes it. An inline table in a row replaces the old one, so that
// deleting a key from an exported line removes it.
func (s *source) decodeKey(raw toml.Primitive, into reflect.Value, path string, inRow bool) {
	if !s.edited || strings.Contains(path, "[") || isTable(into) && (!inRow || into.IsZero() || !s.isInlineTable(raw)) {
		s.decode(raw, into, path)
		return
	}
	before, changeCount := into.Interface(), len(s.changes)
	if isTable(into) {
		resetToDefaults(into)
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
		s.addFault(path, fmt.Sprintf("must be a list of %d numbers in brackets", into.Len()))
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
	isTableList := s.edited && len(items) > 1 && isTable(into.Index(0)) && !strings.Contains(path, "[")
	if isTableList {
		s.origins[path] = origin{source: s, isKey: true, line: func() int { return s.lineOfItem(raw, 0, len(items)) }}
	}
	for i, item := range items {
		itemPath := fmt.Sprintf("%s[%d]", path, i+1)
		if delete(s.origins, itemPath); isTableList { // an earlier file may have had a list here
			s.origins[itemPath] = origin{source: s, isKey: true, line: func() int { return s.lineOfItem(raw, i, len(items)) }}
		}
		resetToDefaults(into.Index(i))
		s.decode(item, into.Index(i), itemPath)
	}
}

func resetToDefaults(value reflect.Value) {
	value.SetZero()
	if table, hasDefaults := reflect.TypeAssert[interface{ setDefaults() }](value.Addr()); hasDefaults {
		table.setDefaults()
	}
}

func isTable(value reflect.Value) bool {
	_, isText := reflect.TypeAssert[encoding.TextUnmarshaler](value.Addr())
	return value.Kind() == reflect.Struct && !isText
}

func describeDecodeError(into reflect.Value, err error) string {
	_, isText := reflect.TypeAssert[encoding.TextUnmarshaler](into.Addr())
	switch own, located := errors.AsType[toml.ParseError](err); {
	case isText && located:
		return tomlfile.Printable(own.Message)
	case isText:
		return "must be one number or name, not a list or a table"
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

func fieldIndexesByKey(record reflect.Type) map[string][]int {
	if keys, known := fieldIndexCache.Load(record); known {
		return keys.(map[string][]int)
	}
	keys := map[string][]int{}
	for _, field := range reflect.VisibleFields(record) {
		if key := tomlKey(field); field.IsExported() && !field.Anonymous && key != "-" {
			keys[key] = field.Index
		}
	}
	fieldIndexCache.Store(record, keys)
	return keys
}

func tomlKey(field reflect.StructField) string {
	return cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))
}

// source is a rule file that is being read into the rules.
type source struct {
	File
	*loader
	edited bool
	meta   toml.MetaData
	root   string // what each path into this file begins with
}

// rootPath names a part of the rules by its type: "hero" for hero.toml, "enemy" for the enemies' table.
func rootPath(part reflect.Type) string {
	if part.Kind() == reflect.Slice {
		part = part.Elem()
	}
	return strings.ToLower(part.Name())
}

func (s *source) parse() (top toml.Primitive, parsed bool) {
	var err error
	if s.edited {
		s.meta, err = tomlfile.Decode(s.Text, &top)
	} else {
		s.meta, err = toml.Decode(s.Text, &top)
	}
	if syntaxErr, named := errors.AsType[tomlfile.SyntaxError](err); named {
		s.faults = append(s.faults, Fault{Location{s.Name, syntaxErr.Line, tomlfile.Printable(syntaxErr.Key)}, syntaxErr.Message})
	} else if syntax, located := errors.AsType[toml.ParseError](err); located {
		s.faults = append(s.faults, Fault{Location{s.Name, syntax.Position.Line, tomlfile.Printable(syntax.LastKey)},
			errors.New(tomlfile.Printable(syntax.Message))})
	} else if err != nil {
		s.addFileFault(s.Name, err.Error())
	}
	return top, err == nil
}

func (s *source) location(path string, line int) Location {
	return Location{s.Name, line, tomlfile.Printable(strings.TrimPrefix(strings.TrimPrefix(path, s.root), "."))}
}

// recordOrigin records that this file wrote a path. Built-in files give no line, since a player has no copy of them.
func (s *source) recordOrigin(path string, raw toml.Primitive, hint string) {
	s.origins[path] = origin{source: s, hint: hint, line: func() int {
		if !s.edited {
			return 0
		}
		return s.lineOf(raw)
	}}
}

// lineOf provokes an error, which is the only way to get a key's line from the parser. It is 0 for a table that is only implied by
// a dotted key.
func (s *source) lineOf(raw toml.Primitive) int {
	located, _ := errors.AsType[toml.ParseError](s.meta.PrimitiveDecode(raw, &failingUnmarshaler{}))
	return located.Position.Line
}

// lineOfItem finds a table of a list in the text, since the parser knows only the line of the list's key, or of its last [[heading]].
// It is the key's line unless each table starts a line of its own, and 0 if the headings are not written alike.
func (s *source) lineOfItem(list toml.Primitive, index, count int) int {
	line, lines := s.lineOf(list), strings.Split(s.Text, "\n")
	if line == 0 {
		return 0
	}
	first, start, fallback := line, "{", line
	if heading, _, _ := strings.Cut(strings.TrimSpace(lines[line-1]), "]]"); strings.HasPrefix(heading, "[[") {
		first, start, fallback = 0, heading+"]]", 0
	} else if strings.Contains(lines[line-1], "{") {
		return line
	}
	var found []int
	for i := first; i < len(lines) && len(found) < count; i++ {
		if text := strings.TrimSpace(lines[i]); strings.HasPrefix(text, start) {
			found = append(found, i+1)
		} else if start == "{" && strings.HasPrefix(text, "]") {
			break
		}
	}
	if len(found) < count {
		return fallback
	}
	return found[index]
}

type failingUnmarshaler struct{}

func (*failingUnmarshaler) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// isInlineTable tells key = { … } from a [heading] and from a dotted key.
func (s *source) isInlineTable(raw toml.Primitive) bool {
	line := s.lineOf(raw)
	return line > 0 && !strings.HasPrefix(strings.TrimLeft(strings.Split(s.Text, "\n")[line-1], " \t"), "[")
}

func (s *source) tableEntries(raw toml.Primitive) (entries map[string]toml.Primitive, isTable bool) {
	// Decoding a non-table into a map gives an empty map and no error, so try a struct first.
	isTable = s.meta.PrimitiveDecode(raw, &struct{}{}) == nil && s.meta.PrimitiveDecode(raw, &entries) == nil
	return entries, isTable
}

// lowercaseKeys reads Speed as speed. If a table has both, Speed stays, and is refused as unknown.
func lowercaseKeys(entries map[string]toml.Primitive) map[string]toml.Primitive {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if _, taken := entries[strings.ToLower(key)]; !taken {
			entries[strings.ToLower(key)] = entries[key]
			delete(entries, key)
		}
	}
	return entries
}
