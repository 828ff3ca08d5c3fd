package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"altair/render/sound/internal/synth"
)

const stepsPerBeat = 4

// parser is a score as it is written.
type parser struct {
	instruments  map[string]*Instrument
	tempo, beats int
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
	case "tempo":
		ps.tempo, err = readIntInRange(key, strings.Join(words, " "), 30, 300)
	case "beats":
		ps.beats, err = readIntInRange(key, strings.Join(words, " "), 2, 12)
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
