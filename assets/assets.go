// Package assets holds the game's art, sound and text as files that can be diffed and reviewed like code:
// the palette, sprite grids, looks, sound tables, scores and the message catalogue.
package assets

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed locale looks sounds sprites
var files embed.FS

// Files returns the built-in tree. Its folders are "locale" (messages, by language), "looks" (how each thing is drawn and what it
// sounds like), "sounds" (effects, instruments and scores) and "sprites".
func Files() fs.FS { return files }

// Sprite is a named picture or animation. Its frames have one size.
type Sprite struct {
	Name   string
	Frames []*image.RGBA
}

// Sprites reads every built-in sprite, in the order of their files. It does so once: the atlas and the window's icon share them.
//
// In a file, "@ name" starts a sprite and the lines below it are its rows, one character a pixel.
// Frames stand side by side, with a space between them. A line that starts with # is a comment.
var Sprites = sync.OnceValues(func() ([]Sprite, error) {
	sprites, err := readSprites(files)
	return slices.Clip(sprites), err
})

func readSprites(files fs.FS) ([]Sprite, error) {
	paths, err := fs.Glob(files, "sprites/*.txt")
	if err != nil {
		return nil, err
	}
	var sprites []Sprite
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		for _, block := range strings.Split("\n"+string(text), "\n@ ")[1:] {
			name, grid, _ := strings.Cut(block, "\n")
			if slices.ContainsFunc(sprites, func(s Sprite) bool { return s.Name == name }) {
				return nil, fmt.Errorf("%s: sprite %s is defined twice", path, name)
			}
			frames, err := parseFrames(grid)
			if err != nil {
				return nil, fmt.Errorf("%s: sprite %s: %w", path, name, err)
			}
			sprites = append(sprites, Sprite{Name: name, Frames: frames})
		}
	}
	return sprites, nil
}

func parseFrames(grid string) ([]*image.RGBA, error) {
	var rows [][]string
	for line := range strings.Lines(grid) {
		if row := strings.Fields(line); len(row) > 0 && line[0] != '#' {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("no rows")
	}
	width := len(rows[0][0])
	frames := make([]*image.RGBA, len(rows[0]))
	for i := range frames {
		frames[i] = image.NewRGBA(image.Rect(0, 0, width, len(rows)))
	}
	for y, row := range rows {
		if len(row) != len(frames) {
			return nil, fmt.Errorf("row %d has %d frames, not %d", y+1, len(row), len(frames))
		}
		for i, pixels := range row {
			if len(pixels) != width {
				return nil, fmt.Errorf("row %d of frame %d is %d wide, not %d", y+1, i+1, len(pixels), width)
			}
			for x, letter := range pixels {
				pixel, known := colorsByChar[letter]
				if !known {
					return nil, fmt.Errorf("row %d: %q is not in the palette", y+1, letter)
				}
				frames[i].SetRGBA(x, y, pixel)
			}
		}
	}
	return frames, nil
}
