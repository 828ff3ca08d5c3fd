package config

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/tomlfile"
	"altair/ui/internal/i18n"
)

// maxMalformed is the number of invalid lines after which the rest of a file is skipped.
const maxMalformed = 20

var leadingKey = regexp.MustCompile(`^[\w.-]+`)

// statement is a key with its value, a table's heading, a comment or an empty line. Each is decoded and
// replaced on its own, so a bad line costs only that line, and a save leaves the other lines as they are.
type statement struct {
	text    string  // with its line endings
	table   string  // the table that it is in, or is the heading of
	entries []entry // an inline table has several
}

// entry is a key and its value, not yet decoded.
type entry struct {
	key   string // in lower case, with its table
	meta  toml.MetaData
	value toml.Primitive
	err   error // the line is not TOML
}

// decodeValue stores an entry's value if it has the right type. Otherwise it returns wanted, since the parser's errors are for programmers.
func decodeValue[T any](e entry, into *T, wanted error) error {
	var value T
	if e.err != nil || e.meta.PrimitiveDecode(e.value, &value) != nil {
		return wanted
	}
	*into = value
	return nil
}

func joinKey(table, key string) string {
	return strings.ToLower(strings.TrimPrefix(table+"."+key, "."))
}

// splitStatements splits a file into statements. It also returns any text that it skipped.
func splitStatements(text string) (statements []statement, unread string) {
	for table, code, malformed := "", tomlfile.MaskCommentsAndStrings(text), 0; text != "" && malformed < maxMalformed; {
		s, err := parseStatement(text[:statementLength(code)], table)
		if err != nil {
			// Only the first line is lost. Its quotes may have masked later lines, so those are masked again.
			line, _, _ := strings.Cut(text, "\n")
			s = statement{text[:min(len(line)+1, len(text))], table, []entry{{err: err}}}
			if key := leadingKey.FindString(strings.TrimSpace(line)); key != "" {
				s.entries[0].key = joinKey(table, key)
			}
			code, malformed = s.text+tomlfile.MaskCommentsAndStrings(text[len(s.text):]), malformed+1
		}
		statements, table, text, code = append(statements, s), s.table, text[len(s.text):], code[len(s.text):]
	}
	return statements, text
}

// statementLength runs to the first line ending that is outside all brackets.
func statementLength(masked string) int {
	depth := 0
	for i, char := range masked {
		if depth = tomlfile.BracketDepthAfter(depth, char); char == '\n' && depth == 0 {
			return i + 1
		}
	}
	return len(masked)
}

func parseStatement(text, table string) (statement, error) {
	s := statement{text: text, table: table}
	if s.isBlank() {
		return s, nil
	}
	var values map[string]toml.Primitive
	meta, err := tomlfile.Decode(text, &values)
	switch {
	case err != nil || len(values) == 0: // the parser skips a byte-order mark
		return s, errors.Join(errNotKeyValue, err)
	case strings.TrimSpace(text)[0] == '[':
		s.table = strings.ToLower(meta.Keys()[0].String())
	default:
		s.entries = flattenTable(meta, table, values)
	}
	return s, nil
}

// flattenTable gives a setting the same key whether it is written under a heading, with dots or in braces.
func flattenTable(meta toml.MetaData, table string, values map[string]toml.Primitive) (entries []entry) {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		var inner map[string]toml.Primitive
		if meta.PrimitiveDecode(values[key], &inner) == nil && len(inner) > 0 {
			entries = append(entries, flattenTable(meta, joinKey(table, key), inner)...)
		} else {
			entries = append(entries, entry{key: joinKey(table, key), meta: meta, value: values[key]})
		}
	}
	return entries
}

// isBlank is also true of a comment.
func (s statement) isBlank() bool {
	return strings.TrimSpace(tomlfile.MaskCommentsAndStrings(s.text)) == ""
}

// applyChanges puts the changed values in a file that has no errors.
func applyChanges(text string, changes values) string {
	file, _ := splitStatements(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n")
	for _, row := range new(Settings).Rows() {
		if value, changed := changes[row.Key]; changed {
			file = setValue(file, row, value)
		}
	}
	var edited strings.Builder
	for _, s := range file {
		edited.WriteString(s.text)
	}
	if strings.Contains(text, "\r\n") {
		return strings.ReplaceAll(edited.String(), "\n", "\r\n")
	}
	return edited.String()
}

// setValue replaces a row's value, or the comment that stands for it while it is unset, or else adds the row to its table.
func setValue(file []statement, row Row, value string) []statement {
	table, key, inTable := strings.Cut(row.Key, ".")
	if !inTable {
		table, key = "", row.Key
	}
	line, unsetLine := key+" = "+value+"\n", "# "+key+" =\n"
	if value == "" {
		line = unsetLine
	}
	if i := slices.IndexFunc(file, func(s statement) bool { return len(s.entries) == 1 && s.entries[0].key == row.Key }); i >= 0 {
		text, code := file[i].text, strings.TrimRight(tomlfile.MaskCommentsAndStrings(file[i].text), " \t\n")
		file[i].text = text[:strings.Index(code, "=")] + "= " + value + text[len(code):]
		return file
	}
	if i := slices.IndexFunc(file, func(s statement) bool { return s.text == unsetLine }); i >= 0 {
		file[i].text = line
		return file
	}
	if !inTable {
		line = "\n# " + row.comment() + "\n" + line
	}
	return insertLine(file, table, line)
}

// insertLine adds text at the end of a table, and adds the table if it is missing.
func insertLine(file []statement, table, text string) []statement {
	end := slices.IndexFunc(file, func(s statement) bool { return s.table == table })
	if end < 0 && table != "" {
		comment := i18n.English(Row{Key: table}.Help())
		return append(file, statement{text: "\n[" + table + "]\n# " + comment + "\n" + text, table: table})
	}
	for end = max(end, 0); end < len(file) && file[end].table == table; {
		end++
	}
	for end < len(file) && end > 0 && file[end-1].isBlank() { // comments just above the next heading belong to it
		end--
	}
	return slices.Insert(file, end, statement{text: text, table: table})
}

// comment explains a row in the file, which is always in English.
func (r Row) comment() string {
	switch v := r.Value.(type) {
	case Number:
		return i18n.English("config.help_with_range", r.Help(), v.Min, v.Max)
	case Choice:
		return i18n.English("config.help_with_choices", r.Help(), formatTOML(v.Keys))
	}
	return i18n.English(r.Help())
}
