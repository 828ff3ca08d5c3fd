// Package quickchat is the list of set messages in the lobby and on the results, and what the players have just said. A run has
// the HUD's wheel instead.
package quickchat

import (
	"image"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/client"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/sessionui"
	"altair/ui/internal/widget"
)

// IsOffered is false offline, where everyone is in one room.
func IsOffered(session *sessionui.Session) bool {
	return session.Status.Online && len(session.World().Rules.QuickChat.LobbyMessages) > 0
}

// shortcut is the ping key, as in a run. A pad's ping button turns pages in the menus, so it uses the one that erases text.
func shortcut(onPad bool) action.Action {
	if onPad {
		return action.Erase
	}
	return action.Ping
}

// Hint names the shortcut.
func Hint(ctx *menu.Context) widget.Hint { return ctx.Hint("chat.title", shortcut(ctx.Keys.OnPad())) }

// IsShortcutPressed ignores a key that the player has also bound to something in the menus.
func IsShortcutPressed(in *input.State) bool {
	return in.Pressed&action.SetOf(action.Accept, action.Next, action.PreviousTab, action.NextTab) == 0 && in.Consume(shortcut(in.OnPad))
}

type screen struct {
	*menu.Context
	session *sessionui.Session
	player  *client.Player

	form         widget.Form
	panel, title image.Rectangle
	rows         []image.Rectangle
}

// New opens the list for a seated player. It closes once they have said something.
func New(ctx *menu.Context, session *sessionui.Session, player *client.Player) menu.Overlay {
	return &screen{Context: ctx, session: session, player: player}
}

func (*screen) Name() string { return "chat" }

func (*screen) IsOverlay() {}

func (s *screen) messages() []string {
	messages := s.session.World().Rules.QuickChat.LobbyMessages
	return messages[:min(len(messages), action.NumberCount)]
}

// rowsPerColumn makes two columns of the eight messages.
const rowsPerColumn = action.NumberCount / 2

// layOut covers the lobby's buttons, and leaves the seats and the results' chart in view.
func (s *screen) layOut() {
	const titleHeight, gap = 14, 2
	s.panel = s.PageBounds()
	s.panel = canvas.CutRight(&s.panel, widget.PickerWidth)
	canvas.CutTop(&s.panel, widget.PickerHeight+menu.PanelGap)
	list := s.panel.Inset(canvas.Padding)
	s.title, s.rows = canvas.CutTop(&list, titleHeight), s.rows[:0]
	for i := range s.messages() {
		s.rows = append(s.rows, canvas.Row(canvas.Column(list, i/rowsPerColumn, 2, gap), i%rowsPerColumn, rowsPerColumn, gap))
	}
}

func (s *screen) Update(in *input.State) bool {
	s.layOut()
	s.form.Begin(in, s.Sounds)
	if beside := s.form.Focus + rowsPerColumn*in.Repeated.Axis(action.Left, action.Right); beside >= 0 && beside < len(s.rows) {
		s.form.Focus = beside
	}
	choice, isChosen := in.Pressed.LowestNumber(len(s.rows))
	isChosen = isChosen && !in.OnPad // a pad's numbers are its face buttons
	for i, message := range s.messages() {
		if _, pressed := s.form.NamedItem(s.rows[i], "common.verbatim", msg.Content(message)); pressed {
			choice, isChosen = i, true
		}
	}
	if isChosen {
		return !s.say(choice)
	}
	clickedOutside := in.Pressed.Has(action.Click) && !in.Pointer.In(s.panel)
	return !clickedOutside && !s.BackPressed(in) && !IsShortcutPressed(in) && s.player.Seated
}

// say reports false if the rate limit refuses.
func (s *screen) say(choice int) bool {
	w := s.session.View.World
	if !w.CanPingOrChat(s.player.Seat) {
		s.Sounds.Play(cue.Error)
		return false
	}
	s.player.Send(world.Command{Kind: world.QuickChat, Value: uint8(len(w.Rules.QuickChat.Messages) + choice)})
	return true
}

func (s *screen) Draw() {
	c := s.Canvas
	c.MarkOverlay(s.panel)
	c.Fill(s.panel.Inset(1), canvas.Dark)
	c.DrawPanel(s.panel)
	if s.session.View.World.CanPingOrChat(s.player.Seat) {
		c.DrawText(s.title.Sub(image.Pt(0, 2)), canvas.Heading.WithColor(canvas.Gold).Centered(), i18n.T("chat.title"))
	} else {
		c.DrawText(s.title.Sub(image.Pt(0, 2)), canvas.Body.WithColor(canvas.Amber).Centered(), i18n.T("chat.too_fast"))
	}
	for i, message := range s.messages()[:min(len(s.messages()), len(s.rows))] {
		row, clr := s.rows[i], canvas.Plain
		if i == s.form.Focus {
			clr = canvas.Gold
		}
		widget.DrawTile(c, row, i == s.form.Focus)
		canvas.CutLeft(&row, widget.Gap)
		if key := s.Keys.Prompt(action.ForNumberKey(i)); !s.Keys.OnPad() {
			widget.DrawKeyCap(c, canvas.CutLeft(&row, widget.KeyCapWidth(c, key)), key)
			canvas.CutLeft(&row, widget.Gap)
		}
		c.DrawText(row, canvas.Body.WithColor(clr), c.Shorten(row, i18n.Content(message)))
	}
	window := c.Bounds()
	footer := canvas.CutBottom(&window, widget.HintsHeight)
	c.MarkOverlay(footer)
	c.Fill(footer, canvas.Dark)
	widget.DrawFooter(c, s.FormHints(&s.form, "common.back")...)
}

// LatestMessage is what a player has just said, or empty.
func LatestMessage(w *world.World, id world.SeatID) string {
	signals := &w.Seats[id].Signals
	if w.Tick >= signals.ChatUntil {
		return ""
	}
	text, _ := w.Rules.QuickChat.Message(signals.Chat)
	return i18n.Content(text)
}

// DrawBubble puts a player's latest message in a box, as a speech bubble that points up at their name.
func DrawBubble(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	text := LatestMessage(w, id)
	if text == "" {
		return
	}
	c.MarkOverlay(box)
	c.DrawRaisedTile(box, canvas.Mix(canvas.Dark, widget.LobbyColor(c, w, id), 0.15), canvas.Bright)
	for row := range 3 {
		c.Fill(canvas.Box(box.Min.X+8+row, box.Min.Y-row, 5-2*row, 1), canvas.Bright)
	}
	c.DrawText(box.Inset(1), canvas.Body.WithColor(canvas.Gold).Centered(), c.Shorten(box.Inset(1), text))
}

// DrawFeed stacks the latest messages from the bottom of an area, on a screen that has no seats to show them on.
func DrawFeed(c *canvas.Canvas, area image.Rectangle, w *world.World) {
	for id := range w.OccupiedSeats().All() {
		text := LatestMessage(w, id)
		if text == "" {
			continue
		}
		text = i18n.T("feed.chat", widget.SeatName(&w.Seats[id]), text)
		line := canvas.CutBottom(&area, widget.BannerHeight)
		box := canvas.CutRight(&line, min(c.TextWidth(canvas.Body, text)+widget.GlyphSize+3*widget.Gap, line.Dx()))
		canvas.CutBottom(&area, 1)
		c.MarkOverlay(box)
		c.DrawRaisedTile(box, canvas.Dark, widget.LobbyColor(c, w, id))
		widget.DrawLobbyMarker(c, canvas.CutLeft(&box, widget.GlyphSize+2*widget.Gap), w, id)
		c.DrawText(box, canvas.Body.WithColor(canvas.Bright), text)
	}
}
