// Package settings is the settings screen. Its rows come from the table in package config (see rows.go). The
// special controls of the Voice and Network tabs are in voice.go, network.go and relay.go.
package settings

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"sync/atomic"

	"altair/assets"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/probe"
	"altair/net/voice"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/config"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	width, height   = 540, 328
	maxRowHeight    = 22
	rowGap          = 3
	previewWidth    = 200
	doneWidth       = 90
	captionHeight   = 2*canvas.LineHeight + 6 // at most
	captionMargin   = 4
	minNoticeHeight = 3 * canvas.LineHeight

	volumeSample cue.Name = "pickup/coin" // short, and as loud as the sounds of a fight
)

// Config is what the screen shows and changes.
type Config struct {
	*menu.Context
	// Settings are changed only through ChangeSettings.
	Settings       *config.Settings
	ChangeSettings func(func(*config.Settings))

	PlayerName string
	Rename     func(world.Name)
	HeroLook   string // of the hero in the previews

	SaveNotice    func() msg.Message // why changes are not saved, if they are not
	NoSoundDevice func() bool

	VoiceConfig
	NetworkConfig
}

type screen struct {
	Config
	table []config.Row // points into Settings
	tabs  menu.Tabs
	form  widget.Form
	in    *input.State // this tick's

	name      widget.Field
	rebinding *action.Action // the action that is waiting for its new key or button
	status    statusLine     // replaces the focused row's help, until the focus moves

	microphones micList
	meterLevel  voice.Level // as the meter shows it

	relay    relayForm
	findings *atomic.Pointer[probe.Findings]
	list     widget.List // of the findings

	dialog                              menu.Dialog
	rowRects                            []image.Rectangle // of the open tab's rows; empty for those scrolled out of view
	rowList                             widget.List       // scrolls the rows of a tab that has one column
	showsCaptions                       bool              // if not, the status line shows the focused row's help
	previewRect, statusRect, noticeRect image.Rectangle
}

// New opens the settings at their first tab.
func New(c Config) menu.Screen { return newScreen(c, config.GameTab) }

func newScreen(c Config, open config.Tab) *screen {
	s := &screen{Config: c, table: c.Settings.Rows(), relay: newRelayForm(c.Settings.TURN)}
	s.name = widget.Field{Text: c.PlayerName, Limit: world.MaxNameLength}
	s.tabs.Active, s.form.Focus = int(open), tabs[open].firstFocus
	for _, t := range tabs {
		s.tabs.Labels = append(s.tabs.Labels, t.label)
	}
	s.resetNetworkTest()
	return s
}

func (*screen) Name() string { return "settings" }

func (s *screen) activeTab() *tab { return &tabs[s.tabs.Active] }

func (s *screen) Update(in *input.State) bool {
	s.in = in
	if s.rebinding != nil {
		// This takes all of the tick's input, so that the new key does nothing else as it is pressed.
		control, pressed := s.Keys.CaptureControl()
		in.ConsumeAll()
		if pressed {
			s.rebind(control)
		}
	}
	focus, open := s.form.Focus, s.tabs.Active
	s.form.Begin(in, s.Sounds) // first, so that a text field can consume the letters that would switch tabs
	if s.tabs.Update(s.Context, in) {
		s.form.Focus = s.activeTab().firstFocus
	}
	s.layOut()
	s.moveFocusSideways()
	if s.form.Focus != focus || s.tabs.Active != open {
		s.status = statusLine{}
	}
	master, effects := s.Settings.MasterVolume, s.Settings.EffectsVolume
	for i, r := range s.activeTab().rows {
		r.update(s, s.rowRects[i])
	}
	if master != s.Settings.MasterVolume || effects != s.Settings.EffectsVolume {
		s.Sounds.Play(volumeSample)
	}
	if more := s.activeTab().updatePreview; more != nil {
		more(s, s.previewRect)
	}
	buttons := s.dialog.Buttons
	done := s.form.Button(canvas.CutRight(&buttons, doneWidth), "common.done")
	return !done && !s.BackPressed(in)
}

// moveFocusSideways lets left and right move to the row beside the focused one, if there is one.
func (s *screen) moveFocusSideways() {
	if s.form.Focus >= len(s.rowRects) || s.in.Repeated.Axis(action.Left, action.Right) == 0 {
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
	noticeHeight := s.Canvas.ParagraphHeight(canvas.Body, body.Dx(), i18n.Text(s.SaveNotice()))
	s.noticeRect = canvas.CutBottom(&body, max(minNoticeHeight, noticeHeight))
	s.statusRect = s.dialog.Buttons
	canvas.CutRight(&s.statusRect, doneWidth+widget.Gap)

	if s.activeTab().drawPreview == nil {
		s.layOutTwoColumns(body)
		return
	}
	s.previewRect = canvas.CutRight(&body, cmp.Or(s.activeTab().previewWidth, previewWidth))
	canvas.CutRight(&body, 2*widget.Gap)
	canvas.CutBottom(&s.previewRect, widget.Gap)
	s.layOutList(body)
}

// rowSpacing returns the height of a row and the gap under it, for a column of count rows.
func rowSpacing(column image.Rectangle, count int) (height, gap int) {
	pitch := min(column.Dy()/count, maxRowHeight+rowGap)
	height = max(pitch-rowGap, widget.ChoiceHeight)
	return height, max(pitch-height, 0)
}

func (s *screen) layOutTwoColumns(body image.Rectangle) {
	count := len(s.activeTab().rows)
	perColumn := (count + 1) / 2
	height, gap := rowSpacing(body, perColumn)
	s.rowRects, s.rowList, s.showsCaptions = s.rowRects[:0], widget.List{}, false
	for i := range count {
		column := canvas.Column(body, i/perColumn, 2, 2*widget.Gap)
		canvas.CutTop(&column, i%perColumn*(height+gap))
		s.rowRects = append(s.rowRects, canvas.CutTop(&column, height))
	}
}

// layOutList leaves out the captions unless they all fit, and scrolls if the rows still do not fit.
func (s *screen) layOutList(body image.Rectangle) {
	t, list := s.activeTab(), &s.rowList
	list.Box = body
	list.RowHeight, list.Gap = rowSpacing(body, len(t.rows))
	captionGap := min(list.Gap+captionHeight, body.Dy()/len(t.rows)-list.RowHeight)
	s.showsCaptions = t.hasCaptions && !s.hasLongNotice() && !slices.ContainsFunc(t.rows, func(r row) bool {
		return captionMargin+s.Canvas.ParagraphHeight(canvas.Body, body.Dx()-2*captionMargin, i18n.T(r.help)) > captionGap
	})
	if s.showsCaptions {
		list.Gap = captionGap
	}
	s.rowRects = list.Rows(&s.form, len(t.rows))
}

// hasLongNotice reports whether the notice is long enough to replace the captions and the note.
func (s *screen) hasLongNotice() bool { return s.noticeRect.Dy() > minNoticeHeight }

func (s *screen) Draw() {
	c, t := s.Canvas, s.activeTab()
	s.dialog.Draw(c, i18n.T("settings.title"))
	s.tabs.Draw(s.Context)
	if t.drawPreview != nil {
		c.DrawRaisedTile(s.previewRect, canvas.Mix(canvas.Dark, assets.Moss[0], 0.6), assets.Night[3])
		t.drawPreview(s, s.previewRect.Inset(canvas.Padding))
	}
	notice, status := s.noticeRect, s.currentStatus()
	c.DrawParagraph(&notice, canvas.Body.WithColor(canvas.Amber), i18n.Text(s.SaveNotice()))
	c.DrawText(s.statusRect, status.style(), status.text())
	for i, r := range t.rows {
		rect := s.rowRects[i]
		if s.showsCaptions {
			caption := canvas.Box(rect.Min.X, rect.Max.Y, rect.Dx(), s.rowList.Gap+captionMargin).Inset(captionMargin)
			c.DrawParagraph(&caption, canvas.Body.WithColor(canvas.Muted), i18n.T(r.help))
		}
		if r.draw != nil && !rect.Empty() {
			r.draw(s, rect, i == s.form.Focus)
		}
	}
	s.rowList.Draw(c)
	if last := s.rowRects[len(s.rowRects)-1]; !last.Empty() && !s.hasLongNotice() {
		note := image.Rect(last.Min.X, last.Max.Y, last.Max.X, s.noticeRect.Min.Y).Inset(widget.Gap)
		c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Muted), i18n.T(t.note))
	}
	s.form.Draw(c)
	widget.DrawFooter(c, s.hints()...)
}

func (s *screen) currentStatus() statusLine {
	switch rows := s.activeTab().rows; {
	case !s.status.message.IsZero():
		return s.status
	case s.form.Focus < len(rows) && !s.showsCaptions:
		return newStatus(canvas.Plain, rows[s.form.Focus].help)
	}
	return newStatus(canvas.Plain, "settings.no_confirm")
}

func (s *screen) hints() []widget.Hint {
	choose, back := s.Hint("hint.choose", action.Up, action.Down), s.Hint("common.back", action.Back)
	switch {
	case s.rebinding != nil:
		return []widget.Hint{s.Hint("common.cancel", action.Menu)}
	case s.form.IsTyping():
		return append(s.TypingHints(&s.form), back)
	case s.form.IsAdjustableFocused():
		return []widget.Hint{choose, s.Hint("hint.change", action.Left, action.Right), back}
	}
	return []widget.Hint{choose, s.Hint("settings.select", action.Accept), back}
}

// statusLine is a message, in a colour that says whether it is good news.
type statusLine struct {
	color   color.RGBA
	message msg.Message
}

func newStatus(color color.RGBA, id msg.ID, args ...any) statusLine {
	return statusLine{color, msg.New(id, args...)}
}

func (l statusLine) style() canvas.Style { return canvas.Body.WithColor(l.color) }

func (l statusLine) text() string { return i18n.Text(l.message) }
