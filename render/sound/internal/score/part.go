package score

import (
	"fmt"
	"strconv"
	"strings"

	"altair/render/sound/internal/synth"
)

const (
	barLine   = "|"
	ghostGain = 0.45
)

// part is what one instrument plays in a section.
type part struct {
	name       string
	instrument *Instrument
	from       float64
	bars       [][]mark
}

// mark is a written note, chord or rest. Its pitches may depend on the bar's chord.
type mark struct {
	steps   int
	gain    float64
	pitches func(c chord, lowest synth.Semitones) []synth.Semitones
}

func (s *sheet) readPart(name string, words []string) (part, error) {
	p := part{name: name, instrument: s.instruments[name]}
	if p.instrument == nil {
		return p, fmt.Errorf("unknown instrument %q", name)
	}
	var err error
	if p.from, err = strconv.ParseFloat(words[0], 64); err != nil {
		return p, fmt.Errorf("intensity is %q, not a number", words[0])
	}
	steps := stepsPerBeat
	for text := range strings.SplitSeq(strings.Join(words[1:], " "), barLine) {
		bar, err := s.readBar(text, steps)
		if err != nil {
			return p, fmt.Errorf("bar %d: %w", len(p.bars)+1, err)
		}
		p.bars = append(p.bars, bar)
		steps = bar[len(bar)-1].steps
	}
	return p, synth.Within("intensity", p.from, 0, 1)
}

// readBar gives a mark that has no length the length of the one before it.
func (s *sheet) readBar(text string, steps int) ([]mark, error) {
	var bar []mark
	filled := 0
	for word := range strings.FieldsSeq(text) {
		symbol, length, measured := strings.Cut(word, ":")
		mark, err := readMark(symbol)
		if err == nil && measured {
			steps, err = readCount("length", length, 1, s.stepsPerBar())
		}
		if err != nil {
			return nil, err
		}
		mark.steps = steps
		filled += steps
		bar = append(bar, mark)
	}
	if filled != s.stepsPerBar() {
		return nil, fmt.Errorf("%d sixteenths, not %d", filled, s.stepsPerBar())
	}
	return bar, nil
}

func readMark(symbol string) (mark, error) {
	switch symbol {
	case "-":
		return mark{pitches: fixed()}, nil
	case "x":
		return mark{gain: 1, pitches: fixed(0)}, nil
	case "o":
		return mark{gain: ghostGain, pitches: fixed(0)}, nil
	case "*":
		return mark{gain: 1, pitches: chord.voicing}, nil
	}
	if n, ok := degrees[symbol]; ok {
		return mark{gain: 1, pitches: func(c chord, lowest synth.Semitones) []synth.Semitones {
			return []synth.Semitones{c.tone(n, lowest)}
		}}, nil
	}
	var note synth.Note
	err := note.UnmarshalText([]byte(symbol))
	return mark{gain: 1, pitches: fixed(note.Pitch)}, err
}

func fixed(pitches ...synth.Semitones) func(chord, synth.Semitones) []synth.Semitones {
	return func(chord, synth.Semitones) []synth.Semitones { return pitches }
}
