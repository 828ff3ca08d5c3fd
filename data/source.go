package data

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/tomlfile"
)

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
		s.faults = append(s.faults, Fault{Location{s.Name, syntaxErr.Line, tomlfile.Printable(syntaxErr.Key)}, syntaxErr.Cause})
	} else if syntax, located := errors.AsType[toml.ParseError](err); located {
		s.faults = append(s.faults, Fault{Location{s.Name, syntax.Position.Line, tomlfile.Printable(syntax.LastKey)}, tomlfile.Printable(syntax.Message)})
	} else if err != nil {
		s.addFileFault(s.Name, err.Error())
	}
	return top, err == nil
}

func (s *source) location(path string, line int) Location {
	return Location{s.Name, line, tomlfile.Printable(strings.TrimPrefix(strings.TrimPrefix(path, s.root), "."))}
}

// recordOrigin notes that this file has written a path. A player has no copy of a built-in file to find a line in.
func (s *source) recordOrigin(path string, raw toml.Primitive, hint string) {
	s.origins[path] = origin{source: s, hint: hint, line: func() int {
		if !s.edited {
			return 0
		}
		return s.lineOf(raw)
	}}
}

// lineOf provokes an error, since the parser tells a key's line in no other way. It is 0 for a table
// that is only implied by a dotted key.
func (s *source) lineOf(raw toml.Primitive) int {
	located, _ := errors.AsType[toml.ParseError](s.meta.PrimitiveDecode(raw, &failingUnmarshaler{}))
	return located.Position.Line
}

type failingUnmarshaler struct{}

func (*failingUnmarshaler) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// isInlineTable tells key = { … } from a [heading] and from a dotted key.
func (s *source) isInlineTable(raw toml.Primitive) bool {
	line := s.lineOf(raw)
	return line > 0 && !strings.HasPrefix(strings.TrimLeft(strings.Split(s.Text, "\n")[line-1], " \t\ufeff"), "[")
}

// tableEntries opens a table.
func (s *source) tableEntries(raw toml.Primitive) (entries map[string]toml.Primitive, isTable bool) {
	// Asked for a map, the parser takes anything else as an empty one.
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
