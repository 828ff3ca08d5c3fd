package lobby

import (
	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/screen/stagepicker"
	"altair/ui/internal/widget"
)

// optionRows is the list's fixed number of rows, even if fewer options apply.
const optionRows = 7

func (s *screen) updateOptions() {
	var pressed bool
	if s.typeFocused, pressed = s.form.NamedItem(s.typeButton, "lobby.game_type"); pressed {
		s.Open(gametype.New(s.Context, gametype.Config{
			Lobby: &s.lobby, Edited: s.world().RulesEdited, Store: s.session.Player.Profile,
			SetSettings: s.sendSettings, OnPickMap: s.rememberStage, IsLeader: s.canConfigure,
		}))
	}
	s.form.SetLastHelp(i18n.T("lobby.game_type_help"))
	s.updateStage()
	s.focusedOption = nil
	options := s.lobby.Options(lobbyoption.InLobby)
	rows := max(optionRows, len(options))
	if s.canShuffle() {
		rows = max(rows, len(options)+1)
	}
	for i, option := range options {
		if option.Choice(&s.form, canvas.Row(s.optionList, i, rows, 1), &s.lobby, !s.canConfigure()) {
			s.sendSettings(s.lobby.Settings)
		}
		s.form.SetLastHelp(option.Help(&s.lobby))
		if s.form.LastHasFocus() {
			s.focusedOption = option
		}
	}
	rest := s.optionList
	rest.Min.Y = canvas.Row(s.optionList, len(options), rows, 1).Min.Y
	s.updateShuffleButton(canvas.Centered(rest, rest.Dx(), min(rest.Dy(), widget.ButtonHeight)))
}

// updateStage lets a guest open the picker too, to read about the stages.
func (s *screen) updateStage() {
	if s.stage.Focused = false; s.lobby.Stage() == nil || !s.stage.Update(&s.form) {
		return
	}
	s.Open(stagepicker.New(s.Context, stagepicker.Config{
		Lobby: &s.lobby, Progress: s.session.Player.Progress(), IsLeader: s.canConfigure,
		OnPick: func(id data.MapID) {
			settings := s.lobby.Settings
			settings.Map = id
			s.sendSettings(settings)
			s.rememberStage(id)
		},
	}))
}

func (s *screen) rememberStage(id data.MapID) { s.session.Player.ChooseStage(s.lobby.Rules, id) }

func (s *screen) sendSettings(settings world.Settings) {
	s.lobby.Settings = settings
	s.sendEdit(world.Command{Kind: world.Configure, Settings: settings})
	if s.session.Status.Online {
		s.session.Player.RememberLobby(s.lobby.Rules, &settings)
	}
}

func (s *screen) drawOptions() {
	c, style := s.Canvas, canvas.Body.WithColor(canvas.Muted).Centered()
	c.DrawPanel(s.options)
	s.drawGameType()
	if s.lobby.Stage() != nil {
		s.stage.Draw(s.Context, s.lobby.Rules, s.lobby.Settings.Map)
	}
	s.drawPayout()
	if s.focusedOption == lobbyoption.Tier {
		s.lobby.DrawTiers(c, s.seats)
	}
	switch {
	case s.world().InRun():
		widget.DrawCenteredIconLabel(c, s.helpLine, "glyph/lock", canvas.Body.WithColor(canvas.Muted), i18n.T("lobby.fixed_during_run"))
	case !s.session.IsLeader():
		text := i18n.T(s.hostOrLeader("lobby.host_chooses", "lobby.leader_chooses"))
		widget.DrawCenteredIconLabel(c, s.helpLine, "glyph/lock", canvas.Body.WithColor(canvas.Muted), text)
	case s.typeFocused || s.stage.Focused || s.shuffleFocused || s.focusedOption != nil || s.focusedSeat != 0:
		c.DrawText(s.helpLine, style, s.form.Help())
	case s.hasTwoTeams():
		c.DrawText(s.helpLine, style, i18n.T("lobby.teams_help"))
	}
}

func (s *screen) drawGameType() {
	c, lobby, mode := s.Canvas, &s.lobby, s.lobby.Mode()
	widget.DrawTile(c, s.typeButton, s.typeFocused)
	box := s.typeButton.Inset(widget.Gap - 1)
	title := canvas.CutTop(&box, 32)
	c.DrawSpriteWith(canvas.CutLeft(&title, 32), canvas.SpriteOptions{Name: "icon/" + mode.Look, Zoom: 2})
	canvas.CutLeft(&title, widget.Gap)
	c.DrawText(canvas.CutTop(&title, 9), canvas.Body.WithColor(canvas.Info), i18n.T("lobby.game_type_link"))
	c.DrawText(canvas.CutTop(&title, 13), canvas.Heading.WithColor(canvas.Gold), i18n.Text(gametype.DisplayName(mode, lobby.Settings.Title)))
	text, clr := i18n.Content(mode.Description), canvas.Plain
	if lobby.Settings.MatchRules != mode.MatchRules {
		text, clr = gametype.DescribeChanges(lobby), canvas.Amber
	}
	if lobby.Stage() != nil {
		if lobby.Settings.MatchRules == mode.MatchRules {
			text, clr = gametype.DescribePlayers(mode), canvas.Muted
		}
		c.DrawText(title, canvas.Body.WithColor(clr), c.Shorten(title, text))
		return
	}
	c.DrawText(title, canvas.Body.WithColor(canvas.Muted), i18n.Content(lobby.Rules.Maps[lobby.Settings.Map].Name))
	canvas.CutTop(&box, 2)
	box.Max.Y += widget.Gap - 1 // room for a third line
	c.DrawParagraph(&box, canvas.Body.WithColor(clr), text)
}

// drawPayout says what the next run pays, or why it pays nothing.
func (s *screen) drawPayout() {
	c, lobby, edited := s.Canvas, &s.lobby, s.world().RulesEdited
	title, text, clr := lobbyoption.Tier.Format(lobby), lobby.DescribeTier(), canvas.Info
	if reason := gametype.NoCoinsReason(lobby.Rules, edited, &lobby.Settings); edited {
		title, text, clr = i18n.T("lobby.edited"), i18n.T("lobby.edited_help"), canvas.Amber
	} else if reason != "" {
		title, text, clr = i18n.T("lobby.no_coins"), i18n.T(reason), canvas.Amber
	}
	c.DrawRaisedTile(s.payout, canvas.Mix(canvas.Dark, clr, 0.12), canvas.Mix(canvas.Dark, clr, 0.6))
	if lobby.Stage() != nil {
		widget.DrawCenteredParagraph(c, s.payout.Inset(2), canvas.Body.WithColor(clr).Centered(), text)
		return
	}
	box := s.payout.Inset(widget.Gap)
	c.DrawText(canvas.CutTop(&box, 13), canvas.Heading.WithColor(clr).Centered(), title)
	c.DrawParagraph(&box, canvas.Body.WithColor(canvas.Plain).Centered(), text)
}
