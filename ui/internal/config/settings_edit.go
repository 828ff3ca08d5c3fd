package config

import (
	"slices"
	"strings"
)

// tableComments explain each table of the file, under its heading.
var tableComments = map[string]string{
	"keys":    "# Keys go by their place on a US keyboard. The settings screen is the easy way to change them.\n",
	"buttons": "# Gamepad buttons go by their place on an Xbox pad.\n",
}

// rewriteSettings changes only the lines of the values that differ. A new file gets every key.
func rewriteSettings(text string, has, wanted encodedSettings) string {
	crlf, isNew := strings.Contains(text, "\r\n"), strings.TrimSpace(text) == ""
	if isNew {
		text = settingsHeading
	}
	text = strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n") + "\n"
	for i, r := range settingRows {
		if isNew || has[i] != wanted[i] {
			statements, _ := splitStatements(text) // a file with mistakes is never rewritten
			text = setRowValue(statements, r, wanted[i])
		}
	}
	if crlf {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// setRowValue returns the file with a row's value replaced or added.
func setRowValue(file []statement, r settingRow, v string) string {
	holdsRow := func(s statement) bool { return len(s.entries) == 1 && s.entries[0].path == r.path() }
	isUnsetRow := func(s statement) bool { return s.text == r.formatLine("") }
	if i := slices.IndexFunc(file, holdsRow); i >= 0 {
		file[i].text = file[i].withValue(v)
	} else if i := slices.IndexFunc(file, isUnsetRow); i >= 0 {
		file[i].text = r.formatLine(v)
	} else {
		file = insertRow(file, r, v)
	}
	var text strings.Builder
	for _, s := range file {
		text.WriteString(s.text)
	}
	return text.String()
}

func (r settingRow) formatLine(v string) string {
	if v == "" {
		return "# " + r.key + " =\n"
	}
	return r.key + " = " + v + "\n"
}

// insertRow puts a row at the end of its table, with what it is for.
func insertRow(file []statement, r settingRow, v string) []statement {
	text := r.formatLine(v)
	if r.description != "" {
		text = "\n# " + r.description + "\n" + text
	}
	start := slices.IndexFunc(file, func(s statement) bool { return s.table == r.table })
	if start < 0 && r.table != "" {
		return append(file, statement{text: "\n[" + r.table + "]\n" + tableComments[r.table] + text})
	}
	end := max(start, 0)
	for end < len(file) && file[end].table == r.table {
		end++
	}
	// The comments just above the next heading belong to it.
	for end < len(file) && end > 0 && !file[end-1].heading && len(file[end-1].entries) == 0 {
		end--
	}
	return slices.Insert(file, end, statement{text: text})
}
