package party

import (
	"image"
	"math/bits"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const maxRowHeight = 40

// screen is the Players sheet.
type screen struct {
	*Party
	grid            buttonGrid
	dialog          menu.Dialog
	descriptionRect image.Rectangle
	closed          bool
}

// MenuEntry opens the Players sheet.
func (p *Party) MenuEntry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-friends", Label: "Players", Description: "Add a friend, or mute a voice. The leader can kick, ban and lock.",
		OnSelect: func() { p.Open(&screen{Party: p}) },
	}
}

func (*screen) Name() string { return "players" }

// seatLayout is a seat's part of the sheet. It stays put when others leave, and so do its buttons.
type seatLayout struct{ bounds, name, voice, friend, handOver, kick, ban image.Rectangle }

// visibleSeatCount takes in anyone who keeps a high seat from a game type for more players.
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
	for id := range (s.world().HumanSeats() &^ s.Seat.AsSet()).All() {
		buttons = slices.Concat(buttons, s.voiceButtons(id), s.playerButtons(id))
	}
	if s.isLeader() {
		buttons = slices.Concat(buttons, []button{s.lockButton()}, s.joinRequestButtons())
	}
	s.grid.update(in, s.Sounds, append(buttons, button{
		box: s.dialog.ButtonRect(3, 4), id: buttonID{action: actionClose}, label: "Done", onPress: func() { s.closed = true },
	}))
	return !s.closed && !s.BackPressed(in)
}

func (s *screen) playerButtons(id world.SeatID) (buttons []button) {
	w, l := s.world(), s.seatLayout(id)
	seat := w.Seats[id]
	name := seat.Name.String()
	add := func(box image.Rectangle, action buttonAction, label, description string, press func()) {
		buttons = append(buttons, button{box, buttonID{action, seat.Key}, label, description, press})
	}
	if b := s.friendStatusWith(id); b == notFriends || b == requestReceived {
		add(l.friend, actionAddFriend, "Add friend", "Once you both press this, you see each other's lobbies and join with no code.", func() { s.sendFriendRequest(seat.Key) })
	}
	if !s.isLeader() || seat.Machine == w.Seats[*s.Seat].Machine {
		return buttons
	}
	command := func(kind world.CommandKind) func() {
		return func() { s.SendCommand(world.Command{Kind: kind, Machine: seat.Machine}) }
	}
	if w.IsDedicated() {
		add(l.handOver, actionHandOver, "Make leader", name+" sets the terms and starts the runs from now on.", command(world.TransferHost))
	} else {
		add(l.handOver, actionHandOver, "Make host", name+" hosts and leads from now on. The game goes on, under the same code.", command(world.TransferHost))
	}
	add(l.kick, actionKick, "Kick", name+" leaves with their coins, and may join again.", command(world.Kick))
	add(l.ban, actionBan, "Ban", name+" leaves with their coins, and cannot come back to this lobby.", func() {
		s.Open(&menu.ConfirmDialog{
			Context: s.Context, Title: msg.New("common.verbatim", "Ban "+name+"?"), Yes: "Ban", No: "Cancel", OnConfirm: command(world.Ban),
			Text: msg.New("common.verbatim", "They keep their coins, and cannot come back for as long as this lobby lasts. It cannot be undone."),
		})
	})
	return buttons
}

func (s *screen) lockButton() button {
	locked := s.world().Admission.Locked
	lock := button{
		box: s.dialog.ButtonRect(0, 4), id: buttonID{action: actionLock}, label: "Lock lobby",
		description: "Nobody new gets in, even with the code. Those here can come back if they drop.",
		onPress:     func() { s.SendCommand(world.Command{Kind: world.SetLocked, Value: world.BoolToByte(!locked)}) },
	}
	if locked {
		lock.label, lock.description = "Unlock lobby", "Let newcomers in again."
	}
	return lock
}
