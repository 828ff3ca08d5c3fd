package party

import (
	"image"
	"math/bits"
	"slices"

	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const tallestRow = 40

// roster is the Players sheet.
type roster struct {
	*Party
	grid   grid
	dialog menu.Dialog
	about  image.Rectangle
	closed bool
}

// Entry opens the Players sheet.
func (p *Party) Entry() menu.Entry {
	return menu.Entry{
		Icon: "icon/menu-friends", Label: "Players", About: "Add a friend, or mute a voice. The leader can kick, ban and lock.",
		Choose: func() { p.Open(&roster{Party: p}) },
	}
}

func (*roster) Name() string { return "players" }

// line is a seat's part of the sheet. It stays put when others leave, and so do its buttons.
type line struct{ whole, who, voice, friend, handOver, kick, ban image.Rectangle }

// seatsShown takes in anyone who keeps a high seat from a game type for more players.
func seatsShown(w *world.World) int {
	return max(int(w.Rules.Modes[w.Settings.Mode].MaxPlayers), bits.Len8(uint8(w.Occupied())))
}

func (r *roster) line(id world.SeatID) (l line) {
	seats, body := seatsShown(r.world()), r.dialog.Body
	l.whole = canvas.Row(canvas.CutTop(&body, min(body.Dy(), seats*(tallestRow+2))), int(id), seats, 2)
	l.who = l.whole
	cut := func(width int) image.Rectangle {
		return canvas.Centred(canvas.CutRight(&l.who, width+widget.Gap), width, widget.ButtonHeight)
	}
	if r.leads() {
		l.ban, l.kick, l.handOver = cut(40), cut(44), cut(84)
	}
	if l.friend = cut(92); r.adjustable() != 0 {
		l.voice = cut(voiceWidth)
	}
	return l
}

func (r *roster) Update(in *input.State) bool {
	r.dialog = r.Dialog(620, 264)
	r.about = canvas.CutBottom(&r.dialog.Body, 2*canvas.LineHeight+widget.Gap)
	var buttons []button
	for id := range (r.world().Humans() &^ r.Seat.Only()).All() {
		buttons = slices.Concat(buttons, r.voiceButtons(id), r.buttonsOf(id))
	}
	if r.leads() {
		buttons = slices.Concat(buttons, []button{r.lockButton()}, r.requestButtons())
	}
	r.grid.update(in, r.Sounds, append(buttons, button{
		box: r.dialog.Button(3, 4), purpose: purpose{deed: closing}, label: "Done", press: func() { r.closed = true },
	}))
	return !r.closed && !r.WentBack(in)
}

func (r *roster) buttonsOf(id world.SeatID) (buttons []button) {
	w, l := r.world(), r.line(id)
	seat := w.Seats[id]
	name := seat.Name.String()
	add := func(box image.Rectangle, d deed, label, about string, press func()) {
		buttons = append(buttons, button{box, purpose{d, seat.Key}, label, about, press})
	}
	if b := r.bondWith(id); b == strangers || b == theyAsked {
		add(l.friend, befriending, "Add friend", "Once you both press this, you see each other's lobbies and join with no code.", func() { r.befriend(seat.Key) })
	}
	if !r.leads() || seat.Machine == w.Seats[*r.Seat].Machine {
		return buttons
	}
	order := func(kind world.CommandKind) func() {
		return func() { r.Do(world.Command{Kind: kind, Machine: seat.Machine}) }
	}
	if w.Dedicated() {
		add(l.handOver, handingOver, "Make leader", name+" sets the terms and starts the runs from now on.", order(world.HandOver))
	} else {
		add(l.handOver, handingOver, "Make host", name+" hosts and leads from now on. The game goes on, under the same code.", order(world.HandOver))
	}
	add(l.kick, kicking, "Kick", name+" leaves with their coins, and may join again.", order(world.Kick))
	add(l.ban, banning, "Ban", name+" leaves with their coins, and cannot come back to this lobby.", func() {
		r.Open(&menu.Question{
			Kit: r.Kit, Title: "Ban " + name + "?", Yes: "Ban", No: "Cancel", Then: order(world.Ban),
			Text: "They keep their coins, and cannot come back for as long as this lobby lasts. It cannot be undone.",
		})
	})
	return buttons
}

func (r *roster) lockButton() button {
	locked := r.world().Door.Locked
	lock := button{
		box: r.dialog.Button(0, 4), purpose: purpose{deed: locking}, label: "Lock lobby",
		about: "Nobody new gets in, even with the code. Those here can come back if they drop.",
		press: func() { r.Do(world.Command{Kind: world.SetLocked, Value: world.Flag(!locked)}) },
	}
	if locked {
		lock.label, lock.about = "Unlock lobby", "Let newcomers in again."
	}
	return lock
}
