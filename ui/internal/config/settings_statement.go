package config

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/tomlfile"
)

const (
	// maxStatementLines is in lines, which a list may run over.
	maxStatementLines = 64
	// maxMalformed is where a file stops being settings with mistakes in them.
	maxMalformed = 20
)

var (
	leadingKey = regexp.MustCompile(`^[\w.-]+`)
	// opensValue matches a line whose value may go on over the next lines.
	opensValue = regexp.MustCompile(`=\s*(\[|\{|"""|''')`)
)

// statement is a piece of a TOML file that can be read, and replaced, by itself: a key with its
// value, a table's heading, a comment or an empty line.
type statement struct {
	text    string // with its line ends
	line    int    // from 1
	table   string // that it stands in, or opens
	heading bool
	entries []entry // several for an inline table
}

// entry is one key and its value, not yet decoded.
type entry struct {
	path      string
	file      toml.MetaData
	value     toml.Primitive
	malformed bool  // the line is not TOML, and has no value
	cause     error // why it is malformed, if that is a common mistake
}

// splitStatements reads on past each line that is not TOML, such as a name without its quotes. It gives up
// after maxMalformed of them.
func splitStatements(text string) (statements []statement, whole bool) {
	lines := slices.Collect(strings.Lines(text))
	for index, table, malformed := 0, "", 0; index < len(lines); {
		if malformed == maxMalformed {
			return statements, false
		}
		s := parseFirstStatement(lines[index:], table)
		s.line, table = index+1, s.table
		statements = append(statements, s)
		index += strings.Count(strings.TrimSuffix(s.text, "\n"), "\n") + 1
		if len(s.entries) > 0 && s.entries[0].malformed {
			malformed++
		}
	}
	return statements, true
}

// parseFirstStatement is the fewest lines that the parser accepts.
func parseFirstStatement(lines []string, table string) statement {
	start := strings.TrimSpace(lines[0])
	if start == "" || start[0] == '#' {
		return statement{text: lines[0], table: table}
	}
	bad, longest := entry{malformed: true}, 1
	if opensValue.MatchString(start) {
		longest = min(len(lines), maxStatementLines)
	}
	for count := range longest {
		text := strings.Join(lines[:count+1], "")
		var values map[string]toml.Primitive
		file, err := tomlfile.Decode(text, &values)
		if known, named := errors.AsType[tomlfile.SyntaxError](err); named {
			bad.cause = errors.New(known.Cause)
			break
		}
		switch {
		case err != nil || len(values) == 0:
		case start[0] == '[':
			return statement{text: text, table: strings.ToLower(file.Keys()[0].String()), heading: true}
		default:
			return statement{text: text, table: table, entries: flattenEntries(file, table, values)}
		}
	}
	if key := leadingKey.FindString(start); key != "" {
		bad.path = joinKeyPath(table, key)
	}
	return statement{text: lines[0], table: table, entries: []entry{bad}}
}

// flattenEntries gives a key one path, whether it is written under a heading, with dots or in braces.
func flattenEntries(file toml.MetaData, table string, values map[string]toml.Primitive) (entries []entry) {
	for key, v := range values {
		var inner map[string]toml.Primitive
		if file.PrimitiveDecode(v, &inner) == nil && len(inner) > 0 {
			entries = append(entries, flattenEntries(file, joinKeyPath(table, key), inner)...)
		} else {
			entries = append(entries, entry{path: joinKeyPath(table, key), file: file, value: v})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	return entries
}

// withValue is the statement with another value, and the same key, spacing and closing comment.
func (s statement) withValue(v string) string {
	key, _, _ := strings.Cut(s.text, "=")
	end := len(s.text)
	for i, c := range s.text {
		// A # begins the closing comment if all before it is whole.
		if c == '#' && toml.Unmarshal([]byte(s.text[:i]), &struct{}{}) == nil {
			end = i
			break
		}
	}
	return key + "= " + v + s.text[len(strings.TrimRight(s.text[:end], " \t\r\n")):]
}
