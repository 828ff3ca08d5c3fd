// Package options is the settings screen. Start with tabs.go, where a setting is one row of a tab.
// The kinds of row are in rows.go, and this file lays them out and gives them the input. The Controls,
// Voice and Network tabs each begin in a file of that name.
package options

import (
	"cmp"
	"image"
	"slices"

	"altair/game/world"
	"altair/net/voice"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/home"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	width, height = 540, 328
	tallestRow    = 22
	rowGap        = 3
	previewWidth  = 200
	doneWidth     = 90
	captionHeight = 2*canvas.LineHeight + 6
	noticeHeight  = 3 * canvas.LineHeight
)

// Window is what the sheet shows and changes.
type Window struct {
	*menu.Kit
	// Settings are changed only through Change.
	Settings *home.Settings
	Change   func(func(*home.Settings))

	Player string // their name
	Rename func(world.Name)
	Look   string // of the hero in the previews

	Notice func() string // why changes are not kept, or ""
	Silent func() bool   // there is no sound device

	Voice
	Network
}

// sheet is a menu.Sheet.
type sheet struct {
	Window
	tabs menu.Tabs
	form widget.Form
	in   *input.State // this tick's

	name    widget.Field
	waiting *input.Setting // for its new key or button
	remark  remark         // in place of the focused row's line, until the focus moves

	microphones microphones
	level       voice.Level // as the meter shows it

	relay   relay
	checkup *checkup
	list    widget.List // of its findings

	dialog                 menu.Dialog
	places                 []image.Rectangle // of the open tab's rows
	preview, about, notice image.Rectangle
}

// New opens the settings at their first tab.
func New(w Window) menu.Sheet { return newSheet(w, 0) }

func newSheet(w Window, open int) *sheet {
	s := &sheet{Window: w, name: widget.Field{Text: w.Player, Limit: world.MaxNameLength}, relay: newRelay(w.Settings.TURN)}
	s.tabs.Open = open
	s.forgetTest()
	for _, t := range tabs {
		s.tabs.Labels = append(s.tabs.Labels, t.label)
	}
	s.form.Focus = s.tab().firstFocus
	return s
}

func (*sheet) Name() string { return "settings" }

func (s *sheet) tab() *tab { return &tabs[s.tabs.Open] }

func (s *sheet) Update(in *input.State) bool {
	s.in = in
	if s.waiting != nil {
		s.capture()
	}
	focus, open := s.form.Focus, s.tabs.Open
	s.form.Begin(in, s.Sounds) // first, since a field takes the letters that would turn the tabs
	if s.tabs.Update(s.Kit, in) {
		s.form.Focus = s.tab().firstFocus
	}
	s.layOut()
	if s.crossColumns(); s.form.Focus != focus || s.tabs.Open != open {
		s.remark = remark{}
	}
	for i, r := range s.tab().rows {
		r.update(s, s.places[i])
	}
	if more := s.tab().more; more != nil {
		more(s, s.preview)
	}
	buttons := s.dialog.Buttons
	done := s.form.Button(canvas.CutRight(&buttons, doneWidth), "Done")
	return !done && !s.WentBack(in)
}

// crossColumns gives left and right to the row beside the focused one, if there is such a row.
func (s *sheet) crossColumns() {
	if s.form.Focus >= len(s.places) || s.in.Repeated.Axis(input.Left, input.Right) == 0 {
		return
	}
	from := s.places[s.form.Focus]
	if i := slices.IndexFunc(s.places, func(to image.Rectangle) bool { return to != from && to.Min.Y == from.Min.Y }); i >= 0 {
		s.form.Focus = i
		s.Sounds.Cue(cue.Move)
	}
}

func (s *sheet) layOut() {
	s.dialog = s.Dialog(width, height)
	body := s.dialog.Body
	s.tabs.Box = canvas.CutTop(&body, menu.TabsHeight)
	canvas.CutTop(&body, 2*widget.Gap)
	s.notice = canvas.CutBottom(&body, noticeHeight)
	s.about = s.dialog.Buttons
	canvas.CutRight(&s.about, doneWidth+widget.Gap)

	columns := 2
	if s.tab().preview != nil {
		columns, s.preview = 1, canvas.CutRight(&body, cmp.Or(s.tab().previewWidth, previewWidth))
		canvas.CutRight(&body, 2*widget.Gap)
		canvas.CutBottom(&s.preview, widget.Gap)
	}
	s.places = s.places[:0]
	count := len(s.tab().rows)
	perColumn := (count + columns - 1) / columns
	pitch := min(body.Dy()/perColumn, tallestRow+rowGap)
	rowHeight := max(pitch-rowGap, widget.ChoiceHeight)
	if s.tab().captioned {
		pitch = min(pitch+captionHeight, body.Dy()/perColumn)
	}
	for i := range count {
		column := canvas.Column(body, i/perColumn, columns, 2*widget.Gap)
		canvas.CutTop(&column, i%perColumn*pitch)
		s.places = append(s.places, canvas.CutTop(&column, rowHeight))
	}
}
