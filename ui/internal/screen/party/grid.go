package party

import (
	"image"
	"slices"

	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// button is one of a sheet's, which come and go with the players.
type button struct {
	box          image.Rectangle
	purpose      purpose
	label, about string
	press        func()
}

// purpose tells a button from all others, wherever it stands.
type purpose struct {
	deed   deed
	player world.Key
}

// deed is what a button does.
type deed uint8

const (
	befriending deed = iota
	muting
	quietening
	loudening
	handingOver
	kicking
	banning
	locking
	lettingIn
	declining
	closing
)

// grid is a form whose focus moves in two directions, and stays with its button. Should that go, it
// moves to the last, so that a press meant for one player never falls on another.
type grid struct {
	form    widget.Form
	buttons []button
}

func (g *grid) update(in *input.State, sounds cue.Player, buttons []button) {
	along, down := in.Repeated.Axis(input.Left, input.Right), in.Repeated.Axis(input.Up, input.Down)
	in.Repeated &^= input.Of(input.Up, input.Down, input.Left, input.Right)
	g.form.Begin(in, sounds)
	focus := slices.IndexFunc(buttons, g.wants)
	if focus < 0 {
		focus = len(buttons) - 1
		in.Take(input.Accept)
	}
	g.buttons, g.form.Focus = buttons, nextRow(buttons, widget.Cycle(focus, along, len(buttons)), down)
	if g.form.Focus != focus {
		sounds.Cue(cue.Move)
	}
	for _, b := range buttons {
		if g.form.Button(b.box, b.label) {
			b.press()
		}
	}
}

// wants is true of the button that had the focus, or at first of a harmless one.
func (g *grid) wants(b button) bool {
	if len(g.buttons) == 0 {
		return b.purpose.deed == befriending || b.purpose.deed == muting
	}
	return b.purpose == g.focused().purpose
}

func (g *grid) focused() *button { return &g.buttons[g.form.Focus] }

// nextRow is the nearest button of the row below or above, going round.
func nextRow(buttons []button, from, step int) int {
	row := func(i int) int { return buttons[i].box.Min.Y }
	apart := func(i int) int {
		x := canvas.Centre(buttons[i].box).X - canvas.Centre(buttons[from].box).X
		return max(x, -x)
	}
	best := from
	for i := widget.Cycle(from, step, len(buttons)); i != from; i = widget.Cycle(i, step, len(buttons)) {
		if row(i) != row(from) && (best == from || row(i) == row(best) && apart(i) < apart(best)) {
			best = i
		}
	}
	return best
}
