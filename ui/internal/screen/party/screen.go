package party

import (
	"image"
	"math/bits"
	"slices"

	"altair/assets"
	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const maxRowHeight = 40

// screen is the Players screen.
type screen struct {
	*Party
	grid            buttonGrid
	dialog          menu.Dialog
	descriptionRect image.Rectangle
	closed          bool
}

// MenuEntry opens the Players screen.
func (p *Party) MenuEntry() menu.Entry {
	open := func() { p.Open(&screen{Party: p}) }
	return menu.Entry{Icon: "icon/menu-friends", Label: "party.players", Description: "party.players_help", OnSelect: open}
}

func (*screen) Name() string { return "players" }

// seatLayout is a seat's row. Rows and their buttons stay in place when other players leave.
type seatLayout struct{ bounds, name, voice, friend, handOver, kick, ban image.Rectangle }

// visibleSeatCount includes any higher seat that a player has kept from a game type with more seats.
func visibleSeatCount(w *world.World) int {
	return max(int(w.Rules.Modes[w.Settings.Mode].DefaultSeats()), int(w.Settings.MaxPlayers), bits.Len8(uint8(w.OccupiedSeats())))
}

func (s *screen) seatLayout(id world.SeatID) (l seatLayout) {
	seats, body := visibleSeatCount(s.world()), s.dialog.Body
	l.bounds = canvas.Row(canvas.CutTop(&body, min(body.Dy(), seats*(maxRowHeight+2))), int(id), seats, 2)
	l.name = l.bounds
	cut := func(width int) image.Rectangle {
		return canvas.Centered(canvas.CutRight(&l.name, width+widget.Gap), width, widget.ButtonHeight)
	}
	if s.isLeader() {
		l.ban, l.kick, l.handOver = cut(40), cut(44), cut(84)
	}
	if l.friend = cut(92); s.seatsWithVolumeControls() != 0 {
		l.voice = cut(voiceWidth)
	}
	return l
}

func (s *screen) Update(in *input.State) bool {
	s.dialog = s.LayOutDialog(620, 264)
	s.descriptionRect = canvas.CutBottom(&s.dialog.Body, 2*canvas.LineHeight+widget.Gap)
	var buttons []button
	for id := range s.otherHumans().All() {
		buttons = slices.Concat(buttons, s.voiceButtons(id), s.playerButtons(id))
	}
	if s.isLeader() {
		buttons = slices.Concat(buttons, []button{s.lockButton()}, s.joinRequestButtons())
	}
	s.grid.update(in, s.Sounds, append(buttons, button{
		box: s.dialog.ButtonRect(3, 4), id: buttonID{action: "common.done"}, label: "common.done", onPress: func() { s.closed = true },
	}))
	return !s.closed && !s.BackPressed(in)
}

func (s *screen) playerButtons(id world.SeatID) (buttons []button) {
	w, l := s.world(), s.seatLayout(id)
	seat := w.Seats[id]
	add := func(box image.Rectangle, label, description msg.ID, press func()) {
		buttons = append(buttons, button{box, buttonID{label, seat.Key}, label, msg.New(description, widget.SeatName(&seat)), press})
	}
	if status := s.friendStatusWith(id); status == notFriends || status == requestReceived {
		add(l.friend, "party.add_friend", "party.add_friend_help", func() { s.sendFriendRequest(seat.Key) })
	}
	if !s.isLeader() || seat.Machine == w.Seats[*s.Seat].Machine {
		return buttons
	}
	command := func(kind world.CommandKind) func() {
		return func() { s.SendCommand(world.Command{Kind: kind, Machine: seat.Machine}) }
	}
	if w.IsDedicated() {
		add(l.handOver, "party.make_leader", "party.make_leader_help", command(world.TransferHost))
	} else {
		add(l.handOver, "party.make_host", "party.make_host_help", command(world.TransferHost))
	}
	add(l.kick, "party.kick", "party.kick_help", command(world.Kick))
	add(l.ban, "party.ban", "party.ban_help", func() {
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("party.ban_question", widget.SeatName(&seat)), Text: msg.New("party.ban_warning"),
			Yes: "party.ban", No: "common.cancel", OnConfirm: command(world.Ban),
		})
	})
	return buttons
}

func (s *screen) lockButton() button {
	locked := s.world().Admission.Locked
	lock := button{
		box: s.dialog.ButtonRect(0, 4), id: buttonID{action: "party.lock"}, label: "party.lock",
		description: msg.New("party.lock_help"),
		onPress:     func() { s.SendCommand(world.Command{Kind: world.SetLocked, Value: world.BoolToByte(!locked)}) },
	}
	if locked {
		lock.label, lock.description = "party.unlock", msg.New("party.unlock_help")
	}
	return lock
}

// button is a button of the Players screen. Buttons are added and removed as players join and leave.
type button struct {
	box         image.Rectangle
	id          buttonID
	label       msg.ID
	description msg.Message
	onPress     func()
}

// buttonID identifies a button, whatever its position.
type buttonID struct {
	action msg.ID // the label; a toggle uses the same one in both states
	player world.Key
}

// buttonGrid is a form whose focus moves in two dimensions, and follows its button. If that button
// disappears, the focus moves to the last one, so that a press meant for one player never hits another.
type buttonGrid struct {
	form    widget.Form
	buttons []button
}

func (g *buttonGrid) update(in *input.State, sounds cue.Player, buttons []button) {
	stepX, stepY := in.Repeated.Axis(action.Left, action.Right), in.Repeated.Axis(action.Up, action.Down)
	in.Repeated &^= action.SetOf(action.Up, action.Down, action.Left, action.Right)
	g.form.Begin(in, sounds)
	focus := slices.IndexFunc(buttons, g.shouldFocus)
	if focus < 0 {
		focus = len(buttons) - 1
		in.Consume(action.Accept)
	}
	g.buttons, g.form.Focus = buttons, nearestInNextRow(buttons, widget.Cycle(focus, stepX, len(buttons)), stepY)
	if g.form.Focus != focus {
		sounds.Play(cue.Move)
	}
	for _, b := range buttons {
		if g.form.Button(b.box, b.label) {
			b.onPress()
		}
	}
}

// shouldFocus matches the button that had the focus or, on the first tick, one that is safe to press by accident.
func (g *buttonGrid) shouldFocus(b button) bool {
	if len(g.buttons) == 0 {
		return b.id.action == "party.add_friend" || b.id.action == "party.mute"
	}
	return b.id == g.focusedButton().id
}

func (g *buttonGrid) focusedButton() *button { return &g.buttons[g.form.Focus] }

// nearestInNextRow finds the nearest button in the row below or above, wrapping around.
func nearestInNextRow(buttons []button, from, step int) int {
	row := func(i int) int { return buttons[i].box.Min.Y }
	distance := func(i int) int {
		x := canvas.Center(buttons[i].box).X - canvas.Center(buttons[from].box).X
		return max(x, -x)
	}
	best := from
	for i := widget.Cycle(from, step, len(buttons)); i != from; i = widget.Cycle(i, step, len(buttons)) {
		if row(i) != row(from) && (best == from || row(i) == row(best) && distance(i) < distance(best)) {
			best = i
		}
	}
	return best
}

func (s *screen) Draw() {
	c, w := s.Canvas, s.world()
	s.dialog.Draw(c, i18n.T("party.players"))
	for id := range world.SeatID(visibleSeatCount(w)) {
		if l := s.seatLayout(id); w.Seats[id].IsOccupied() {
			s.drawPlayer(c, l, id)
		} else {
			c.DrawRaisedTile(l.bounds, canvas.Fade(canvas.Dark, 0.5), assets.Night[2])
			c.DrawText(l.bounds, canvas.Body.WithColor(canvas.Faint).Centered(), emptySeatLabel(w, id))
		}
	}
	if _, asked := s.oldestJoinRequest(); w.Admission.Locked && !asked {
		widget.DrawCenteredIconLabel(c, s.dialog.ButtonRect(1, 4), "glyph/lock", canvas.Body.WithColor(canvas.Amber), i18n.T("party.is_locked"))
	}
	description := s.descriptionRect
	s.drawVoiceTip(c, canvas.CutBottom(&description, widget.GlyphSize+1))
	c.DrawText(description, canvas.Body.WithColor(canvas.Plain).Centered(), i18n.Text(s.grid.focusedButton().description))
	s.grid.form.Draw(c)
	choose := s.Hint("hint.choose", action.Up, action.Left, action.Down, action.Right)
	s.DrawFooter(choose, s.Hint("hint.go", action.Accept), s.Hint("common.back", action.Back))
}

func emptySeatLabel(w *world.World, id world.SeatID) string {
	switch seat := &w.Seats[id]; {
	case seat.Presence == world.Away && seat.Departure != world.Banned:
		return i18n.T("party.reserved_seat", widget.SeatName(seat))
	case uint8(id) >= w.Settings.MaxPlayers:
		return i18n.T("party.closed_seat")
	}
	return i18n.T("party.open_seat")
}

func (s *screen) drawPlayer(c *canvas.Canvas, l seatLayout, id world.SeatID) {
	w, clr := s.world(), widget.LobbyColor(c, s.world(), id)
	seat := &w.Seats[id]
	class := &w.Rules.Classes[seat.Class]
	c.DrawRaisedTile(l.bounds, canvas.Mix(canvas.Dark, clr, 0.12), canvas.Mix(canvas.Dark, clr, 0.5))
	const roomForPortrait = 240
	if l.bounds.Dy() >= maxRowHeight && l.name.Dx() >= roomForPortrait {
		widget.DrawPortrait(c, canvas.Centered(canvas.CutLeft(&l.name, maxRowHeight), 34, 34), class, clr)
	}
	widget.DrawLobbyMarker(c, canvas.CutLeft(&l.name, 16), w, id)
	s.DrawConnectionStatus(c, canvas.CutRight(&l.name, statusWidth(c)), id)
	s.drawVolume(c, l.voice, id)
	s.Voices.DrawIcon(c, &l.name, id)
	who := canvas.Centered(l.name, l.name.Dx(), 21)
	c.DrawText(canvas.CutTop(&who, 12), canvas.Heading.WithColor(canvas.Bright), widget.SeatName(seat))
	status, className, request := s.friendStatusWith(id), i18n.Content(class.Name), i18n.T("party.wants_friends")
	if status != requestReceived || c.TextWidth(canvas.Body, className+request)+2*widget.Gap <= who.Dx() {
		c.DrawInline(&who, canvas.Body.WithColor(canvas.Gold), className)
		canvas.CutLeft(&who, 2*widget.Gap)
	}
	switch {
	case id == *s.Seat:
		c.DrawText(l.friend, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.you"))
	case seat.Bot:
	case status == alreadyFriends:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/heart", canvas.Body.WithColor(canvas.Good), i18n.T("party.friend"))
	case status == requestSent:
		widget.DrawCenteredIconLabel(c, l.friend, "glyph/clock", canvas.Body.WithColor(canvas.Muted), i18n.T("party.request_sent"))
	case status == requestReceived:
		c.DrawText(who, canvas.Body.WithColor(canvas.Good), request)
		c.DrawCorners(l.friend.Inset(-2), canvas.Good)
	}
}

// statusWidth fits the widest connection status: "Leader" between two icons.
func statusWidth(c *canvas.Canvas) int {
	return max(56, 2*widget.GlyphSize+widget.Gap+c.TextWidth(canvas.Body, i18n.T("party.leader")))
}

// DrawConnectionStatus shows who hosts or leads, and the quality of each other player's connection.
func (p *Party) DrawConnectionStatus(c *canvas.Canvas, box image.Rectangle, id world.SeatID) {
	w := p.world()
	link := widget.LinkIndicatorFor(&p.Status.Status, w, id)
	switch seat := &w.Seats[id]; {
	case seat.Bot:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.bot"))
	case !p.Status.Online:
	case seat.Machine == w.Host && seat.Key != seat.Machine:
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("party.couch"))
	case seat.Machine == w.Host:
		widget.DrawCenteredIconLabel(c, box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), i18n.T("party.host"))
	case w.IsLeader(id):
		box = canvas.Centered(box, statusWidth(c), box.Dy())
		link.DrawIcon(c, canvas.CutRight(&box, widget.GlyphSize))
		widget.DrawIconLabel(c, &box, "glyph/crown", canvas.Body.WithColor(canvas.Plain), i18n.T("party.leader"))
	default:
		link.Draw(c, box)
	}
}
