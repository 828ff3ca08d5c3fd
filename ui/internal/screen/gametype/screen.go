// Package gametype is the sheet on which a game type, its map and its terms are chosen, and the
// words for them that other screens share (settings.go and facts.go).
//
// The sheet has three tabs, a file each. It keeps no settings of its own: each change is made to a
// copy, which offer checks and hands to the Table. A term that can be changed is a row of terms.go.
package gametype

import (
	"errors"
	"image"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Config is whom the sheet chooses for: a lobby, or a player who is about to play alone.
type Config struct {
	Rules  *data.Rules
	Edited bool // the rules are not the built-in ones
	// Settings are read in each tick, so a guest sees the leader's changes as they come.
	Settings    *world.Settings
	SetSettings func(world.Settings)
	IsLeader    func() bool
	PlayerCount func() int32
	Store       Store
	// Start is nil in a lobby. With it, the sheet offers bots and begins the match. Its error is fit to show.
	Start func() error
}

var errNotLeader = errors.New("only whoever starts the run can change this")

// tab fills the larger panel with rows.
type tab interface {
	// update declares the rows, and returns what the focused one is about.
	update(list *widget.List) (description string)
	draw(list *widget.List)
}

type screen struct {
	*menu.Context
	Config
	tabs        menu.Tabs
	pages       []tab
	form        widget.Form
	list        widget.List
	description string
	banner      widget.Banner

	saved         []save.GameType
	nameDialog    *nameDialog // nil unless a name is being asked for
	pendingDelete world.Name  // Delete has been pressed once for it
}

// New opens on the list of game types, with the focus on the present one.
func New(ctx *menu.Context, config Config) menu.Screen {
	s := &screen{Context: ctx, Config: config, tabs: menu.Tabs{Labels: []msg.ID{"Type", "Map", "Terms"}}}
	s.pages = []tab{typesTab{s}, mapsTab{s}, rulesTab{s}}
	s.loadSavedTypes()
	s.form.Focus = s.selectedRow(s.typeChoices())
	s.Update(&input.State{}) // lays out the controls, for a frame that comes before a tick
	return s
}

func (*screen) Name() string { return "gametype" }

func (s *screen) mode() *data.Mode { return &s.Rules.Modes[s.Settings.Mode] }

type layout struct{ tabs, panel, rows, note, card, buttons image.Rectangle }

func (s *screen) layout() (l layout) {
	const cardWidth = 196
	l.panel = s.PageBounds()
	l.buttons = canvas.CutBottom(&l.panel, widget.ButtonHeight)
	canvas.CutBottom(&l.panel, menu.PanelGap)
	l.card = canvas.CutRight(&l.panel, cardWidth)
	canvas.CutRight(&l.panel, menu.PanelGap)
	l.tabs = canvas.CutTop(&l.panel, menu.TabsHeight)
	canvas.CutTop(&l.panel, menu.PanelGap)
	l.rows = l.panel.Inset(canvas.Padding)
	l.note = canvas.CutBottom(&l.rows, canvas.LineHeight+widget.Gap)
	canvas.CutTop(&l.note, widget.Gap)
	return l
}

func (s *screen) Update(in *input.State) bool {
	if in.Pressed != 0 {
		s.banner = widget.Banner{}
	}
	if in.Pressed&^input.SetOf(input.Accept, input.Click) != 0 {
		s.pendingDelete = world.Name{}
	}
	if s.nameDialog != nil {
		s.updateNameDialog(in)
		return true
	}
	l := s.layout()
	if s.tabs.Box = l.tabs; s.tabs.Update(s.Context, in) {
		s.form, s.list = widget.Form{}, widget.List{}
	}
	s.form.Begin(in, s.Sounds)
	s.list.Box = l.rows
	s.description = s.pages[s.tabs.Active].update(&s.list)
	return s.updateButtons(l.buttons) && !s.BackPressed(in)
}

// applySettings makes these the settings, or says why they cannot be.
func (s *screen) applySettings(settings world.Settings) {
	if !s.IsLeader() {
		s.showError(errNotLeader)
	} else if err := settings.Check(s.Rules); err != nil {
		s.showError(err)
	} else {
		s.SetSettings(settings)
	}
}

func (s *screen) showError(err error) {
	s.banner = widget.FailureBanner(words.AsSentence(i18n.Error(err)))
	s.Sounds.Play(cue.Error)
}

func (s *screen) Draw() {
	c, l := s.Canvas, s.layout()
	s.tabs.Draw(s.Context)
	c.DrawPanel(l.panel)
	s.form.Draw(c)
	s.pages[s.tabs.Active].draw(&s.list)
	s.list.Draw(c)
	switch {
	case s.banner.Text != "" && s.nameDialog == nil:
		widget.DrawCenteredIconLabel(c, l.note, s.banner.Glyph, canvas.Body.WithColor(s.banner.Color), s.banner.Text)
	case !s.IsLeader():
		widget.DrawCenteredIconLabel(c, l.note, "glyph/lock", canvas.Body.WithColor(canvas.Muted), "Whoever starts the run chooses these.")
	default:
		c.DrawText(l.note, canvas.Body.WithColor(canvas.Muted).Centered(), s.description)
	}
	s.drawSummaryCard(c, c.DrawPanel(l.card))
	if s.nameDialog != nil {
		s.drawNameDialog(c)
		return
	}
	widget.DrawFooter(c, s.hints()...)
}

func (s *screen) hints() []widget.Hint {
	act := s.Hint("Go", input.Accept)
	if s.form.IsAdjustableFocused() {
		act = s.Hint("Change", input.Left, input.Right)
	}
	return []widget.Hint{s.Hint("Choose", input.Up, input.Down), act, s.Hint("Page", input.PreviousTab, input.NextTab), s.Hint("Back", input.Back)}
}
