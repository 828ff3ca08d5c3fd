package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"altair/render/sound/internal/synth"
)

const stepsPerBeat = 4

// parser holds the score as written, before it is arranged.
type parser struct {
	instruments  map[string]*Instrument
	key          Key
	tempo, beats int
	level        float64 // in decibels
	form         []string
	sections     map[string]*section
	current      *section // the one being read
}

// section is parts over chords, one chord a bar.
type section struct {
	chords []chord
	parts  []part
}

func (ps *parser) stepsPerBar() int {
	return ps.beats * stepsPerBeat
}

func parseSections(text string, instruments map[string]*Instrument) (*parser, error) {
	ps := &parser{instruments: instruments, beats: 4, sections: map[string]*section{}}
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		number, words := i+1, strings.Fields(lines[i])
		for ; i+1 < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[i+1]), barLine); i++ {
			words = append(words, strings.Fields(lines[i+1])...)
		}
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		if err := ps.readLine(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return ps, nil
}

func (ps *parser) readLine(key string, words []string) error {
	switch {
	case len(words) == 0:
		return fmt.Errorf("nothing follows %q", key)
	case key == "@":
		return ps.openSection(strings.Join(words, " "))
	case ps.current == nil:
		return ps.readHeader(key, words)
	case key == "with":
		return ps.includeSections(words)
	case key == "chords":
		chords, err := readChords(words)
		ps.current.chords = chords
		return err
	}
	part, err := ps.readPart(key, words)
	ps.current.parts = append(ps.current.parts, part)
	return err
}

func (ps *parser) readHeader(key string, words []string) (err error) {
	switch key {
	case "key":
		ps.key, err = readKey(words)
	case "tempo":
		ps.tempo, err = readIntInRange(key, strings.Join(words, " "), 30, 300)
	case "beats":
		ps.beats, err = readIntInRange(key, strings.Join(words, " "), 2, 12)
	case "level":
		ps.level, err = readFloatInRange(key, strings.Join(words, " "), -12, 6)
	case "form":
		ps.form = append(ps.form, words...)
	default:
		err = fmt.Errorf("unknown heading %q", key)
	}
	return err
}

func (ps *parser) openSection(name string) error {
	if ps.sections[name] != nil {
		return fmt.Errorf("section %s is written twice", name)
	}
	ps.current = &section{}
	ps.sections[name] = ps.current
	return nil
}

func (ps *parser) includeSections(names []string) error {
	for _, name := range names {
		other := ps.sections[name]
		if other == nil || other == ps.current {
			return errors.New("no earlier section is called " + name)
		}
		ps.current.parts = append(ps.current.parts, other.parts...)
		if other.chords != nil {
			ps.current.chords = other.chords
		}
	}
	return nil
}

func readIntInRange(key, word string, low, high int) (int, error) {
	count, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, not a whole number", key, word)
	}
	return count, synth.CheckRange(key, count, low, high)
}

func readFloatInRange(key, word string, low, high float64) (float64, error) {
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, not a number", key, word)
	}
	return value, synth.CheckRange(key, value, low, high)
}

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
	if p.minIntensity, err = readFloatInRange("intensity", words[0], 0, 1); err != nil {
		return p, err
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
	return p, nil
}

// readBar parses one bar. A note with no length takes that of the previous note.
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
