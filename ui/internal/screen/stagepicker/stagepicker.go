// Package stagepicker is the screen that shows the stages and picks one. button.go has the button that opens it.
package stagepicker

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const (
	listWidth   = 176
	visibleRows = 4
	bossHeight  = 34
)

// Config says what can be picked, and by whom.
type Config struct {
	// Lobby is read in each tick, so that a guest sees the leader's changes as they come.
	*lobbyoption.Lobby
	Progress profile.Progress
	IsLeader func() bool // nil for a player who is alone
	OnPick   func(data.MapID)
}

type screen struct {
	*menu.Context
	Config
	form    widget.Form
	list    widget.List
	stages  []data.MapID
	shown   int   // the stage whose details are shown
	refusal error // of the last press

	listPanel, details image.Rectangle
}

// New opens with the focus on the current stage.
func New(ctx *menu.Context, config Config) menu.Screen {
	s := &screen{Context: ctx, Config: config}
	s.form.Focus = max(slices.Index(s.Stages(), s.Settings.Map), 0)
	return s
}

func (*screen) Name() string { return "stages" }

func (s *screen) canPick() bool { return s.IsLeader == nil || s.IsLeader() }

// lock hides a guest's own locks, which do not limit the leader's choice.
func (s *screen) lock(id data.MapID) (profile.UnlockGoal, bool) {
	goal, isLocked := s.StageLock(id)
	return goal, isLocked && s.canPick()
}

func (s *screen) Update(in *input.State) bool {
	if s.stages = s.Stages(); len(s.stages) == 0 { // the leader has changed the game type
		return false
	}
	s.details = s.PageBounds()
	s.listPanel = canvas.CutLeft(&s.details, listWidth)
	canvas.CutLeft(&s.details, menu.PanelGap)
	s.list.Box = s.listPanel.Inset(canvas.Padding)
	back := canvas.CutBottom(&s.list.Box, widget.ButtonHeight)
	s.list.RowHeight, s.list.Gap = s.list.Box.Dy()/visibleRows-widget.Gap, widget.Gap

	s.form.Begin(in, s.Sounds)
	if in.Pressed != 0 || s.form.Focus != s.shown {
		s.refusal = nil
	}
	s.shown = min(s.shown, len(s.stages)-1)
	isPicked := false
	for i, box := range s.list.Rows(&s.form, len(s.stages)) {
		focused, pressed := s.form.NamedItem(box, "common.verbatim", msg.Content(s.Rules.Maps[s.stages[i]].Name))
		if focused {
			s.shown = i
		}
		if pressed {
			s.refusal = s.PlaySoundIfError(s.pick(s.stages[i]))
			isPicked = s.refusal == nil
		}
	}
	return !s.form.Button(back, "common.back") && !s.BackPressed(in) && !isPicked
}

func (s *screen) pick(id data.MapID) error {
	if !s.canPick() {
		return msg.ID("stage.leader_chooses")
	}
	if _, isLocked := s.lock(id); isLocked {
		return msg.New("stage.is_locked", msg.Content(s.Rules.Maps[id].Name))
	}
	s.OnPick(id)
	return nil
}

func (s *screen) Draw() {
	c := s.Canvas
	c.DrawPanel(s.listPanel)
	for i, id := range s.stages {
		if box := s.list.RowBox(i); !box.Empty() {
			s.drawRow(box, id, i == s.form.Focus)
		}
	}
	s.list.Draw(c)
	s.form.Draw(c)
	s.drawDetails(c.DrawPanel(s.details), s.stages[s.shown])
	hints := []widget.Hint{s.Hint("hint.choose", action.Up, action.Down), s.Hint("common.back", action.Back)}
	if _, isLocked := s.lock(s.stages[s.shown]); s.canPick() && !isLocked && s.form.Focus == s.shown {
		hints = slices.Insert(hints, 1, s.Hint("stage.hint_pick", action.Accept))
	}
	widget.DrawFooter(c, hints...)
}

func (s *screen) drawRow(box image.Rectangle, id data.MapID, focused bool) {
	c, style := s.Canvas, canvas.Body.WithColor(canvas.Bright)
	widget.DrawTile(c, box, focused)
	box = box.Inset(2)
	caption := canvas.CutBottom(&box, 13)
	s.DrawStagePicture(box, s.Rules, id)
	if _, isLocked := s.lock(id); isLocked {
		style.Color = canvas.Muted
		DrawLock(c, box)
	} else if id == s.Settings.Map {
		style.Color = canvas.Gold
		c.DrawSprite(canvas.CutRight(&caption, widget.GlyphSize+2), "glyph/check")
	}
	canvas.CutLeft(&caption, 2)
	c.DrawText(caption, style, i18n.Content(s.Rules.Maps[id].Name))
}

// DrawLock marks a stage's picture as locked.
func DrawLock(c *canvas.Canvas, picture image.Rectangle) {
	c.Fill(picture, canvas.Fade(canvas.Dark, 0.6))
	c.DrawSpriteWith(picture, canvas.SpriteOptions{Name: "glyph/lock", Zoom: 2})
}

// drawDetails lays out from the bottom up, and gives the picture what is left.
func (s *screen) drawDetails(box image.Rectangle, id data.MapID) {
	const nameHeight = 18
	c, stage := s.Canvas, &s.Rules.Maps[id]
	s.drawStatus(canvas.CutBottom(&box, 2*canvas.LineHeight+6), id)
	canvas.CutBottom(&box, widget.Gap)
	s.drawBosses(canvas.CutBottom(&box, bossHeight), stage)

	label, description, hint := i18n.T("stage.terrain"), i18n.Content(stage.Description), i18n.Content(stage.TerrainHint)
	labelWidth := c.TextWidth(canvas.Body, label) + canvas.Padding
	height := c.ParagraphHeight(canvas.Body, box.Dx(), description) + c.ParagraphHeight(canvas.Body, box.Dx()-labelWidth, hint) + 2*widget.Gap
	text := canvas.CutBottom(&box, min(max(height, 4*canvas.LineHeight+widget.Gap), box.Dy()/2))
	c.DrawText(canvas.CutBottom(&box, nameHeight), canvas.Heading.WithColor(canvas.Gold), i18n.Content(stage.Name))
	s.DrawStagePicture(box, s.Rules, id)

	c.DrawParagraph(&text, canvas.Body.WithColor(canvas.Plain), description)
	if canvas.CutTop(&text, widget.Gap); stage.TerrainHint != "" {
		labelBox := canvas.CutLeft(&text, labelWidth)
		c.DrawText(canvas.CutTop(&labelBox, canvas.LineHeight), canvas.Body.WithColor(canvas.Info), label)
		c.DrawParagraph(&text, canvas.Body.WithColor(canvas.Bright), hint)
	}
}

// drawBosses shows the last few fights, which on a built-in stage are all of them. One that the seed draws shows each candidate in turn.
func (s *screen) drawBosses(box image.Rectangle, stage *data.Map) {
	const maxShown, turn = 4, 2 * fixed.Second
	c, fights := s.Canvas, stage.BossSchedule()
	for i, fight := range fights[max(len(fights)-maxShown, 0):] {
		cell, timeColor := canvas.Column(box, i, maxShown, 2), canvas.Muted
		boss := &s.Rules.Enemies[fight.Candidates[int(c.Now/turn)%len(fight.Candidates)]]
		name := i18n.Content(boss.Name)
		if len(fight.Candidates) > 1 {
			name = i18n.T("stage.drawn_boss")
		}
		if fight.IsLast {
			timeColor = canvas.Bad
		}
		widget.DrawTile(c, cell, false)
		cell = cell.Inset(2)
		c.DrawSprite(canvas.CutLeft(&cell, widget.FaceSize+4), "face/"+boss.Look)
		c.DrawText(canvas.CutTop(&cell, canvas.LineHeight), canvas.Body.WithColor(timeColor), fight.At.String())
		if c.ParagraphHeight(canvas.Body, cell.Dx(), name) > cell.Dy() {
			name = c.Shorten(canvas.Box(0, 0, cell.Dx(), canvas.LineHeight), name)
		}
		c.DrawParagraph(&cell, canvas.Body.WithColor(canvas.Bright), name)
	}
}

// drawStatus gives the player's best on a stage, or what opens it.
func (s *screen) drawStatus(box image.Rectangle, id data.MapID) {
	c, glyph, text, clr := s.Canvas, "glyph/clock", i18n.T("stage.not_played"), canvas.Muted
	goal, isLocked := s.lock(id)
	switch best := s.Progress.BestTimeOn(s.Rules.Maps[id].Key); {
	case isLocked:
		glyph, text, clr = "glyph/lock", i18n.T("stage.locked", goal.Task, goal.Status), canvas.Amber
	case s.refusal != nil:
		glyph, text = "glyph/lock", i18n.Error(s.refusal)
	case best > 0:
		text, clr = i18n.T("stage.best", best), canvas.Good
	}
	if s.refusal != nil {
		clr = canvas.Bad
	}
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, clr, 0.12), canvas.Mix(canvas.Dark, clr, 0.6))
	box = box.Inset(2)
	c.DrawSprite(canvas.CutLeft(&box, widget.GlyphSize+2*widget.Gap), glyph)
	if isLocked {
		const barWidth = 60
		c.DrawBar(canvas.Centered(canvas.CutRight(&box, barWidth+2*widget.Gap), barWidth, 7), goal.Fraction.Float(), canvas.Amber)
	}
	widget.DrawCenteredParagraph(c, box, canvas.Body.WithColor(clr), text)
}
