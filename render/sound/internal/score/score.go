// Package score reads the text scores that docs/mod/sound.md describes, and lays their notes out in time.
package score

import (
	"errors"
	"fmt"

	"altair/render/sound/internal/synth"
)

// Instrument is a patch that a score can name.
type Instrument struct {
	synth.Patch
	Lowest synth.Note // the bottom of the octave in which it plays a chord's root
}

// Score is a piece of music that loops.
type Score struct {
	Step  synth.Seconds // a sixteenth note
	Steps [][]Note      // the notes that begin on each step
}

// Note is one sound of one instrument.
type Note struct {
	Patch        *synth.Patch
	Params       synth.PlayParams
	MinIntensity float64 // the intensity from which it plays in full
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
	score := &Score{Step: 60 / synth.Seconds(parsed.tempo*stepsPerBeat)}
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
	for _, part := range section.parts {
		if len(section.chords)%len(part.bars) != 0 {
			return nil, fmt.Errorf("the %d bars of %s do not fit %d chords",
				len(part.bars), part.name, len(section.chords))
		}
		at := 0
		for bar, chord := range section.chords {
			for _, entry := range part.bars[bar%len(part.bars)] {
				params := synth.PlayParams{Gain: entry.gain, Length: step * synth.Seconds(entry.steps)}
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
