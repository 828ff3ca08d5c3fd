// Package couch is a couch player's own screen in the lobby: who they play as, their class, their shop,
// and a button to leave.
package couch

import (
	"image"
	"image/color"

	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/widget"
)

// MenuEntries returns the Couch button, which lets the mouse or another player act for a couch player. It is empty if
// there are no couch players.
func MenuEntries(ctx *menu.Context, session *client.Session) []menu.Entry {
	if len(session.Players()) == 1 {
		return nil
	}
	list := func() (list []menu.Entry) {
		for _, p := range session.Players()[1:] {
			list = append(list, playerEntry(ctx, session, p))
		}
		return list
	}
	open := func() { ctx.Open(&menu.ListDialog{Context: ctx, Title: "couch.title", Entries: list}) }
	return []menu.Entry{{Icon: "icon/menu-host", Label: "couch.title", Description: "couch.help", OnSelect: open}}
}

func playerEntry(ctx *menu.Context, session *client.Session, p *client.Player) menu.Entry {
	w := session.World()
	name := []any{w.Seats[p.Seat].Name.String()}
	if w.PhaseOf(session.Player.Seat) == world.InRun {
		return menu.Entry{Icon: "icon/menu-join", Label: "couch.player_leaves", Args: name, Description: "couch.leave_help", OnSelect: p.Leave}
	}
	return menu.Entry{
		Icon: "face/" + w.Rules.Classes[p.Class(w)].Look, Label: "common.verbatim", Args: name, Description: "couch.player_help",
		OnSelect: func() { ctx.Open(New(ctx, session, p)) },
	}
}

type screen struct {
	*menu.Context
	session *client.Session
	player  *client.Player
	saved   []save.SavedPlayer // the saved players they could switch to, with the current one first
	chosen  int                // an index into saved

	form   widget.Form
	picker widget.ClassPicker
	name   widget.Field

	panel, title, note image.Rectangle
}

// New opens the screen for a seated couch player.
func New(ctx *menu.Context, session *client.Session, p *client.Player) menu.Screen {
	name := session.World().Seats[p.Seat].Name
	return &screen{
		Context: ctx, session: session, player: p, saved: append([]save.SavedPlayer{{Name: name}}, session.AvailableSavedPlayers()...),
		picker: widget.ClassPicker{Class: p.Class(session.World())}, name: widget.Field{Text: name.String(), Limit: world.MaxNameLength},
	}
}

func (*screen) Name() string { return "couch" }

func (s *screen) Update(in *input.State) bool {
	p, w := s.player, s.session.World()
	s.panel = canvas.Centered(s.PageBounds(), 2*widget.PickerWidth+menu.PanelGap, widget.PickerHeight)
	s.picker.Box, s.picker.Rules, s.picker.Locks = canvas.CutRight(&s.panel, widget.PickerWidth), w.Rules, p.LockedClassesInLobby(w)
	canvas.CutRight(&s.panel, menu.PanelGap)
	s.note = s.panel.Inset(canvas.Padding)
	s.title = canvas.CutTop(&s.note, 20)

	s.form.Begin(in, s.Sounds)
	done := s.form.IconButton(menu.CutButtonRect(&s.note), "icon/menu-play", "common.done")
	menu.ButtonColumn(&s.form, &s.note, []menu.Entry{menuentries.Shop(s.Context, p)})
	if s.form.Field(menu.CutButtonRect(&s.note), "entry.name", &s.name) {
		s.form.Focus = 0
	}
	step := s.form.Choice(menu.CutButtonRect(&s.note), "couch.play_as", s.chosenName(), false)
	s.chosen = widget.Cycle(s.chosen, step, len(s.saved))
	if s.form.IconButton(menu.CutButtonRect(&s.note), "icon/menu-join", "couch.leave") {
		p.Leave()
		return false
	}
	s.picker.Update(&s.form)
	if !s.picker.Locked() && s.picker.Class != p.Class(w) {
		p.PickClass(w, s.picker.Class)
	}
	if done || s.BackPressed(in) || in.Consume(action.Menu) {
		s.applyIdentity()
		return false
	}
	return true
}

func (s *screen) chosenName() string {
	if s.saved[s.chosen].IsNew {
		return i18n.T("couch.new_player")
	}
	return s.saved[s.chosen].Name.String()
}

// applyIdentity switches to the chosen saved player, or else renames this one.
func (s *screen) applyIdentity() {
	switch name, err := world.NewName(s.name.Text); {
	case s.isLockedOut():
	case s.chosen > 0:
		s.player.PlayAs(s.saved[s.chosen].Number)
	case err == nil && name != s.saved[0].Name:
		s.player.Rename(name)
	}
}

// isLockedOut reports whether the player would need a new seat, and could not get one.
func (s *screen) isLockedOut() bool {
	return s.session.World().Admission.Locked && (s.chosen > 0 || s.name.Text != s.saved[0].Name.String())
}

func (s *screen) noteText() (string, color.RGBA) {
	switch _, err := world.NewName(s.name.Text); {
	case s.isLockedOut():
		return i18n.T("couch.locked"), canvas.Amber
	case s.saved[s.chosen].IsNew:
		return i18n.T("couch.new_player_help"), canvas.Plain
	case s.chosen > 0:
		return i18n.T("couch.play_as_help", s.chosenName(), s.saved[s.chosen].Coins), canvas.Plain
	case err != nil:
		return i18n.Error(err), canvas.Bad
	case s.picker.Locked():
		return i18n.Text(client.ClassLockedError(s.picker.Rules, s.picker.Class)), canvas.Amber
	}
	return i18n.T("common.in_bank", s.player.Progress().Coins), canvas.Gold
}

func (s *screen) Draw() {
	c, title, note := s.Canvas, s.title, s.note
	c.DrawPanel(s.panel)
	c.DrawCorners(s.panel.Inset(1), widget.LobbyColor(c, s.session.World(), s.player.Seat))
	widget.DrawLobbyMarker(c, canvas.CutLeft(&title, 16), s.session.World(), s.player.Seat)
	c.DrawText(title, canvas.Heading.WithColor(canvas.Gold), s.saved[0].Name.String())
	canvas.CutTop(&note, canvas.Padding)
	text, clr := s.noteText()
	c.DrawParagraph(&note, canvas.Body.WithColor(clr).Centered(), text)
	s.picker.Draw(c)
	s.form.Draw(c)
	widget.DrawFooter(c, s.PickerHints(&s.form, s.Hint("common.done", action.Back))...)
}
