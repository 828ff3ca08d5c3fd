// Package fx plays short effects. An effect is one function that draws it at any age: sparks and
// shards come from its seed, so nothing is simulated and nothing allocates.
//
// Start with Play and Effect, below. parts.go has the pieces that plays are made of, and numbers.go
// the floating damage. Every other file is a family of plays.
package fx

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// Play is a kind of effect. The zero value shows nothing.
type Play struct {
	Draw    func(*layer.Stage, *Effect)
	Seconds float64
	Follows bool    // it stays on its seat's hero
	Shake   float64 // how far it jolts the camera
	// Flash is how brightly it lights the whole screen, on reaching the age FlashAt.
	Flash, FlashAt float64
}

// Effect is one showing of a play. Each play reads the fields that it has use for.
type Effect struct {
	Play
	Seat    world.SeatID
	Pos     paint.Vec
	From    paint.Vec
	Heading float64
	Reach   float64
	Arc     float64
	Color   paint.Color
	Sprite  *atlas.Sprite
	// Strength scales its opacity.
	Strength float64
	// Aside is set for a teammate's deed, which neither shakes nor flashes one's own screen.
	Aside bool

	Seed paint.Seed // set by Start
	Age  float64    // runs from 0 to 1
}

// Left is the effect's strength, fading to nothing over its life.
func (e *Effect) Left() float64 { return e.Strength * (1 - e.Age) }

// Lasting is the effect's strength, kept whole until it fades in the last third of its life.
func (e *Effect) Lasting() float64 { return e.Strength * paint.Ramp(e.Age, 1, 0.65) }

const mostEffects = 400

// Effects are those that are playing. It runs each to its end.
type Effects struct {
	playing []Effect
	started paint.Seed
	shake   float64
}

// Start shows an effect, unless it is far out of sight or too many are showing. One that shakes
// the screen is too great to leave out, and one on a hero says what that hero is doing.
func (all *Effects) Start(s *layer.Stage, e Effect) {
	if e.Draw == nil || e.Strength == 0 || len(all.playing) >= mostEffects && e.Shake == 0 && !e.Follows || !s.Camera.Sees(e.Pos, e.Reach+100) {
		return
	}
	all.started++
	e.Seed = all.started.With(0)
	all.playing = append(all.playing, e)
	if !e.Aside {
		all.shake = max(all.shake, e.Shake)
	}
}

// Draw draws the effects and ages them.
func (all *Effects) Draw(s *layer.Stage) {
	kept := all.playing[:0]
	for i := range all.playing {
		e := &all.playing[i]
		if e.Follows {
			e.Pos = s.Hero(e.Seat)
		}
		if !e.Follows || allegiance.Visibility(s, e.Seat) > 0 { // or it would give away a foe in the dark
			e.Draw(s, e)
		}
		aged := e.Age + s.Delta/e.Seconds
		if e.Flash > 0 && !e.Aside && e.Age <= e.FlashAt && e.FlashAt < aged {
			s.Flash(e.Color, e.Flash)
		}
		if e.Age = aged; e.Age < 1 {
			kept = append(kept, *e)
		}
	}
	all.playing = kept
	const settle = 30 // pixels a second
	all.shake = max(all.shake-settle*s.Delta, 0)
}

// Jolt is how far the camera is shaken from its place.
func (all *Effects) Jolt(s *layer.Stage) paint.Vec {
	return paint.XY(paint.Wave(s.Time*17), paint.Wave(s.Time*23)).Mul(all.shake)
}
