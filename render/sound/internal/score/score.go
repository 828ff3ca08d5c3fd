// Package score parses the text scores in assets/sounds, and lays their notes out in time.
package score

import (
	"errors"
	"fmt"
	"math"

	"altair/render/sound/internal/synth"
)

// Instrument is a patch that a score can name.
type Instrument struct {
	synth.Patch
	Lowest synth.Note // the bottom of the octave in which it plays a chord's root
}

// Score is a piece of music that loops.
type Score struct {
	Key   Key           // the zero Key if the score names none
	Beats int           // quarter notes in a bar
	Step  synth.Seconds // a sixteenth note
	Steps [][]Note      // the notes that begin on each step
}

// Note is one sound of one instrument.
type Note struct {
	Patch        *synth.Patch
	Params       synth.PlayParams
	MinIntensity float64 // the intensity at which it reaches full volume
}

// Length is the time before the score repeats.
func (s *Score) Length() synth.Seconds {
	return s.Step * synth.Seconds(len(s.Steps))
}

// Parse reads a score for the given instruments.
func Parse(text string, instruments map[string]*Instrument) (*Score, error) {
	parsed, err := parseSections(text, instruments)
	if err != nil {
		return nil, err
	}
	if parsed.tempo == 0 || len(parsed.form) == 0 {
		return nil, errors.New("a score needs a tempo and a form")
	}
	score := &Score{Key: parsed.key, Beats: parsed.beats, Step: 60 / synth.Seconds(parsed.tempo*stepsPerBeat)}
	arranged := map[string][][]Note{}
	for _, name := range parsed.form {
		if arranged[name] == nil {
			if arranged[name], err = parsed.arrangeSection(name, score.Step); err != nil {
				return nil, fmt.Errorf("section %s: %w", name, err)
			}
		}
		score.Steps = append(score.Steps, arranged[name]...)
	}
	return score, nil
}

// arrangeSection repeats each part of a section until the chords run out.
func (s *parser) arrangeSection(name string, step synth.Seconds) ([][]Note, error) {
	section := s.sections[name]
	if section == nil || len(section.chords) == 0 {
		return nil, errors.New("it is in the form, but has no chords")
	}
	steps := make([][]Note, len(section.chords)*s.stepsPerBar())
	gain := math.Pow(10, s.level/20)
	for _, part := range section.parts {
		if len(section.chords)%len(part.bars) != 0 {
			return nil, fmt.Errorf("the %d bars of %s do not fit %d chords",
				len(part.bars), part.name, len(section.chords))
		}
		at := 0
		for bar, chord := range section.chords {
			for _, entry := range part.bars[bar%len(part.bars)] {
				params := synth.PlayParams{Gain: gain * entry.gain, Length: step * synth.Seconds(entry.steps)}
				for _, pitch := range entry.pitches(chord, part.instrument.Lowest.Pitch) {
					params.Transpose = pitch
					steps[at] = append(steps[at], Note{&part.instrument.Patch, params, part.minIntensity})
				}
				at += entry.steps
			}
		}
	}
	return steps, nil
}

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
