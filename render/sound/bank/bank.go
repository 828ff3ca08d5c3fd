// Package bank loads and checks the tables of effects and instruments, and the scores.
package bank

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"altair/assets"
	"altair/render/sound/internal/score"
	"altair/render/sound/internal/synth"
)

// Bank is everything that can be played, by name. Nothing changes it once it is loaded.
type Bank struct {
	Effects map[string]*Effect
	Themes  map[string]*score.Score
}

// Effect is a cue's sound, with limits that keep it bearable when it repeats.
type Effect struct {
	synth.Patch
	Voices int               // how many may sound at once
	Gap    synth.Seconds     // the minimum time between two plays
	Vary   synth.Semitones   // the maximum random pitch change, up or down
	Climb  []synth.Semitones // the scale that quick repeats climb, one note per repeat
	Duck   synth.Seconds     // how long the music is turned down
}

// Check rejects an effect that can't be played.
func (e *Effect) Check() error {
	err := errors.Join(e.Patch.Check(),
		synth.CheckRange("voices", e.Voices, 1, 8), synth.CheckRange("gap", e.Gap, 0.01, 10),
		synth.CheckRange("vary", e.Vary, 0, 12), synth.CheckRange("duck", e.Duck, 0, 10))
	for _, step := range e.Climb {
		err = errors.Join(err, synth.CheckRange("climb", step, -36, 36))
	}
	return err
}

// Builtin returns the game's own bank, which it loads once.
var Builtin = sync.OnceValues(func() (*Bank, error) { return load(assets.Files()) })

// load reads a tree that is laid out like assets.Files.
func load(files fs.FS) (*Bank, error) {
	effects, err := readEffects(files)
	if err != nil {
		return nil, err
	}
	instruments, err := readTable[*score.Instrument](files, "sounds/instruments.toml")
	if err != nil {
		return nil, err
	}
	themes, err := readScores(files, instruments)
	if err != nil {
		return nil, err
	}
	return &Bank{Effects: effects, Themes: themes}, nil
}

// readEffects reads effects.toml, and the files that hold one group of cues each, such as effects-relics.toml.
func readEffects(files fs.FS) (map[string]*Effect, error) {
	paths, _ := fs.Glob(files, "sounds/effects*.toml") // Glob fails only on a bad pattern
	all := map[string]*Effect{}
	for _, file := range paths {
		effects, err := readTable[*Effect](files, file)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, effects)
	}
	return all, nil
}

func readTable[Row interface{ Check() error }](files fs.FS, file string) (map[string]Row, error) {
	var rows map[string]Row
	meta, err := toml.DecodeFS(files, file, &rows)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("%s: unknown key %s", file, unknown[0])
	}
	for name, row := range rows {
		if err := row.Check(); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", file, name, err)
		}
	}
	return rows, nil
}

func readScores(files fs.FS, instruments map[string]*score.Instrument) (map[string]*score.Score, error) {
	const extension = ".score"
	paths, err := fs.Glob(files, "sounds/*"+extension)
	if err != nil {
		return nil, err
	}
	themes := map[string]*score.Score{}
	for _, file := range paths {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(path.Base(file), extension)
		if themes[name], err = score.Parse(string(text), instruments); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return themes, nil
}
