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
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// Table is whom the sheet chooses for: a lobby, or a player who is about to play alone.
type Table struct {
	Rules  *data.Rules
	Edited bool // the rules are not the built-in ones
	// Settings are read in each tick, so a guest sees the leader's changes as they come.
	Settings  *world.Settings
	Configure func(world.Settings)
	Leads     func() bool
	Seated    func() int32
	Shelf     Shelf
	// Start is nil in a lobby. With it, the sheet offers bots and begins the match. Its error is fit to show.
	Start func() error
}

var errNotLeading = errors.New("only whoever starts the run can change this")

// tab fills the larger panel with rows.
type tab interface {
	// update declares the rows, and returns what the focused one is about.
	update(list *widget.List) (about string)
	draw(list *widget.List)
}

type sheet struct {
	*menu.Kit
	Table
	tabs  menu.Tabs
	pages []tab
	form  widget.Form
	list  widget.List
	about string
	news  widget.Banner

	saved  []home.GameType
	naming *naming    // nil unless a name is being asked for
	doomed world.Name // Delete has been pressed once for it
}

// New opens on the list of game types, with the focus on the present one.
func New(kit *menu.Kit, table Table) menu.Sheet {
	s := &sheet{Kit: kit, Table: table, tabs: menu.Tabs{Labels: []string{"Type", "Map", "Terms"}}}
	s.pages = []tab{typesTab{s}, mapsTab{s}, termsTab{s}}
	s.readShelf()
	s.form.Focus = s.chosenRow(s.choices())
	s.Update(&input.State{}) // lays out the controls, for a frame that comes before a tick
	return s
}

func (*sheet) Name() string { return "gametype" }

func (s *sheet) mode() *data.Mode { return &s.Rules.Modes[s.Settings.Mode] }

type layout struct{ tabs, panel, rows, note, card, buttons image.Rectangle }

func (s *sheet) layout() (l layout) {
	const cardWidth = 196
	l.panel = s.Page()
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

func (s *sheet) Update(in *input.State) bool {
	if in.Pressed != 0 {
		s.news = widget.Banner{}
	}
	if in.Pressed&^input.Of(input.Accept, input.Click) != 0 {
		s.doomed = world.Name{}
	}
	if s.naming != nil {
		s.updateNaming(in)
		return true
	}
	l := s.layout()
	if s.tabs.Box = l.tabs; s.tabs.Update(s.Kit, in) {
		s.form, s.list = widget.Form{}, widget.List{}
	}
	s.form.Begin(in, s.Sounds)
	s.list.Box = l.rows
	s.about = s.pages[s.tabs.Open].update(&s.list)
	return s.updateButtons(l.buttons) && !s.WentBack(in)
}

// offer makes these the settings, or says why they cannot be.
func (s *sheet) offer(settings world.Settings) {
	if !s.Leads() {
		s.refuse(errNotLeading)
	} else if err := settings.Check(s.Rules); err != nil {
		s.refuse(err)
	} else {
		s.Configure(settings)
	}
}

func (s *sheet) refuse(err error) {
	s.news = widget.Failure(words.Sentence(err.Error()))
	s.Sounds.Cue(cue.Error)
}

func (s *sheet) Draw() {
	c, l := s.Canvas, s.layout()
	s.tabs.Draw(s.Kit)
	c.Panel(l.panel)
	s.form.Draw(c)
	s.pages[s.tabs.Open].draw(&s.list)
	s.list.Draw(c)
	switch {
	case s.news.Text != "" && s.naming == nil:
		widget.CentredFigure(c, l.note, s.news.Glyph, canvas.Body.In(s.news.Ink), s.news.Text)
	case !s.Leads():
		widget.CentredFigure(c, l.note, "glyph/lock", canvas.Body.In(canvas.Muted), "Whoever starts the run chooses these.")
	default:
		c.Text(l.note, canvas.Body.In(canvas.Muted).Centred(), s.about)
	}
	s.drawCard(c, c.Panel(l.card))
	if s.naming != nil {
		s.drawNaming(c)
		return
	}
	widget.Footer(c, s.hints()...)
}

func (s *sheet) hints() []widget.Hint {
	act := s.Hint("Go", input.Accept)
	if s.form.Choosing() {
		act = s.Hint("Change", input.Left, input.Right)
	}
	return []widget.Hint{s.Hint("Choose", input.Up, input.Down), act, s.Hint("Page", input.PreviousTab, input.NextTab), s.Hint("Back", input.Back)}
}
