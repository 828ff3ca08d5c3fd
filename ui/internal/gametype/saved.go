package gametype

import (
	"errors"
	"slices"
	"strings"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

// Shelf keeps a player's own game types. Its errors are fit to show.
type Shelf interface {
	GameTypes() ([]home.GameType, error)
	SaveGameTypes([]home.GameType) error
}

// shelf is what the sheet knows of the saved types.
type shelf struct {
	saved  []home.GameType
	naming *naming    // nil unless a name is being asked for
	doomed world.Name // Delete has been pressed once for it
}

type naming struct {
	form   widget.Form
	field  widget.Field
	dialog menu.Dialog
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
	s.news = widget.Banner{Glyph: "glyph/check", Ink: canvas.Good, Text: news}
	s.offer(settings, nil)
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
		s.news = widget.Banner{Glyph: "glyph/away", Ink: canvas.Amber, Text: "Choose Delete again to forget " + name.String() + "."}
		return
	}
	s.doomed = world.Name{}
	s.keep(slices.Delete(slices.Clone(s.saved), at, at+1), world.Name{}, name.String()+" is deleted.")
}

func (s *sheet) beginNaming() {
	s.naming = &naming{field: widget.Field{Text: s.Settings.Title.String(), Limit: world.MaxNameLength}}
	s.updateNaming(&input.State{})
}

func (s *sheet) updateNaming(in *input.State) {
	n := s.naming
	n.dialog = s.Dialog(280, 116)
	n.form.Begin(in, s.Sounds)
	finished := n.form.Field(menu.NextButton(&n.dialog.Body), "Name", &n.field)
	pressed := n.form.Button(n.dialog.Button(0, 2), "Save")
	if n.form.Button(n.dialog.Button(1, 2), "Cancel") || s.WentBack(in) || (finished || pressed) && s.save(n.field.Text) {
		s.naming = nil
	}
}

func (s *sheet) drawNaming(c *canvas.Canvas) {
	n := s.naming
	c.Fill(c.Bounds(), canvas.Fade(canvas.Dark, menu.Veil))
	c.Fill(n.dialog.Panel.Inset(1), canvas.Dark)
	n.dialog.Draw(c, "Save your "+s.mode().Name)
	note, text, ink := n.dialog.Body, "Your guests see this name.", canvas.Muted
	if name, _ := world.NewName(n.field.Text); s.news.Text != "" {
		text, ink = s.news.Text, s.news.Ink
	} else if s.savedAs(name) >= 0 {
		text, ink = "This replaces the one that has the name now.", canvas.Amber
	}
	c.Paragraph(&note, canvas.Body.In(ink).Centred(), text)
	n.form.Draw(c)
	if n.form.Typing() {
		widget.Footer(c, s.TypingHints(&n.form)...)
	} else {
		widget.Footer(c, s.Hint("Choose", input.Up, input.Down), s.Hint("Go", input.Accept), s.Hint("Cancel", input.Back))
	}
}
