package data

import "slices"

// Files is all that the rules were read from, built-in files first, as a host sends them.
func (r *Rules) Files() []File { return slices.Concat(builtInFiles(), r.Edits) }

// LoadFromHost loads a host's files. Those that differ from this build's own count as edits.
func LoadFromHost(files []File) (*Rules, error) {
	own := builtInFiles()
	var edits []File
	for i, file := range files {
		if i >= len(own) || !slices.Contains(own, file) {
			edits = append(edits, file)
		}
	}
	return Load(edits)
}
