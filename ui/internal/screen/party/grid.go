package party

import (
	"image"
	"slices"

	"altair/data/msg"
	"altair/game/world"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

// button is one of a sheet's, which come and go with the players.
type button struct {
	box                image.Rectangle
	id                 buttonID
	label, description string
	onPress            func()
}

// buttonID tells a button from all others, wherever it stands.
type buttonID struct {
	action buttonAction
	player world.Key
}

// buttonAction is what a button does.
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

// buttonGrid is a form whose focus moves in two directions, and stays with its button. Should that go, it
// moves to the last, so that a press meant for one player never falls on another.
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
		if g.form.Button(b.box, msg.ID(b.label)) {
			b.onPress()
		}
	}
}

// shouldFocus is true of the button that had the focus, or at first of a harmless one.
func (g *buttonGrid) shouldFocus(b button) bool {
	if len(g.buttons) == 0 {
		return b.id.action == actionAddFriend || b.id.action == actionMute
	}
	return b.id == g.focusedButton().id
}

func (g *buttonGrid) focusedButton() *button { return &g.buttons[g.form.Focus] }

// nearestInNextRow is the nearest button of the row below or above, going round.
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
