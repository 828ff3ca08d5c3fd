// Package pause is the pause menu. While it is open, this machine votes to pause the run, which happens only if every player votes.
package pause

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/screen/couch"
	"altair/ui/internal/screen/menuentries"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

type screen struct {
	*menu.Context
	session *sessionui.Session
	shared  menuentries.Shared
	form    widget.Form
	closed  bool

	dialog       menu.Dialog // its body lists the controls
	note, invite image.Rectangle
}

// New opens the menu and votes to pause. Closing the menu withdraws the vote.
func New(ctx *menu.Context, session *sessionui.Session, shared menuentries.Shared) menu.Overlay {
	session.VotePause(true)
	return &screen{Context: ctx, session: session, shared: shared}
}

func (*screen) Name() string { return "pause" }

func (*screen) IsOverlay() {}

func (s *screen) resume() {
	s.closed = true
	s.session.VotePause(false)
}

// layOut puts a column for the buttons and the note beside the controls, and any invite code below both.
func (s *screen) layOut(buttons int) {
	height, inviteHeight := 250, 0
	if s.session.Status.Online {
		height, inviteHeight = 290, widget.DockHeight
	}
	if buttons > 6 {
		height += 14 // any more would cover the line about couch players
	}
	s.dialog = s.LayOutDialog(420, height)
	body := s.dialog.Body.Union(s.dialog.Buttons)
	s.invite = canvas.CutBottom(&body, inviteHeight)
	canvas.CutBottom(&body, inviteHeight/4)
	s.note = canvas.CutLeft(&body, 140)
	canvas.CutLeft(&body, 2*canvas.Padding)
	s.dialog.Body = body
}

func (s *screen) Update(in *input.State) bool {
	s.form.Begin(in, s.Sounds)
	if s.BackPressed(in) || in.Consume(action.Menu) {
		s.resume()
		return false
	}
	buttons := slices.Concat(
		[]menu.Entry{{Icon: "icon/menu-play", Label: "pause.resume", OnSelect: s.resume}},
		s.giveUpEntries(), s.session.PartyEntries(), couch.MenuEntries(s.Context, s.session.Session),
		[]menu.Entry{
			s.shared.Settings(), s.shared.Codex(s.session.World().Rules),
			{Icon: "icon/menu-join", Label: "pause.leave_run", OnSelect: s.session.Leave}, s.shared.Quit(),
		},
	)
	s.layOut(len(buttons))
	menu.ButtonColumn(&s.form, &s.note, buttons)
	if s.session.Status.Online {
		s.session.Party.UpdateInvite(&s.form, s.invite)
	}
	return !s.closed
}

// giveUpEntries is the leader's button while the run waits for a disconnected player.
func (s *screen) giveUpEntries() []menu.Entry {
	if s.session.World().WaitingFor == 0 || !s.session.IsLeader() {
		return nil
	}
	return []menu.Entry{{Icon: "icon/hourglass", Label: "pause.give_up", OnSelect: func() {
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("pause.give_up_title"), Text: msg.New("pause.give_up_text"),
			Yes: "pause.give_up", No: "pause.wait", OnConfirm: func() {
				s.session.Player.Send(world.Command{Kind: world.EndWait})
				s.resume()
			},
		})
	}}}
}

func (s *screen) Draw() {
	c, w := s.Canvas, s.session.World()
	title, votes, darkness := i18n.T("pause.title"), "", menu.BackdropDim
	if w.WaitingFor != 0 {
		title = i18n.T("pause.waiting", hud.WaitingForText(w), w.RemainingReconnectWait().Seconds().Ceil())
	} else if humans := w.HumanSeats(); humans.Count() > 1 && !w.IsPaused() {
		voters := humans & w.SeatsWhere(func(s *world.Seat) bool { return s.WantsPause })
		title, votes, darkness = i18n.T("pause.goes_on"), i18n.T("pause.votes", voters.Count(), humans.Count()), menu.BackdropDim/2
	}
	c.DimWindow(darkness)
	s.dialog.Draw(c, title)
	s.form.Draw(c)
	if s.session.Status.Online {
		s.session.Party.DrawInvite(c, s.invite)
	}
	note := s.note
	c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Plain).Centered(), votes)
	if w.PaysCoins() {
		banked := w.Payout(&w.Heroes[s.session.Player.Seat])
		c.DrawParagraph(&note, canvas.Body.WithColor(canvas.Gold).Centered(), i18n.T("pause.banked", banked))
	}
	s.drawControls()
	widget.DrawFooter(c, s.FormHints(&s.form, "pause.resume")...)
	s.drawCouchLine()
}

// controlHints lists the controls that the game type uses.
func (s *screen) controlHints() (controls []widget.Hint) {
	w := s.session.World()
	mode, onPad := w.Mode(), s.Keys.OnPad()
	cardKey := func(act action.Action) string { return hud.CardPrompt(s.Keys, w, act) }
	add := func(used bool, key string, label msg.ID) {
		if used {
			controls = append(controls, widget.Hint{Key: key, Label: i18n.T(label)})
		}
	}
	key, cards, card := s.Keys.Prompt, mode.Loadout.Cards, action.ForNumberKey
	add(true, key(action.Up, action.Left, action.Down, action.Right), "pause.move")
	add(onPad, i18n.T("pause.right_stick"), "pause.aim")
	add(!onPad && mode.HasAimedWeapons(), i18n.T("pause.mouse"), "pause.aim_and_shoot")
	add(!onPad && !mode.HasAimedWeapons(), i18n.T("pause.left_mouse"), "pause.hold_to_aim")
	add(w.HasHeroDash(), hud.DashPrompt(s.Keys), "pause.dash")
	for slot, label := range [data.AimedWeaponSlots]msg.ID{"pause.dash", "pause.shoot", "pause.heal"} {
		add(slot < len(mode.Loadout.AimedWeapons), key(action.ForWeaponSlot(slot)), label)
	}
	add(true, key(action.Ping), "pause.ping")
	add(true, i18n.T("pause.hold_key", key(action.Ping)), "pause.chat")
	add(s.session.Party.Voices.PushToTalk, key(action.Talk), "pause.talk")
	add(cards, key(card(0), card(1), card(2), card(3)), "pause.take_card")
	add(cards, cardKey(action.Reroll), "pause.reroll")
	add(cards, cardKey(action.Banish), "pause.banish")
	add(cards, cardKey(action.Skip), "pause.skip")
	add(cards && mode.HUD == data.ScoreHUD, key(action.BuildPanel), "pause.build_and_scores")
	add(cards && mode.HUD != data.ScoreHUD, key(action.BuildPanel), "pause.build")
	add(!cards, key(action.BuildPanel), "pause.scores")
	add(mode.Teams < data.MaxSeats, key(action.FindParty), "pause.find_party")
	add(!onPad, key(action.NetStats), "pause.net_stats")
	return controls
}

func (s *screen) drawControls() {
	c, controls := s.Canvas, s.controlHints()
	for i, control := range controls {
		line := canvas.Row(s.dialog.Body, i, len(controls), 0)
		keys := canvas.CutLeft(&line, 72)
		widget.DrawKeyCap(c, canvas.CutRight(&keys, c.TextWidth(canvas.Body, control.Key)+6), control.Key)
		canvas.CutLeft(&line, canvas.Padding)
		c.DrawText(line, canvas.Body.WithColor(canvas.Plain), control.Label)
	}
}

// drawCouchLine says whose pad is missing, or else how to join.
func (s *screen) drawCouchLine() {
	window := s.Canvas.Bounds()
	canvas.CutBottom(&window, widget.HintsHeight)
	line, players := canvas.CutBottom(&window, widget.HintsHeight+2), s.session.Players()
	if i := slices.IndexFunc(players, s.session.Devices.IsUnplugged); i >= 0 {
		widget.WarningBanner(i18n.T("couch.unplugged_help", s.session.World().Seats[players[i].Seat].Name.String())).Draw(s.Canvas, line)
	} else {
		widget.DrawShadedHints(s.Canvas, line, s.session.Devices.JoinHints()...)
	}
}
