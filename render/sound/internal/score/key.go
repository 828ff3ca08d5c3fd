package score

import (
	"fmt"
	"slices"
	"strings"

	"altair/render/sound/internal/synth"
)

// Key is the key that a score says it is in. It moves no note: it is there to check the notes against.
type Key struct {
	Tonic synth.Semitones // in the octave from A4
	Mode  string
}

var modes = map[string][]synth.Semitones{
	"major":      {0, 2, 4, 5, 7, 9, 11},
	"dorian":     {0, 2, 3, 5, 7, 9, 10},
	"phrygian":   {0, 1, 3, 5, 7, 8, 10},
	"lydian":     {0, 2, 4, 6, 7, 9, 11},
	"mixolydian": {0, 2, 4, 5, 7, 9, 10},
	"minor":      {0, 2, 3, 5, 7, 8, 10},
}

func readKey(words []string) (Key, error) {
	text := strings.Join(words, " ")
	name, mode, _ := strings.Cut(text, " ")
	tonic, rest, pitched := synth.CutPitch(name)
	if !pitched || rest != "" || modes[mode] == nil {
		return Key{}, fmt.Errorf("%q is not a key, such as D minor", text)
	}
	return Key{foldIntoOctave(tonic, 0), mode}, nil
}

// Degree counts a pitch's place in the key's scale from 0, the tonic. It is -1 for a pitch outside the key.
func (k Key) Degree(pitch synth.Semitones) int {
	return slices.Index(modes[k.Mode], foldIntoOctave(pitch-k.Tonic, 0))
}
