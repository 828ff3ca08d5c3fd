package score

import (
	"fmt"
	"math"

	"altair/render/sound/internal/synth"
)

// chord is a triad.
type chord struct {
	root      synth.Semitones
	intervals [3]synth.Semitones
}

var chordQualities = map[string][3]synth.Semitones{
	"":    {0, 4, 7},
	"m":   {0, 3, 7},
	"dim": {0, 3, 6},
	"sus": {0, 5, 7},
}

// degrees numbers a chord's tones from its root upwards, by the names that musicians give them.
var degrees = map[string]int{"1": 0, "3": 1, "5": 2, "8": 3, "10": 4, "12": 5, "15": 6}

func readChords(names []string) ([]chord, error) {
	var chords []chord
	for _, name := range names {
		root, quality, pitched := synth.CutPitch(name)
		intervals, known := chordQualities[quality]
		if !pitched || !known {
			return nil, fmt.Errorf("%q is not a chord", name)
		}
		chords = append(chords, chord{root, intervals})
	}
	return chords, nil
}

// nthTone counts the chord's tones upwards from the first root at or above lowest.
func (c chord) nthTone(n int, lowest synth.Semitones) synth.Semitones {
	return foldIntoOctave(c.root, lowest) + c.intervals[n%3] + synth.Semitones(n/3)*synth.Octave
}

// voicing keeps every tone within one octave, so that from chord to chord each moves only a little.
func (c chord) voicing(lowest synth.Semitones) []synth.Semitones {
	var pitches []synth.Semitones
	for _, interval := range c.intervals {
		pitches = append(pitches, foldIntoOctave(c.root+interval, lowest))
	}
	return pitches
}

// foldIntoOctave moves a pitch into the octave that begins at lowest.
func foldIntoOctave(pitch, lowest synth.Semitones) synth.Semitones {
	return pitch - synth.Octave*synth.Semitones(math.Floor(float64((pitch-lowest)/synth.Octave)))
}
