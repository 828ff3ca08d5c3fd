// Package gametype is the screen where a game type, its map and its match rules are chosen. describe.go has
// the descriptions of them that other screens show too.
//
// The screen keeps no settings of its own. It makes each change to a copy, which applySettings checks and passes on.
package gametype

import (
	"image"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
)

// Config sets the screen up for a lobby, or for a player who is about to play alone.
type Config struct {
	// Lobby is read in each tick, so that a guest sees the leader's changes as they come.
	*lobbyoption.Lobby
	Edited      bool // the rules are not the built-in ones
	SetSettings func(world.Settings)
	OnPickMap   func(data.MapID) // after SetSettings, if the player picked the map
	IsLeader    func() bool
	Store       Store
	// Start is nil in a lobby. With it, the screen offers bots and a button that starts the match.
	Start func() error
}

const errNotLeader msg.ID = "gametype.not_leader"

type screen struct {
	*menu.Context
	Config
	tabs   menu.Tabs
	form   widget.Form
	list   widget.List
	banner widget.Banner

	saved         []save.GameType
	nameDialog    *nameDialog // nil unless a name is being asked for
	pendingDelete world.Name  // the saved type for which Delete has been pressed once

	panel, note, card, buttons image.Rectangle
}

// New opens on the list of game types, with the focus on the current one.
func New(ctx *menu.Context, config Config) menu.Screen {
	s := &screen{Context: ctx, Config: config}
	for _, tab := range tabs {
		s.tabs.Labels = append(s.tabs.Labels, tab.label)
	}
	saved, err := s.Store.GameTypes()
	s.saved = saved
	s.showError(err)
	s.form.Focus = s.selectedRow(s.typeRows())
	return s
}

func (*screen) Name() string { return "gametype" }

func (s *screen) layOut() {
	const cardWidth = 196
	s.panel = s.PageBounds()
	s.buttons = canvas.CutBottom(&s.panel, widget.ButtonHeight)
	canvas.CutBottom(&s.panel, menu.PanelGap)
	s.card = canvas.CutRight(&s.panel, cardWidth)
	canvas.CutRight(&s.panel, menu.PanelGap)
	s.tabs.Box = canvas.CutTop(&s.panel, menu.TabsHeight)
	canvas.CutTop(&s.panel, menu.PanelGap)
	s.list.Box = s.panel.Inset(canvas.Padding)
	s.note = canvas.CutBottom(&s.list.Box, canvas.LineHeight)
	canvas.CutBottom(&s.list.Box, widget.Gap)
}

func (s *screen) Update(in *input.State) bool {
	if in.Pressed != 0 {
		s.banner = widget.Banner{}
	}
	if in.Pressed&^action.SetOf(action.Accept, action.Click) != 0 {
		s.pendingDelete = world.Name{}
	}
	if s.nameDialog != nil {
		s.updateNameDialog(in)
		return true
	}
	s.layOut()
	if s.tabs.Update(s.Context, in) {
		s.form, s.list = widget.Form{}, widget.List{Box: s.list.Box}
	}
	s.form.Begin(in, s.Sounds)
	tabs[s.tabs.Active].update(s)
	return s.updateButtons() && !s.BackPressed(in)
}

// updateButtons reports whether the screen stays open. Optional buttons are last, so that the others keep their focus index.
func (s *screen) updateButtons() bool {
	const buttonWidth, botsWidth = 82, 150
	row := s.buttons
	next := func(width int) image.Rectangle {
		box := canvas.CutLeft(&row, width)
		canvas.CutLeft(&row, widget.Gap)
		return box
	}
	button := func(label, help msg.ID, args ...any) bool {
		pressed := s.form.Button(next(buttonWidth), label)
		s.form.SetLastHelp(i18n.T(help, args...))
		return pressed
	}
	closeLabel := msg.ID("common.done")
	if s.Start != nil {
		closeLabel = "common.back"
		if button("entry.start", "gametype.start_help") {
			s.showError(s.Start())
		}
		s.updateBotCount(next(botsWidth))
	}
	if button(closeLabel, "") {
		return false
	}
	if !s.IsLeader() {
		if s.Settings.MatchRules != s.Mode().MatchRules && button("gametype.save_as", "gametype.save_as_help") {
			s.openNameDialog()
		}
		return true
	}
	if settings, mode := s.Settings, s.Mode(); settings.MatchRules != mode.MatchRules {
		if button("gametype.reset", "gametype.reset_help", msg.Content(mode.Name)) {
			settings.MatchRules, settings.Title = mode.MatchRules, world.Name{}
			s.applySettings(settings)
		}
		if button("gametype.save_as", "gametype.save_as_help") {
			s.openNameDialog()
		}
	}
	if i := s.savedIndex(s.Settings.Title); i >= 0 && button("gametype.delete", "gametype.delete_help", s.saved[i].Name.String()) {
		s.deleteSaved(i)
	}
	return true
}

// updateBotCount offers as many bots as the game type has room for, and no fewer than it needs.
func (s *screen) updateBotCount(box image.Rectangle) {
	settings, mode := s.Settings, s.Mode()
	party := mode.MinPlayers
	if settings.Bots {
		party = settings.MaxPlayers
	}
	step := s.form.RangeChoice(box, "option.bots", i18n.Number(party-1), int(party-mode.MinPlayers), int(mode.MaxPlayers-mode.MinPlayers)+1, false)
	s.form.SetLastHelp(i18n.T("gametype.bots_help"))
	if step != 0 {
		setPartySize(&settings, mode, uint8(int(party)+step))
		s.applySettings(settings)
	}
}

// setPartySize fills an offline party with bots. At the minimum size the Bots setting stays off, since a run is always
// filled to that size.
func setPartySize(settings *world.Settings, mode *data.Mode, size uint8) {
	if settings.Bots, settings.MaxPlayers = size > mode.MinPlayers, mode.DefaultSeats(); settings.Bots {
		settings.MaxPlayers = size
	}
}

// applySettings makes these the lobby's settings, or shows why they cannot be. It reports which.
func (s *screen) applySettings(settings world.Settings) bool {
	if !s.IsLeader() {
		return !s.showError(errNotLeader)
	}
	if s.showError(settings.Check(s.Rules)) {
		return false
	}
	s.SetSettings(settings)
	return true
}

// showError shows an error, and reports whether there was one.
func (s *screen) showError(err error) bool {
	if s.PlaySoundIfError(err) != nil {
		s.banner = widget.FailureBanner(i18n.Error(err))
	}
	return err != nil
}

func (s *screen) guestNote() string {
	if s.Settings.MatchRules != s.Mode().MatchRules {
		return i18n.T("gametype.guest_can_save")
	}
	return i18n.T("gametype.leader_chooses")
}

func (s *screen) Draw() {
	c := s.Canvas
	s.tabs.Draw(s.Context)
	c.DrawPanel(s.panel)
	s.form.Draw(c)
	tabs[s.tabs.Active].draw(s)
	s.list.Draw(c)
	switch {
	case s.banner.Text != "" && s.nameDialog == nil:
		widget.DrawCenteredIconLabel(c, s.note, s.banner.Glyph, canvas.Body.WithColor(s.banner.Color), s.banner.Text)
	case !s.IsLeader():
		widget.DrawCenteredIconLabel(c, s.note, "glyph/lock", canvas.Body.WithColor(canvas.Muted), s.guestNote())
	default:
		c.DrawText(s.note, canvas.Body.WithColor(canvas.Muted).Centered(), s.form.Help())
	}
	s.drawCard()
	if s.nameDialog != nil {
		s.drawNameDialog()
		return
	}
	act := s.Hint("hint.go", action.Accept)
	if s.form.IsAdjustableFocused() {
		act = s.Hint("hint.change", action.Left, action.Right)
	}
	widget.DrawFooter(c, s.Hint("hint.choose", action.Up, action.Down), act,
		s.Hint("gametype.page", action.PreviousTab, action.NextTab), s.Hint("common.back", action.Back))
}
