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
	name         string
	instrument   *Instrument
	minIntensity float64
	bars         [][]notation
}

// notation is a written note, chord or rest. Its pitches may depend on the bar's chord.
type notation struct {
	steps   int
	gain    float64
	pitches func(c chord, lowest synth.Semitones) []synth.Semitones
}

func (ps *parser) readPart(name string, words []string) (part, error) {
	p := part{name: name, instrument: ps.instruments[name]}
	if p.instrument == nil {
		return p, fmt.Errorf("unknown instrument %q", name)
	}
	var err error
	if p.minIntensity, err = strconv.ParseFloat(words[0], 64); err != nil {
		return p, fmt.Errorf("intensity is %q, not a number", words[0])
	}
	steps := stepsPerBeat
	for text := range strings.SplitSeq(strings.Join(words[1:], " "), barLine) {
		bar, err := ps.readBar(text, steps)
		if err != nil {
			return p, fmt.Errorf("bar %d: %w", len(p.bars)+1, err)
		}
		p.bars = append(p.bars, bar)
		steps = bar[len(bar)-1].steps
	}
	return p, synth.CheckRange("intensity", p.minIntensity, 0, 1)
}

// readBar gives a mark that has no length the length of the one before it.
func (ps *parser) readBar(text string, steps int) ([]notation, error) {
	var bar []notation
	filled := 0
	for word := range strings.FieldsSeq(text) {
		symbol, length, measured := strings.Cut(word, ":")
		entry, err := readNotation(symbol)
		if err == nil && measured {
			steps, err = readIntInRange("length", length, 1, ps.stepsPerBar())
		}
		if err != nil {
			return nil, err
		}
		entry.steps = steps
		filled += steps
		bar = append(bar, entry)
	}
	if filled != ps.stepsPerBar() {
		return nil, fmt.Errorf("%d sixteenths, not %d", filled, ps.stepsPerBar())
	}
	return bar, nil
}

func readNotation(symbol string) (notation, error) {
	switch symbol {
	case "-":
		return notation{pitches: fixedPitches()}, nil
	case "x":
		return notation{gain: 1, pitches: fixedPitches(0)}, nil
	case "o":
		return notation{gain: ghostGain, pitches: fixedPitches(0)}, nil
	case "*":
		return notation{gain: 1, pitches: chord.voicing}, nil
	}
	if n, ok := degrees[symbol]; ok {
		return notation{gain: 1, pitches: func(c chord, lowest synth.Semitones) []synth.Semitones {
			return []synth.Semitones{c.nthTone(n, lowest)}
		}}, nil
	}
	var note synth.Note
	err := note.UnmarshalText([]byte(symbol))
	return notation{gain: 1, pitches: fixedPitches(note.Pitch)}, err
}

func fixedPitches(pitches ...synth.Semitones) func(chord, synth.Semitones) []synth.Semitones {
	return func(chord, synth.Semitones) []synth.Semitones { return pitches }
}
