package score

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"altair/render/sound/internal/synth"
)

const stepsPerBeat = 4

// sheet is a score as it is written.
type sheet struct {
	instruments  map[string]*Instrument
	tempo, beats int
	form         []string
	sections     map[string]*section
	open         *section // the one being read
}

// section is parts over chords, one chord a bar.
type section struct {
	chords []chord
	parts  []part
}

func (s *sheet) stepsPerBar() int {
	return s.beats * stepsPerBeat
}

func readSheet(text string, instruments map[string]*Instrument) (*sheet, error) {
	s := &sheet{instruments: instruments, beats: 4, sections: map[string]*section{}}
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		number, words := i+1, strings.Fields(lines[i])
		for ; i+1 < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[i+1]), barLine); i++ {
			words = append(words, strings.Fields(lines[i+1])...)
		}
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		if err := s.readLine(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return s, nil
}

func (s *sheet) readLine(key string, words []string) error {
	switch {
	case len(words) == 0:
		return fmt.Errorf("nothing follows %q", key)
	case key == "@":
		return s.openSection(strings.Join(words, " "))
	case s.open == nil:
		return s.readHeading(key, words)
	case key == "with":
		return s.include(words)
	case key == "chords":
		chords, err := readChords(words)
		s.open.chords = chords
		return err
	}
	part, err := s.readPart(key, words)
	s.open.parts = append(s.open.parts, part)
	return err
}

func (s *sheet) readHeading(key string, words []string) (err error) {
	switch key {
	case "tempo":
		s.tempo, err = readCount(key, strings.Join(words, " "), 30, 300)
	case "beats":
		s.beats, err = readCount(key, strings.Join(words, " "), 2, 12)
	case "form":
		s.form = append(s.form, words...)
	default:
		err = fmt.Errorf("unknown heading %q", key)
	}
	return err
}

func (s *sheet) openSection(name string) error {
	if s.sections[name] != nil {
		return fmt.Errorf("section %s is written twice", name)
	}
	s.open = &section{}
	s.sections[name] = s.open
	return nil
}

func (s *sheet) include(names []string) error {
	for _, name := range names {
		other := s.sections[name]
		if other == nil || other == s.open {
			return errors.New("no earlier section is called " + name)
		}
		s.open.parts = append(s.open.parts, other.parts...)
		if other.chords != nil {
			s.open.chords = other.chords
		}
	}
	return nil
}

func readCount(key, word string, low, high int) (int, error) {
	count, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("%s is %q, not a whole number", key, word)
	}
	return count, synth.Within(key, count, low, high)
}
