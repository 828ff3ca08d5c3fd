// Package practice sets up a run that earns nothing, with any class, on any stage and from any time.
package practice

import (
	"image"

	"altair/data"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/stagepicker"
	"altair/ui/internal/widget"
)

const stageHeight = 44

// Config is the screen's initial values and callbacks.
type Config struct {
	Rules    *data.Rules
	Settings world.Settings
	Class    data.ClassID
	Progress profile.Progress
	OnPick   func(data.ClassID)
	Start    func(world.Settings, data.ClassID) error
}

type screen struct {
	*menu.Context
	config Config
	lobby  lobbyoption.Lobby
	form   widget.Form
	picker widget.ClassPicker
	stage  stagepicker.Button
	err    error // from the last Start

	panel, heading, note image.Rectangle
}

// New starts with every practice option off.
func New(ctx *menu.Context, config Config) menu.Screen {
	settings := config.Settings
	settings.StartAt, settings.Invulnerable, settings.Bots, settings.DoubleTime = 0, false, false, false
	return &screen{
		Context: ctx, config: config, lobby: lobbyoption.Lobby{Rules: config.Rules, Settings: settings},
		picker: widget.ClassPicker{Rules: config.Rules, Class: config.Class},
	}
}

func (*screen) Name() string { return "practice" }

func (s *screen) Update(in *input.State) bool {
	width := max(200, s.Canvas.TextWidth(canvas.Body, i18n.T("practice.earns_nothing"))+2*canvas.Padding+widget.Gap)
	s.panel = canvas.Centered(s.PageBounds(), width+menu.PanelGap+widget.PickerWidth, widget.PickerHeight+stageHeight+menu.PanelGap)
	right := canvas.CutRight(&s.panel, widget.PickerWidth)
	s.picker.Box, s.stage.Box = canvas.CutTop(&right, widget.PickerHeight), canvas.CutBottom(&right, stageHeight)
	canvas.CutRight(&s.panel, menu.PanelGap)
	column := s.panel.Inset(canvas.Padding)
	s.heading = canvas.CutTop(&column, 22)

	s.form.Begin(in, s.Sounds)
	if s.form.Button(menu.CutButtonRect(&column), "entry.start") {
		s.err = s.PlaySoundIfError(s.config.Start(s.lobby.Settings, s.picker.Class))
	}
	for _, option := range s.lobby.Options(lobbyoption.InPractice) {
		option.Choice(&s.form, menu.CutButtonRect(&column), &s.lobby, false)
	}
	if s.lobby.Stage() != nil && s.stage.Update(&s.form) {
		s.Open(stagepicker.New(s.Context, stagepicker.Config{
			Lobby: &s.lobby, Progress: s.config.Progress, OnPick: func(id data.MapID) { s.lobby.Settings.Map = id },
		}))
	}
	closed := s.form.Button(canvas.CutBottom(&column, widget.ButtonHeight), "common.back") || s.BackPressed(in)
	if s.picker.Update(&s.form) {
		s.config.OnPick(s.picker.Class)
	}
	s.note = column.Inset(widget.Gap / 2)
	return !closed
}

// describeStart says what the player meets at the chosen time.
func (s *screen) describeStart() string {
	start, rules := s.lobby.Settings.StartAt, s.lobby.Rules
	if start == 0 {
		return i18n.T("practice.whole_night")
	}
	for _, fight := range rules.Maps[s.lobby.Settings.Map].BossSchedule() {
		if fight.At == start && len(fight.Candidates) > 1 {
			return i18n.T("practice.drawn_boss")
		} else if fight.At == start {
			return i18n.T("practice.boss", msg.Content(rules.Enemies[fight.Candidates[0]].Name))
		}
	}
	return i18n.T("practice.horde")
}

func (s *screen) Draw() {
	c, heading, note := s.Canvas, s.heading, s.note
	c.DrawPanel(s.panel)
	c.DrawText(canvas.CutTop(&heading, 11), canvas.Heading.WithColor(canvas.Gold), i18n.T("practice.title"))
	c.DrawDivider(canvas.CutTop(&heading, 7))
	c.DrawText(canvas.CutBottom(&note, 12), canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("practice.earns_nothing"))
	text, clr := s.describeStart(), canvas.Plain
	if s.err != nil {
		text, clr = i18n.Error(s.err), canvas.Bad
	}
	c.DrawParagraph(&note, canvas.Body.WithColor(clr).Centered(), text)
	s.form.Draw(c)
	if s.lobby.Stage() != nil {
		s.stage.Draw(s.Context, s.lobby.Rules, s.lobby.Settings.Map)
	}
	s.picker.Draw(c)
	widget.DrawFooter(c, s.PickerHints(&s.form, s.Hint("common.back", action.Back))...)
}
