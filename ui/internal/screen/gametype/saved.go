package gametype

import (
	"errors"
	"slices"
	"strings"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// Store keeps a player's own game types. Its errors are fit to show.
type Store interface {
	GameTypes() ([]save.GameType, error)
	SaveGameTypes([]save.GameType) error
}

func (s *screen) loadSavedTypes() {
	var err error
	if s.saved, err = s.Store.GameTypes(); err != nil {
		s.showError(err)
	}
}

// selectedSavedIndex is the place of the saved type that is being played, or -1.
func (s *screen) selectedSavedIndex() int { return s.savedIndexByName(s.Settings.Title) }

func (s *screen) savedIndexByName(name world.Name) int {
	return slices.IndexFunc(s.saved, func(t save.GameType) bool { return t.Name == name })
}

// storeSavedTypes reports whether these are now the saved types, and gives the settings a title if so.
func (s *screen) storeSavedTypes(types []save.GameType, title world.Name, message string) bool {
	if err := s.Store.SaveGameTypes(types); err != nil {
		s.showError(err)
		return false
	}
	settings := *s.Settings
	s.saved, settings.Title = types, title
	s.banner = widget.SuccessBanner(message)
	s.applySettings(settings)
	return true
}

// saveTypeAs replaces any saved type of the same name.
func (s *screen) saveTypeAs(text string) bool {
	name, err := world.NewName(text)
	if slices.ContainsFunc(s.Rules.Modes, func(m data.Mode) bool { return strings.EqualFold(m.Name, name.String()) }) {
		err = errors.New("one of the game's own types has that name")
	}
	if err != nil {
		s.showError(err)
		return false
	}
	types, own := slices.Clone(s.saved), save.GameType{Name: name, Base: s.mode().Key, MatchRules: s.Settings.MatchRules}
	if at := s.savedIndexByName(name); at >= 0 {
		types[at] = own
	} else {
		types = append(types, own)
	}
	return s.storeSavedTypes(types, name, "Saved as "+name.String()+", at the foot of the list of types.")
}

// deleteSavedType asks for a second press.
func (s *screen) deleteSavedType(at int) {
	name := s.saved[at].Name
	if s.pendingDelete != name {
		s.pendingDelete = name
		s.banner = widget.WarningBanner("Choose Delete again to forget " + name.String() + ".")
		return
	}
	s.pendingDelete = world.Name{}
	s.storeSavedTypes(slices.Delete(slices.Clone(s.saved), at, at+1), world.Name{}, name.String()+" is deleted.")
}
