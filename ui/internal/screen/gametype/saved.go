package gametype

import (
	"errors"
	"slices"
	"strings"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/home"
	"altair/ui/internal/widget"
)

// Shelf keeps a player's own game types. Its errors are fit to show.
type Shelf interface {
	GameTypes() ([]home.GameType, error)
	SaveGameTypes([]home.GameType) error
}

func (s *sheet) readShelf() {
	var err error
	if s.saved, err = s.Shelf.GameTypes(); err != nil {
		s.refuse(err)
	}
}

// chosenSaved is the place of the saved type that is being played, or -1.
func (s *sheet) chosenSaved() int { return s.savedAs(s.Settings.Title) }

func (s *sheet) savedAs(name world.Name) int {
	return slices.IndexFunc(s.saved, func(t home.GameType) bool { return t.Name == name })
}

// keep reports whether these are now the saved types, and gives the settings a title if so.
func (s *sheet) keep(types []home.GameType, title world.Name, news string) bool {
	if err := s.Shelf.SaveGameTypes(types); err != nil {
		s.refuse(err)
		return false
	}
	settings := *s.Settings
	s.saved, settings.Title = types, title
	s.news = widget.Success(news)
	s.offer(settings)
	return true
}

// save replaces any saved type of the same name.
func (s *sheet) save(text string) bool {
	name, err := world.NewName(text)
	if slices.ContainsFunc(s.Rules.Modes, func(m data.Mode) bool { return strings.EqualFold(m.Name, name.String()) }) {
		err = errors.New("one of the game's own types has that name")
	}
	if err != nil {
		s.refuse(err)
		return false
	}
	types, own := slices.Clone(s.saved), home.GameType{Name: name, Base: s.mode().Key, Terms: s.Settings.Terms}
	if at := s.savedAs(name); at >= 0 {
		types[at] = own
	} else {
		types = append(types, own)
	}
	return s.keep(types, name, "Saved as "+name.String()+", at the foot of the list of types.")
}

// forget asks for a second press.
func (s *sheet) forget(at int) {
	name := s.saved[at].Name
	if s.doomed != name {
		s.doomed = name
		s.news = widget.Warning("Choose Delete again to forget " + name.String() + ".")
		return
	}
	s.doomed = world.Name{}
	s.keep(slices.Delete(slices.Clone(s.saved), at, at+1), world.Name{}, name.String()+" is deleted.")
}
