// Package title is the first screen, where the player picks a name, a class, a tier and a stage, and starts a game.
package title

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/net/directory"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/backdrop"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/gametype"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/nightrecap"
	"altair/ui/internal/screen/practice"
	"altair/ui/internal/screen/savedruns"
	"altair/ui/internal/screen/stagepicker"
	"altair/ui/internal/widget"
)

// Config is what the title screen needs from the application.
type Config struct {
	*menu.Context
	Rules    *data.Rules
	Player   *client.Player
	Games    Starter
	Shared   menuentries.Shared
	Backdrop *backdrop.Backdrop

	ExitNotice     msg.Message
	SettingsNotice func() msg.Message
	OnImported     func() // called after a profile has been imported
}

// Starter holds the player's selection, and starts games with it.
type Starter interface {
	Selection() client.Selection
	Select(client.Selection)
	GameSettings() world.Settings
	RejoinCode() (signalling.InviteCode, bool)
	FriendLobbies() []directory.Listing
	savedruns.Store

	Play() error
	PlayCustom(world.Settings, data.ClassID) error
	Practise(world.Settings, data.ClassID) error
	Host() error
	Join(signalling.JoinTarget) error
	StartBrowsing()
}

type screen struct {
	Config
	rejoin signalling.JoinTarget // zero unless the last launch left a session unfinished

	form   widget.Form
	name   widget.Field
	picker widget.ClassPicker // may show a locked class, while the client keeps its own
	stage  stagepicker.Button
	err    error // from the last press

	friends friendsPanel

	panel, dock, note, middle, bank image.Rectangle
}

// New starts with the focus on Play, so that one key begins a run.
func New(config Config) menu.Screen {
	s := &screen{Config: config, name: widget.Field{Limit: world.MaxNameLength}}
	s.picker.Rules = s.Rules
	if code, ok := s.Games.RejoinCode(); ok {
		s.rejoin.Code = code
	}
	return s
}

func (*screen) Name() string { return "title" }

func (s *screen) mainEntries() []menu.Entry {
	browse := func() error { s.Games.StartBrowsing(); return nil }
	list := []menu.Entry{
		{Icon: "icon/menu-play", Label: "title.play", Description: "title.play_help", OnSelect: s.needsClass(s.Games.Play)},
		{Icon: "icon/menu-host", Label: "title.host", Description: "title.host_help", OnSelect: s.needsClass(s.Games.Host)},
		{Icon: "icon/menu-join", Label: "title.join", Description: "title.join_help", OnSelect: s.needsClass(browse)},
	}
	if len(s.Games.SavedRuns()) > 0 {
		open := s.needsName(func() error { s.Open(savedruns.New(s.Context, s.Rules, s.Games)); return nil })
		list = slices.Insert(list, 1, menu.Entry{Icon: "icon/menu-continue", Label: "saved_run.continue", Description: "saved_run.continue_help", OnSelect: open})
	}
	if s.rejoin != (signalling.JoinTarget{}) {
		rejoin := s.needsName(func() error { return s.Games.Join(s.rejoin) })
		list = append(list, menu.Entry{Icon: "icon/menu-friends", Label: "entry.rejoin", Description: "title.rejoin_help", OnSelect: rejoin})
	}
	return append(list,
		menu.Entry{Icon: "icon/team-slayer", Label: "title.types", Description: "title.types_help", OnSelect: s.needsName(s.openGameTypes)},
		menu.Entry{Icon: "icon/menu-practice", Label: "practice.title", Description: "title.practice_help", OnSelect: s.needsName(s.openPractice)},
	)
}

func (s *screen) dockEntries() []menu.Entry {
	history := menu.Entry{Icon: "icon/menu-history", Label: "title.history", Description: "title.history_help", OnSelect: s.openHistory}
	return []menu.Entry{menuentries.Shop(s.Context, s.Player), history, s.Shared.Codex(s.Rules), s.Shared.Settings(), s.Shared.Quit()}
}

// needsName runs an action only if the name is valid, and shows any error.
func (s *screen) needsName(action func() error) func() {
	return func() {
		_, err := world.NewName(s.Games.Selection().Name)
		if err != nil {
			s.form.Focus = len(s.mainEntries())
		} else {
			err = action()
		}
		s.err = s.PlaySoundIfError(err)
	}
}

// needsClass is needsName, and also requires the picker to be on an unlocked class.
func (s *screen) needsClass(action func() error) func() {
	if s.picker.Locked() {
		action = func() error { return client.ClassLockedError(s.Rules, s.picker.Class) }
	}
	return s.needsName(action)
}

func (s *screen) openGameTypes() error {
	lobby := &lobbyoption.Lobby{Rules: s.Rules, Settings: world.DefaultSettings(s.Rules, gametype.SortedModes(s.Rules)[0]), Players: 1}
	selected := s.Games.Selection()
	if lobby.Settings.Tier, lobby.StageLocks = selected.Tier, s.Player.LockedStages(s.Rules); s.Rules.Maps[selected.Map].Supports(lobby.Mode()) {
		if _, isLocked := lobby.StageLock(selected.Map); !isLocked {
			lobby.Settings.Map = selected.Map
		}
	}
	s.Open(gametype.New(s.Context, gametype.Config{
		Lobby: lobby, Edited: len(s.Rules.Edits) > 0, Store: s.Player.Profile,
		SetSettings: func(settings world.Settings) { lobby.Settings = settings },
		OnPickMap:   s.chooseStage,
		IsLeader:    func() bool { return true },
		Start:       func() error { return s.Games.PlayCustom(lobby.Settings, s.picker.Class) },
	}))
	return nil
}

func (s *screen) openPractice() error {
	s.Open(practice.New(s.Context, practice.Config{
		Rules: s.Rules, Settings: s.Games.GameSettings(), Class: s.picker.Class, Start: s.Games.Practise,
		Progress: s.Player.Progress(),
		OnPick: func(class data.ClassID) {
			selected := s.Games.Selection()
			selected.Class = class
			s.Games.Select(selected)
		},
	}))
	s.picker.Class, s.form.Focus = s.Games.Selection().Class, 0 // so that Play is ready to press when the player returns
	return nil
}

func (s *screen) chooseStage(id data.MapID) { s.Player.ChooseStage(s.Rules, id) }

// updateStage must come after the selection has been stored, since it may change that. The tab keys step through the open stages.
func (s *screen) updateStage(in *input.State, isPressed bool) {
	lobby := s.selectedLobby()
	if isPressed {
		onPick := func(id data.MapID) {
			s.chooseStage(id)
			s.form.Focus = 0 // so that Play is ready to press
		}
		s.Open(stagepicker.New(s.Context, stagepicker.Config{Lobby: lobby, Progress: s.Player.Progress(), OnPick: onPick}))
	}
	if open, step := s.openStages(), in.Pressed.Axis(action.PreviousTab, action.NextTab); len(open) > 1 && step != 0 && !s.form.IsTyping() {
		s.chooseStage(open[widget.Cycle(slices.Index(open, lobby.Settings.Map), step, len(open))])
		s.Sounds.Play(cue.Move)
	}
}

func (s *screen) openStages() []data.MapID {
	lobby := s.selectedLobby()
	return slices.DeleteFunc(lobby.Stages(), func(id data.MapID) bool {
		_, isLocked := lobby.StageLock(id)
		return isLocked
	})
}

func (s *screen) openHistory() {
	profile := s.Player.Profile
	recaps := nightrecap.Factory{Context: s.Context, Rules: s.Rules, PictureDir: profile.PicturesDir()}
	s.Open(recaps.NewHistory(nightrecap.HistoryConfig{
		Archive: profile.History(), ExportPath: profile.ExportPath(), Export: profile.Export, Import: profile.Import,
		OnImported: s.OnImported,
	}))
}

func (s *screen) layOut(rows, docked int, notes []string) {
	const panelWidth, dockButtonWidth = 138, 46
	page := s.PageBounds()
	row := canvas.CutBottom(&page, widget.PickerHeight)
	s.picker.Box = canvas.CutRight(&row, widget.PickerWidth)
	s.panel = canvas.CutLeft(&row, panelWidth)
	noteHeight := 2 * canvas.LineHeight
	for _, note := range notes { // all of them, so that the buttons stay put as the focus moves
		noteHeight = max(noteHeight, s.Canvas.ParagraphHeight(canvas.Body, panelWidth-2*canvas.Padding, note))
	}
	s.panel.Min.Y = s.panel.Max.Y - rows*(widget.ButtonHeight+widget.Gap) - noteHeight - 2 - 2*canvas.Padding
	s.note = s.panel.Inset(canvas.Padding)
	row = canvas.CutBottom(&row, widget.DockHeight+2*canvas.Padding)
	s.dock = canvas.Centered(row, docked*dockButtonWidth+2*canvas.Padding, row.Dy())

	const stageWidth, stageHeight = 150, 38
	s.middle = image.Rect(s.panel.Max.X+menu.PanelGap, 0, s.picker.Box.Min.X-menu.PanelGap, s.dock.Min.Y-menu.PanelGap)
	s.bank, s.stage.Box = s.middle, image.Rectangle{}
	if s.selectedLobby().Stage() != nil {
		above := s.middle
		row = canvas.CutBottom(&above, stageHeight)
		s.stage.Box, s.bank = canvas.CutLeft(&row, stageWidth), row
		canvas.CutLeft(&s.bank, widget.Gap)
	}
	s.bank = canvas.CutBottom(&s.bank, min(s.bankBanner().Size(s.Canvas, s.bank.Dx()).Y, stageHeight))
}

func (s *screen) bankBanner() widget.Banner {
	return widget.Banner{Glyph: "glyph/coin", Color: canvas.Gold, Text: i18n.T("common.in_bank", s.Player.Progress().Coins)}
}

// selectedLobby has the selection's settings, and offers the tiers and stages that the player has now.
func (s *screen) selectedLobby() *lobbyoption.Lobby {
	selected := s.Games.Selection()
	lobby := &lobbyoption.Lobby{
		Rules: s.Rules, Settings: s.Games.GameSettings(), Tiers: s.Player.UnlockedTiers(s.Rules), StageLocks: s.Player.LockedStages(s.Rules),
	}
	lobby.Settings.Tier, lobby.Settings.Map = selected.Tier, selected.Map
	return lobby
}

func (s *screen) Update(in *input.State) bool {
	const nameAndTier = 2
	selected, lobby := s.Games.Selection(), s.selectedLobby()
	if !s.picker.Locked() {
		s.picker.Class = selected.Class
	}
	s.picker.Locks = s.Player.LockedClasses(s.Rules)
	s.name.Text = selected.Name
	main, docked := s.mainEntries(), s.dockEntries()
	notes := []string{i18n.T("title.name_help"), i18n.T("title.join_friend_help"), lobby.DescribeTier()}
	for _, entry := range slices.Concat(main, docked) {
		notes = append(notes, i18n.T(entry.Description))
	}
	s.layOut(len(main)+nameAndTier, len(docked), notes)
	s.form.Begin(in, s.Sounds)
	if in.Pressed != 0 {
		s.err = nil
	}

	menu.ButtonColumn(&s.form, &s.note, main)
	if s.form.Field(menu.CutButtonRect(&s.note), "entry.name", &s.name) {
		s.form.Focus = 0
	}
	s.form.SetLastHelp(i18n.T("title.name_help"))
	lobbyoption.Tier.Choice(&s.form, menu.CutButtonRect(&s.note), lobby, false)
	s.form.SetLastHelp(lobby.DescribeTier())
	quit, isStagePressed := len(main)+nameAndTier+len(docked)-1, false
	if lobby.Stage() != nil {
		quit, isStagePressed = quit+1, s.stage.Update(&s.form)
	}
	menu.ButtonRow(&s.form, s.dock.Inset(canvas.Padding), docked)
	if s.BackPressed(in) {
		s.form.Focus = quit
	}
	s.picker.Update(&s.form)
	s.Games.Select(client.Selection{Name: s.name.Text, Class: s.picker.Class, Tier: lobby.Settings.Tier, Map: s.Games.Selection().Map})
	s.updateStage(in, isStagePressed)
	s.updateFriends(in, quit+1)
	return true
}

func (s *screen) DrawBackground(f menu.Frame, visibility menu.Visibility) {
	darkness := menu.BackdropDim
	if visibility == menu.OnTop {
		darkness = 0.1
	}
	s.Backdrop.Draw(f, darkness)
}

func (s *screen) Draw() {
	c, page := s.Canvas, s.Canvas.SafeArea()
	logo := canvas.CutTop(&page, 128)
	c.DrawTopGradient(image.Rect(0, 0, c.Bounds().Dx(), logo.Max.Y+40))
	c.DrawSpriteWith(logo.Add(image.Pt(2, 3)), canvas.SpriteOptions{Name: "logo", Zoom: 2, Tint: canvas.Fade(canvas.Dark, 0.7)})
	c.DrawSpriteWith(logo, canvas.SpriteOptions{Name: "logo", Zoom: 2})

	c.DrawPanel(s.panel)
	c.DrawPanel(s.dock)
	note, text, clr := s.note, s.form.Help(), canvas.Muted
	if s.err != nil {
		text, clr = i18n.Error(s.err), canvas.Bad
		note.Max.Y += canvas.Padding - 1 // room for another line, without moving the buttons
	}
	c.DrawParagraph(&note, canvas.Body.WithColor(clr).Centered(), text)
	s.picker.Draw(c)
	s.drawMiddle()
	s.form.Draw(c)
	var hints []widget.Hint
	if len(s.openStages()) > 1 {
		hints = append(hints, s.Hint("stage.label", action.PreviousTab, action.NextTab))
	}
	widget.DrawFooter(c, s.PickerHints(&s.form, hints...)...)
}

// drawMiddle fills the space between the panels from the bottom up. The comparison of tiers takes the place of the notices
// and the friends' lobbies.
func (s *screen) drawMiddle() {
	c, lobby, area := s.Canvas, s.selectedLobby(), s.noticeArea()
	s.bankBanner().Draw(c, s.bank)
	if lobby.Stage() != nil {
		s.stage.Draw(s.Context, s.Rules, lobby.Settings.Map)
	}
	if s.form.IsAdjustableFocused() {
		canvas.CutBottom(&area, menu.PanelGap)
		lobby.DrawTiers(c, area)
		return
	}
	for _, notice := range s.notices() {
		inside := c.DrawPanel(s.cutNoticeBox(&area, notice))
		c.DrawParagraph(&inside, canvas.Body.WithColor(canvas.Amber), notice)
	}
	s.drawFriends()
}

func (s *screen) notices() []string {
	all := []string{i18n.Text(s.ExitNotice), i18n.Text(s.Player.Profile.Notice()), i18n.Text(s.SettingsNotice())}
	return slices.DeleteFunc(all, func(notice string) bool { return notice == "" })
}

// noticeArea is the space between the panels, above the stage and the bank.
func (s *screen) noticeArea() image.Rectangle {
	area := s.middle
	if area.Max.Y = s.bank.Min.Y; !s.stage.Box.Empty() {
		area.Max.Y = s.stage.Box.Min.Y
	}
	return area
}

func (s *screen) cutNoticeBox(area *image.Rectangle, notice string) image.Rectangle {
	canvas.CutBottom(area, menu.PanelGap)
	return canvas.CutBottom(area, s.Canvas.ParagraphHeight(canvas.Body, area.Dx()-2*canvas.Padding, notice)+2*canvas.Padding)
}

func (s *screen) noticesTop() int {
	area := s.noticeArea()
	for _, notice := range s.notices() {
		s.cutNoticeBox(&area, notice)
	}
	return area.Max.Y
}
