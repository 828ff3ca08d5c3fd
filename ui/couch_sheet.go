package ui

import (
	"image"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// guestSheet is a guest's own corner of the lobby: who they are, their class, their shop, and the way out.
type guestSheet struct {
	*app
	guest  *guest
	form   widget.Form
	picker widget.ClassPicker
	name   widget.Field
	saved  []save.SavedPlayer // theirs first
	shown  int

	panel, title, note image.Rectangle
}

func newGuestSheet(a *app, g *guest) *guestSheet {
	seat := &a.visit.view.Confirmed.Seats[g.seat]
	return &guestSheet{
		app: a, guest: g, picker: widget.ClassPicker{Class: seat.Class},
		name:  widget.Field{Text: seat.Name.String(), Limit: world.MaxNameLength},
		saved: append([]save.SavedPlayer{{Number: g.saved, Name: seat.Name}}, a.Launcher.FreePlayers()...),
	}
}

func (*guestSheet) Name() string { return "guest" }

func (s *guestSheet) Update(in *input.State) bool {
	g, w := s.guest, s.visit.view.Confirmed
	s.panel = canvas.Centered(s.PageBounds(), 2*widget.PickerWidth+menu.PanelGap, widget.PickerHeight)
	s.picker.Box, s.picker.Rules, s.picker.Locks = canvas.CutRight(&s.panel, widget.PickerWidth), w.Rules, locksIn(w, g.profile)
	canvas.CutRight(&s.panel, menu.PanelGap)
	column := s.panel.Inset(canvas.Padding)
	s.title = canvas.CutTop(&column, 20)

	s.form.Begin(in, s.Sounds)
	done := s.form.IconButton(menu.CutButtonRect(&column), "icon/menu-play", "Done")
	if s.form.IconButton(menu.CutButtonRect(&column), "icon/menu-shop", "Shop") {
		s.openShop(g.profile)
	}
	if s.form.Field(menu.CutButtonRect(&column), "Name", &s.name) {
		s.form.Focus = 0
	}
	step := s.form.Choice(menu.CutButtonRect(&column), "Play as", s.saved[s.shown].Name.String(), false)
	s.shown = widget.Cycle(s.shown, step, len(s.saved))
	if s.form.IconButton(menu.CutButtonRect(&column), "icon/menu-join", "Leave the couch") {
		s.dropGuest(g)
		return false
	}
	s.note = column
	if s.picker.Update(&s.form); !s.picker.Locked() && s.picker.Class != g.class {
		g.pick(s.picker.Class, s.Canvas.Now)
	}
	if done || s.BackPressed(in) || in.Consume(input.Menu) {
		s.apply()
		return false
	}
	return true
}

// apply seats the guest afresh if they are to be someone else, since a seat takes its name on joining.
func (s *guestSheet) apply() {
	switch name, err := world.NewName(s.name.Text); {
	case s.lockedOut():
	case s.shown > 0:
		s.reseat(s.guest, s.saved[s.shown].Number)
	case err == nil && name != s.saved[0].Name:
		s.guest.profile.SaveName(name)
		s.reseat(s.guest, s.guest.saved)
	}
}

// lockedOut reports whether the guest would need a new seat, and could not get one.
func (s *guestSheet) lockedOut() bool {
	return s.visit.view.Confirmed.Admission.Locked && (s.shown > 0 || s.name.Text != s.saved[0].Name.String())
}

func (s *guestSheet) remark() (string, canvas.Style) {
	plain := canvas.Body.WithColor(canvas.Plain).Centered()
	other := &s.saved[s.shown]
	switch _, err := world.NewName(s.name.Text); {
	case s.lockedOut():
		return "The lobby is locked, so nobody can change who they are.", canvas.Body.WithColor(canvas.Amber).Centered()
	case other.IsNew:
		return "Choose Done to begin a new saved player, with no coins.", plain
	case s.shown > 0:
		return "Choose Done to play as " + other.Name.String() + ", who has " + words.WithCommas(other.Coins) + " in the bank.", plain
	case err != nil:
		return words.AsSentence(i18n.Error(err)), canvas.Body.WithColor(canvas.Bad).Centered()
	case s.picker.Locked():
		return whyLocked(&s.picker), canvas.Body.WithColor(canvas.Amber).Centered()
	}
	return words.WithCommas(s.guest.profile.Progress().Coins) + " in the bank", canvas.Body.WithColor(canvas.Gold).Centered()
}

func (s *guestSheet) Draw() {
	c, title, note := s.Canvas, s.title, s.note
	c.DrawPanel(s.panel)
	c.DrawCorners(s.panel.Inset(1), widget.SeatColor(c, s.guest.seat))
	widget.DrawSeatMarker(c, canvas.CutLeft(&title, 16), s.guest.seat)
	c.DrawText(title, canvas.Heading.WithColor(canvas.Gold), s.saved[0].Name.String())
	canvas.CutTop(&note, canvas.Padding)
	remark, style := s.remark()
	c.DrawParagraph(&note, style, remark)
	s.picker.Draw(c)
	s.form.Draw(c)
	if s.form.IsTyping() {
		widget.DrawFooter(c, s.TypingHints(&s.form)...)
		return
	}
	widget.DrawFooter(c, s.Hint("Choose", input.Up, input.Down), s.LeftRightHint(&s.form), s.Hint("Go", input.Accept), s.Hint("Done", input.Back))
}
