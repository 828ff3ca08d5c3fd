// Package assets holds the game's art, sound and text as files that can be diffed and reviewed like code:
// the palette, sprite grids, looks, sound tables, scores and the message catalogue.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed locale looks sounds sprites
var files embed.FS

// Locales returns a tree whose folder "locale" has a folder of messages for each language.
func Locales() fs.FS { return files }

// Looks returns a tree whose folder "looks" says how each thing is drawn and what it sounds like.
func Looks() fs.FS { return files }

// Sounds returns a tree whose folder "sounds" has the sound effects, instruments and scores.
func Sounds() fs.FS { return files }
