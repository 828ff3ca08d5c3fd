package ui

import (
	"altair/data/fixed"
	"altair/game"
	"altair/game/bot"
	"altair/game/world"
)

// posts are where each hero fights, from the troupe's centre.
var posts = [...]fixed.Vec{worldVec(-165, -45), worldVec(60, -65), worldVec(-55, 55), worldVec(165, 40)}

// In world pixels.
const (
	strayLimit = 50 * fixed.One // from a post, at which a hero is called back
	atPost     = 15 * fixed.One
	driftSpeed = 24 * fixed.One // a second
)

// troupe is a match that plays to a camera. Left alone, bots huddle and wander behind the menus, so
// each is kept near a post, and the posts drift over the map together.
type troupe struct {
	*bot.Simulation
	heading  fixed.Angle
	centre   fixed.Vec
	recalled [len(posts)]bool
}

func worldVec(x, y int32) fixed.Vec { return fixed.Vec{X: fixed.FromInt(x), Y: fixed.FromInt(y)} }

// drift is how far the centre moves in a tick.
func (t *troupe) drift() fixed.Vec { return t.heading.Vec(driftSpeed / fixed.Num(fixed.Second)) }

func (t *troupe) step() {
	t.centre = t.centre.Add(t.drift())
	t.FillHorde(showHorde)
	frame := t.NextFrame()
	for seat := range t.Bots {
		back := t.centre.Add(posts[seat]).Sub(t.World.Heroes[seat].Pos)
		t.recalled[seat] = back.Len() > strayLimit || t.recalled[seat] && back.Len() > atPost
		if t.recalled[seat] {
			frame.Inputs[seat].Buttons |= world.Moving
			frame.Inputs[seat].Move = world.DirectionOf(back)
		}
	}
	game.Step(t.World, frame)
}
