package ui

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// updateGuests lets each work their own seat, while the first player has the rest of the lobby.
func (l *lobby) updateGuests(shared *input.State) {
	w, now := l.world(), l.Canvas.Now
	for _, g := range l.guests {
		if !g.seated {
			continue
		}
		in, seat, locks := l.share(shared, &g.local), &w.Seats[g.seat], locksIn(w, g.profile)
		if now >= g.editedUntil || int(g.class) >= len(w.Rules.Classes) {
			g.class = seat.Class
		}
		step := in.Repeated.Axis(input.Left, input.Right)
		if _, lent := locks[g.class]; lent && step == 0 {
			step = 1
		}
		if class := nextOpenClass(w.Rules, locks, g.class, step); class != g.class {
			g.pick(class, now)
			l.Sounds.Play(cue.Move)
		}
		switch {
		case in.Consume(input.Accept):
			g.do(world.Command{Kind: world.SetReady, Value: world.BoolToByte(!seat.Ready)})
			l.Sounds.Play(cue.Accept)
		case in.Consume(input.Menu) || in.Consume(input.Back):
			l.open(newGuestSheet(l.app, g))
		}
	}
}

func (g *guest) pick(class data.ClassID, now fixed.Ticks) {
	g.class, g.editedUntil = class, now+fixed.Second
	g.do(world.Command{Kind: world.SetClass, Value: uint8(class)})
}

// drawGuestControls fills the foot of a guest's seat until they are ready, and reports whether it did.
func (l *lobby) drawGuestControls(c *canvas.Canvas, box image.Rectangle, id world.SeatID) bool {
	for _, g := range l.guests {
		switch {
		case !g.seated || g.seat != id:
		case g.devices.Unplugged:
			c.DrawText(box, canvas.Body.WithColor(canvas.Amber).Centered(), "Pad unplugged")
			return true
		case !l.world().Seats[id].Ready:
			// There is room for one at a time.
			hints := []widget.Hint{
				{Key: g.keys.Prompt(input.Accept), Label: "Ready"},
				{Key: g.keys.Prompt(input.Left, input.Right), Label: "Class"},
				{Key: g.keys.Prompt(input.Menu), Label: "More"},
			}
			widget.DrawHints(c, box, hints[int(c.Now/(2*fixed.Second))%len(hints)])
			return true
		}
	}
	return false
}
