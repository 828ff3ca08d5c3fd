package party

import (
	"image"
	"math/bits"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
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

// seatLayout is a seat's row. Rows do not move when others leave, so neither do their buttons.
type seatLayout struct{ bounds, name, voice, friend, handOver, kick, ban image.Rectangle }

// visibleSeatCount includes any higher seat that a player has kept from a game type with more seats.
func visibleSeatCount(w *world.World) int {
	return max(int(w.Rules.Modes[w.Settings.Mode].MaxPlayers), bits.Len8(uint8(w.OccupiedSeats())))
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
		box: s.dialog.ButtonRect(3, 4), id: buttonID{action: actionClose}, label: "common.done", onPress: func() { s.closed = true },
	}))
	return !s.closed && !s.BackPressed(in)
}

func (s *screen) playerButtons(id world.SeatID) (buttons []button) {
	w, l := s.world(), s.seatLayout(id)
	seat := w.Seats[id]
	add := func(box image.Rectangle, action buttonAction, label, description msg.ID, press func()) {
		buttons = append(buttons, button{box, buttonID{action, seat.Key}, label, msg.New(description, seat.Name.String()), press})
	}
	if status := s.friendStatusWith(id); status == notFriends || status == requestReceived {
		add(l.friend, actionAddFriend, "party.add_friend", "party.add_friend_help", func() { s.sendFriendRequest(seat.Key) })
	}
	if !s.isLeader() || seat.Machine == w.Seats[*s.Seat].Machine {
		return buttons
	}
	command := func(kind world.CommandKind) func() {
		return func() { s.SendCommand(world.Command{Kind: kind, Machine: seat.Machine}) }
	}
	if w.IsDedicated() {
		add(l.handOver, actionHandOver, "party.make_leader", "party.make_leader_help", command(world.TransferHost))
	} else {
		add(l.handOver, actionHandOver, "party.make_host", "party.make_host_help", command(world.TransferHost))
	}
	add(l.kick, actionKick, "party.kick", "party.kick_help", command(world.Kick))
	add(l.ban, actionBan, "party.ban", "party.ban_help", func() {
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("party.ban_question", seat.Name.String()), Text: msg.New("party.ban_warning"),
			Yes: "party.ban", No: "common.cancel", OnConfirm: command(world.Ban),
		})
	})
	return buttons
}

func (s *screen) lockButton() button {
	locked := s.world().Admission.Locked
	lock := button{
		box: s.dialog.ButtonRect(0, 4), id: buttonID{action: actionLock}, label: "party.lock",
		description: msg.New("party.lock_help"),
		onPress:     func() { s.SendCommand(world.Command{Kind: world.SetLocked, Value: world.BoolToByte(!locked)}) },
	}
	if locked {
		lock.label, lock.description = "party.unlock", msg.New("party.unlock_help")
	}
	return lock
}

// button is a button of the Players screen. They come and go with the players.
type button struct {
	box         image.Rectangle
	id          buttonID
	label       msg.ID
	description msg.Message
	onPress     func()
}

// buttonID identifies a button, whatever its position.
type buttonID struct {
	action buttonAction
	player world.Key
}

type buttonAction uint8

const (
	actionAddFriend buttonAction = iota
	actionMute
	actionVolumeDown
	actionVolumeUp
	actionHandOver
	actionKick
	actionBan
	actionLock
	actionAdmit
	actionDecline
	actionClose
)

// buttonGrid is a form whose focus moves in two dimensions, and follows its button. If that button
// disappears, the focus moves to the last one, so that a press meant for one player never hits another.
type buttonGrid struct {
	form    widget.Form
	buttons []button
}

func (g *buttonGrid) update(in *input.State, sounds cue.Player, buttons []button) {
	stepX, stepY := in.Repeated.Axis(input.Left, input.Right), in.Repeated.Axis(input.Up, input.Down)
	in.Repeated &^= input.SetOf(input.Up, input.Down, input.Left, input.Right)
	g.form.Begin(in, sounds)
	focus := slices.IndexFunc(buttons, g.shouldFocus)
	if focus < 0 {
		focus = len(buttons) - 1
		in.Consume(input.Accept)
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

// shouldFocus matches the button that had the focus or, on the first tick, a harmless one.
func (g *buttonGrid) shouldFocus(b button) bool {
	if len(g.buttons) == 0 {
		return b.id.action == actionAddFriend || b.id.action == actionMute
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
