// Package options is the settings screen. Start with tabs.go, where a setting is one row of a tab.
// The kinds of row are in rows.go, and this file lays them out and gives them the input. The Controls,
// Voice and Network tabs each begin in a file of that name.
package options

import (
	"cmp"
	"image"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/net/voice"
	"altair/render/sound/cue"
	"altair/ui/internal/binding"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	width, height = 540, 328
	maxRowHeight  = 22
	rowGap        = 3
	previewWidth  = 200
	doneWidth     = 90
	captionHeight = 2*canvas.LineHeight + 6
	noticeHeight  = 3 * canvas.LineHeight
)

// Config is what the sheet shows and changes.
type Config struct {
	*menu.Context
	// Settings are changed only through Change.
	Settings       *config.Settings
	ChangeSettings func(func(*config.Settings))

	PlayerName string // their name
	Rename     func(world.Name)
	HeroLook   string // of the hero in the previews

	SaveNotice    func() msg.Message // why changes are not kept, or ""
	NoSoundDevice func() bool        // there is no sound device

	VoiceConfig
	NetworkConfig
}

// screen is a menu.Screen.
type screen struct {
	Config
	tabs menu.Tabs
	form widget.Form
	in   *input.State // this tick's

	name      widget.Field
	rebinding *binding.Setting // for its new key or button
	status    statusLine       // in place of the focused row's line, until the focus moves

	microphones micList
	meterLevel  voice.Level // as the meter shows it

	relay       relayForm
	networkTest *networkTest
	list        widget.List // of its findings

	dialog                              menu.Dialog
	rowRects                            []image.Rectangle // of the open tab's rows
	previewRect, statusRect, noticeRect image.Rectangle
}

// New opens the settings at their first tab.
func New(config Config) menu.Screen { return newScreen(config, 0) }

func newScreen(config Config, open int) *screen {
	s := &screen{Config: config, name: widget.Field{Text: config.PlayerName, Limit: world.MaxNameLength}, relay: newRelayForm(config.Settings.TURN)}
	s.tabs.Active = open
	s.resetNetworkTest()
	for _, t := range tabs {
		s.tabs.Labels = append(s.tabs.Labels, msg.ID(t.label))
	}
	s.form.Focus = s.activeTab().firstFocus
	return s
}

func (*screen) Name() string { return "settings" }

func (s *screen) activeTab() *tab { return &tabs[s.tabs.Active] }

func (s *screen) Update(in *input.State) bool {
	s.in = in
	if s.rebinding != nil {
		s.captureBinding()
	}
	focus, open := s.form.Focus, s.tabs.Active
	s.form.Begin(in, s.Sounds) // first, since a field takes the letters that would turn the tabs
	if s.tabs.Update(s.Context, in) {
		s.form.Focus = s.activeTab().firstFocus
	}
	s.layOut()
	if s.moveFocusSideways(); s.form.Focus != focus || s.tabs.Active != open {
		s.status = statusLine{}
	}
	for i, r := range s.activeTab().rows {
		r.update(s, s.rowRects[i])
	}
	if more := s.activeTab().updatePreview; more != nil {
		more(s, s.previewRect)
	}
	buttons := s.dialog.Buttons
	done := s.form.Button(canvas.CutRight(&buttons, doneWidth), "Done")
	return !done && !s.BackPressed(in)
}

// moveFocusSideways gives left and right to the row beside the focused one, if there is such a row.
func (s *screen) moveFocusSideways() {
	if s.form.Focus >= len(s.rowRects) || s.in.Repeated.Axis(input.Left, input.Right) == 0 {
		return
	}
	from := s.rowRects[s.form.Focus]
	if i := slices.IndexFunc(s.rowRects, func(to image.Rectangle) bool { return to != from && to.Min.Y == from.Min.Y }); i >= 0 {
		s.form.Focus = i
		s.Sounds.Play(cue.Move)
	}
}

func (s *screen) layOut() {
	s.dialog = s.LayOutDialog(width, height)
	body := s.dialog.Body
	s.tabs.Box = canvas.CutTop(&body, menu.TabsHeight)
	canvas.CutTop(&body, 2*widget.Gap)
	s.noticeRect = canvas.CutBottom(&body, noticeHeight)
	s.statusRect = s.dialog.Buttons
	canvas.CutRight(&s.statusRect, doneWidth+widget.Gap)

	columns := 2
	if s.activeTab().drawPreview != nil {
		columns, s.previewRect = 1, canvas.CutRight(&body, cmp.Or(s.activeTab().previewWidth, previewWidth))
		canvas.CutRight(&body, 2*widget.Gap)
		canvas.CutBottom(&s.previewRect, widget.Gap)
	}
	s.rowRects = s.rowRects[:0]
	count := len(s.activeTab().rows)
	perColumn := (count + columns - 1) / columns
	pitch := min(body.Dy()/perColumn, maxRowHeight+rowGap)
	rowHeight := max(pitch-rowGap, widget.ChoiceHeight)
	if s.activeTab().hasCaptions {
		pitch = min(pitch+captionHeight, body.Dy()/perColumn)
	}
	for i := range count {
		column := canvas.Column(body, i/perColumn, columns, 2*widget.Gap)
		canvas.CutTop(&column, i%perColumn*pitch)
		s.rowRects = append(s.rowRects, canvas.CutTop(&column, rowHeight))
	}
}
