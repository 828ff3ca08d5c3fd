package synth

import (
	"fmt"
	"math"
	"strings"
)

// Semitones is an interval. As a pitch, it is measured from A4.
type Semitones float64

// Octave doubles a frequency.
const Octave Semitones = 12

const hertzOfA4 = 440

var naturals = map[byte]Semitones{'C': -9, 'D': -7, 'E': -5, 'F': -4, 'G': -2, 'A': 0, 'B': 2}

func (s Semitones) frequencyRatio() float64 {
	return math.Exp2(float64(s / Octave))
}

// Note is a pitch that is written by name, such as D4, C#5 or Bb2.
type Note struct {
	Pitch Semitones
}

// UnmarshalText reads a note's name.
func (n *Note) UnmarshalText(text []byte) error {
	pitch, octave, ok := CutPitch(string(text))
	if !ok || len(octave) != 1 || octave[0] < '0' || octave[0] > '8' {
		return fmt.Errorf("%q is not a note", text)
	}
	n.Pitch = pitch + (Semitones(octave[0])-'4')*Octave
	return nil
}

// CutPitch reads a letter and any accidental as a pitch in octave 4, and returns what follows them.
func CutPitch(name string) (pitch Semitones, rest string, ok bool) {
	if name == "" {
		return 0, "", false
	}
	pitch, ok = naturals[name[0]]
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return pitch + 1, rest, ok
	}
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return pitch - 1, rest, ok
	}
	return pitch, name[1:], ok
}
