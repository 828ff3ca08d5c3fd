package assets

import (
	"embed"
	"io/fs"
)

//go:embed sounds
var soundFiles embed.FS

// Sounds returns a tree whose folder "sounds" holds the tables and scores that docs/sound.md
// describes.
func Sounds() fs.FS {
	return soundFiles
}
