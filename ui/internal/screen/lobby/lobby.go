// Package lobby is the screen between runs. It is also where a latecomer picks a class. This file has its layout and its buttons,
// start.go the main button, seats.go and teams.go the players, and options.go what the leader chooses.
package lobby

import (
	"image"
	"slices"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/lobbyoption"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/couch"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/screen/nightrecap"
	"altair/ui/internal/screen/quickchat"
	"altair/ui/internal/screen/stagepicker"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

type screen struct {
	*menu.Context
	session *sessionui.Session
	shared  menuentries.Shared

	form       widget.Form
	picker     widget.ClassPicker
	stage      stagepicker.Button
	previewing bool // the picker shows a locked class, while the seat keeps its current one

	// The player's own changes show at once, and are replaced by the confirmed world's values after a moment.
	lobby       lobbyoption.Lobby
	ready       bool
	editedUntil fixed.Ticks

	// Focus state for the controls that the form doesn't draw itself.
	typeFocused    bool
	shuffleFocused bool
	focusedOption  *lobbyoption.Option
	focusedSeat    world.SeatSet // at most one

	offeredNewCode bool          // since the lobby was last public
	readySeats     world.SeatSet // as last logged

	layout
}

type layout struct {
	header, invite, seats                             image.Rectangle
	options, typeButton, payout, optionList, helpLine image.Rectangle
	actions, tonight, statusLine, startButton, dock   image.Rectangle
}

func New(ctx *menu.Context, session *sessionui.Session, shared menuentries.Shared) menu.Screen {
	return &screen{Context: ctx, session: session, shared: shared}
}

func (*screen) Name() string { return "lobby" }

func (s *screen) world() *world.World { return s.session.World() }

func (s *screen) layOut() {
	left := s.PageBounds()
	s.actions = canvas.CutRight(&left, widget.PickerWidth)
	s.picker.Box = canvas.CutTop(&s.actions, widget.PickerHeight)
	canvas.CutTop(&s.actions, menu.PanelGap)
	canvas.CutRight(&left, menu.PanelGap)
	s.header, s.options = canvas.CutTop(&left, 46), canvas.CutBottom(&left, 125)
	s.invite = canvas.Centered(s.header, s.header.Dx()-2*canvas.Padding, widget.DockHeight)
	s.seats = canvas.Centered(left, left.Dx(), left.Dy()-2*menu.PanelGap)

	s.optionList = s.options.Inset(canvas.Padding)
	s.typeButton = canvas.CutLeft(&s.optionList, 146)
	if s.lobby.Stage() == nil {
		s.payout = canvas.CutBottom(&s.typeButton, 40)
		canvas.CutBottom(&s.typeButton, widget.Gap)
	} else { // the stage takes the room of the game type's description and the payout's title
		const gap = 2
		s.payout = canvas.CutBottom(&s.typeButton, 2*canvas.LineHeight+2*gap)
		s.stage.Box = canvas.CutBottom(&s.typeButton, s.typeButton.Dy()-38-gap)
		canvas.CutBottom(&s.stage.Box, gap)
		canvas.CutBottom(&s.typeButton, gap)
	}
	canvas.CutLeft(&s.optionList, canvas.Padding)
	s.helpLine = canvas.CutBottom(&s.optionList, 14)
	s.helpLine.Max.Y += widget.Gap // room for two lines

	s.statusLine = s.actions.Inset(canvas.Padding - 2)
	s.dock = canvas.CutBottom(&s.statusLine, widget.DockHeight)
	canvas.CutBottom(&s.statusLine, widget.Gap/2)
	status, _ := s.statusText()
	spare := s.statusLine.Dy() - widget.ButtonHeight - s.Canvas.ParagraphHeight(canvas.Body, s.statusLine.Dx(), status)
	startHeight := widget.ButtonHeight + 10
	if s.tonight = (image.Rectangle{}); s.world().RunCount > 0 && !s.world().InRun() {
		s.tonight, startHeight = canvas.CutTop(&s.statusLine, min(26, spare)), widget.ButtonHeight
	}
	s.startButton = canvas.CutBottom(&s.statusLine, startHeight)
}

func (s *screen) Update(all *input.State) bool {
	onTop, in := s.HasInput(all), s.session.Devices.InputOf(s.session.Player, all)
	for _, p := range s.session.Players()[1:] {
		s.updateCouchPlayer(p, s.session.Devices.InputOf(p, all))
	}
	s.syncWithWorld()
	s.logReadiness()
	s.layOut()
	s.form.Begin(in, s.Sounds)
	s.updateStartButton()
	menu.ButtonRow(&s.form, s.dock, s.dockEntries())
	s.updateOptions()
	s.updateTeams()
	if s.session.Status.Online {
		s.session.Party.UpdateInvite(&s.form, s.invite)
		s.offerNewCode(onTop)
	}
	if s.picker.Update(&s.form) {
		s.pickClass()
	}
	if s.BackPressed(in) || in.Consume(action.Menu) {
		s.openMenu()
	}
	s.updateChatShortcut(s.session.Player, in)
	return true
}

// updateCouchPlayer lets a couch player control their own seat. The rest of the lobby is the first player's.
func (s *screen) updateCouchPlayer(p *client.Player, in *input.State) {
	if p.CycleClass(s.world(), in.Repeated.Axis(action.Left, action.Right)) {
		s.Sounds.Play(cue.Move)
	}
	if in.Consume(action.Accept) {
		p.SetReady(!s.world().Seats[p.Seat].Ready)
		s.Sounds.Play(cue.Accept)
	} else if in.Consume(action.Menu) || in.Consume(action.Back) {
		s.Open(couch.New(s.Context, s.session.Session, p))
	}
	s.updateChatShortcut(p, in)
}

func (s *screen) updateChatShortcut(p *client.Player, in *input.State) {
	if quickchat.IsOffered(s.session) && quickchat.IsShortcutPressed(in) {
		s.openChat(p)
	}
}

func (s *screen) openChat(p *client.Player) { s.Open(quickchat.New(s.Context, s.session, p)) }

// canConfigure is false during a run, even if its host has left and this player leads now.
func (s *screen) canConfigure() bool { return s.session.IsLeader() && !s.world().InRun() }

func (s *screen) syncWithWorld() {
	w, player := s.world(), s.session.Player
	if w.Rules != s.lobby.Rules { // IDs from other rules mean nothing in these
		s.previewing, s.editedUntil = false, 0
	}
	s.lobby.Rules, s.lobby.Online = w.Rules, s.session.Status.Online
	s.lobby.Players, s.lobby.Tiers = w.OccupiedSeats().Count(), player.UnlockedTiers(w.Rules)
	s.lobby.StageLocks = player.LockedStages(w.Rules)
	if s.Canvas.Now >= s.editedUntil {
		s.lobby.Settings, s.ready = w.Settings, w.Seats[player.Seat].Ready
	}
	s.picker.Rules, s.picker.Locks = w.Rules, player.LockedClassesInLobby(w)
	if !s.previewing {
		s.picker.Class = player.Class(w)
	} else if !s.picker.Locked() { // it has just been bought, or the game type unlocks it
		s.pickClass()
	}
}

// pickClass gives the seat the picker's class. A player who is previewing a locked one is not ready.
func (s *screen) pickClass() {
	if s.previewing = s.picker.Locked(); s.previewing {
		s.setReady(false)
	} else {
		s.session.Player.PickClass(s.world(), s.picker.Class)
	}
}

func (s *screen) setReady(ready bool) {
	s.ready = ready
	s.sendEdit(world.Command{Kind: world.SetReady, Value: world.BoolToByte(ready)})
}

func (s *screen) sendEdit(command world.Command) {
	s.session.Player.Send(command)
	s.editedUntil = s.Canvas.Now + fixed.Second
}

func (s *screen) dockEntries() []menu.Entry {
	tonight := menu.Entry{Icon: "icon/menu-history", Label: "lobby.tonight", OnSelect: func() { s.session.OpenRecap(nightrecap.SoFarTitle) }}
	entries := []menu.Entry{menuentries.Shop(s.Context, s.session.Player), tonight}
	if quickchat.IsOffered(s.session) {
		entries = append(entries, menu.Entry{Icon: "icon/menu-chat", Label: "chat.title", OnSelect: func() { s.openChat(s.session.Player) }})
	}
	return slices.Concat(entries, s.session.PartyEntries(),
		[]menu.Entry{{Icon: "icon/menu-settings", Label: "lobby.menu", OnSelect: s.openMenu}})
}

func (s *screen) openMenu() {
	leave := menu.Entry{Icon: "icon/menu-join", Label: "entry.leave", Description: "lobby.leave_help", OnSelect: s.session.Leave}
	s.Open(&menu.ListDialog{Context: s.Context, Title: "lobby.title", Entries: func() []menu.Entry {
		return slices.Concat(couch.MenuEntries(s.Context, s.session.Session), s.session.EndMatchEntries(),
			[]menu.Entry{s.shared.Settings(), s.shared.Codex(s.world().Rules), leave, s.shared.Quit()})
	}})
}

// offerNewCode asks once, after the leader has changed the visibility from Public and moved the focus away.
func (s *screen) offerNewCode(onTop bool) {
	if !s.session.Party.IsCodeExposed() {
		s.offeredNewCode = false
	} else if !s.offeredNewCode && onTop && s.focusedOption != lobbyoption.Visibility {
		s.offeredNewCode = true
		s.session.Party.OfferNewCode()
	}
}

func (s *screen) Draw() {
	c := s.Canvas
	s.drawHeader()
	s.drawSeats()
	s.drawOptions()
	s.picker.Draw(c)
	c.DrawPanel(s.actions)
	if !s.tonight.Empty() {
		nightrecap.DrawNightSummary(c, s.tonight, s.world().Rules, s.session.Night())
	}
	text, clr := s.statusText()
	c.DrawText(s.statusLine, canvas.Body.WithColor(clr).Centered(), text)
	s.form.Draw(c)

	own := menu.Context{Keys: s.session.Devices.ReaderFor(s.session.Player)}
	hints := own.PickerHints(&s.form, own.Hint("lobby.menu", action.Menu))
	if hasNews := len(s.session.Banners()) > 1; !hasNews {
		if quickchat.IsOffered(s.session) && s.session.HasOtherMachines() {
			hints = append(hints, quickchat.Hint(&own))
		}
		hints = append(hints, s.session.Devices.JoinHints()...)
	}
	s.session.DrawFooter(hints...)
}

func (s *screen) drawHeader() {
	c := s.Canvas
	inside := c.DrawPanel(s.header)
	if s.session.Status.Online {
		s.session.Party.DrawInvite(c, s.invite)
		return
	}
	left, title := canvas.CutLeft(&inside, 200), msg.ID("lobby.solo_game")
	if len(s.session.Players()) > 1 {
		title = "lobby.couch_game"
	}
	c.DrawText(canvas.CutTop(&left, canvas.LineHeight), canvas.Body.WithColor(canvas.Muted), i18n.T("lobby.offline"))
	c.DrawText(left, canvas.Code.WithColor(canvas.Gold), i18n.T(title))
	canvas.CutTop(&inside, 6)
	c.DrawParagraph(&inside, canvas.Body.WithColor(canvas.Plain).RightAligned(), i18n.T("lobby.offline_help"))
}
