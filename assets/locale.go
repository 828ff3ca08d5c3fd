package assets

import (
	"embed"
	"io/fs"
)

//go:embed locale
var localeFiles embed.FS

// Locales returns a tree whose folder "locale" holds a folder of messages for each language.
func Locales() fs.FS {
	return localeFiles
}
