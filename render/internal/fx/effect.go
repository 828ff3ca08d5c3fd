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

// Animation is a kind of effect. The zero value shows nothing.
type Animation struct {
	Draw        func(*layer.Context, *Effect)
	Seconds     float64
	FollowsHero bool    // it stays on its seat's hero
	Shake       float64 // how far it jolts the camera
	// Flash is how brightly it lights the whole screen, on reaching the age FlashAt.
	Flash, FlashAt float64
}

// Effect is one showing of a play. Each play reads the fields that it has use for.
type Effect struct {
	Animation
	Seat    world.SeatID
	Pos     paint.Vec
	From    paint.Vec
	Heading float64
	Reach   float64
	Arc     float64
	Color   paint.Color
	Sprite  *atlas.Sprite
	// Opacity scales its opacity.
	Opacity float64
	// NoShakeOrFlash is set for a teammate's deed, which neither shakes nor flashes one's own screen.
	NoShakeOrFlash bool

	Seed paint.Seed // set by Start
	Age  float64    // runs from 0 to 1
}

// FadeOut is the effect's strength, fading to nothing over its life.
func (e *Effect) FadeOut() float64 { return e.Opacity * (1 - e.Age) }

// LateFadeOut is the effect's strength, kept whole until it fades in the last third of its life.
func (e *Effect) LateFadeOut() float64 { return e.Opacity * paint.Ramp(e.Age, 1, 0.65) }

const maxEffects = 400

// Effects are those that are playing. It runs each to its end.
type Effects struct {
	playing    []Effect
	startCount paint.Seed
	shake      float64
}

// Start shows an effect, unless it is far out of sight or too many are showing. One that shakes
// the screen is too great to leave out, and one on a hero says what that hero is doing.
func (list *Effects) Start(dc *layer.Context, e Effect) {
	if e.Draw == nil || e.Opacity == 0 || len(list.playing) >= maxEffects && e.Shake == 0 && !e.FollowsHero || !dc.Camera.InView(e.Pos, e.Reach+100) {
		return
	}
	list.startCount++
	e.Seed = list.startCount.Derive(0)
	list.playing = append(list.playing, e)
	if !e.NoShakeOrFlash {
		list.shake = max(list.shake, e.Shake)
	}
}

// Draw draws the effects and ages them.
func (list *Effects) Draw(dc *layer.Context) {
	kept := list.playing[:0]
	for i := range list.playing {
		e := &list.playing[i]
		if e.FollowsHero {
			e.Pos = dc.HeroDrawPos(e.Seat)
		}
		if !e.FollowsHero || allegiance.HeroVisibility(dc, e.Seat) > 0 { // or it would give away a foe in the dark
			e.Draw(dc, e)
		}
		aged := e.Age + dc.Delta/e.Seconds
		if e.Flash > 0 && !e.NoShakeOrFlash && e.Age <= e.FlashAt && e.FlashAt < aged {
			dc.FlashScreen(e.Color, e.Flash)
		}
		if e.Age = aged; e.Age < 1 {
			kept = append(kept, *e)
		}
	}
	list.playing = kept
	const shakeDecay = 30 // pixels a second
	list.shake = max(list.shake-shakeDecay*dc.Delta, 0)
}

// ShakeOffset is how far the camera is shaken from its place.
func (list *Effects) ShakeOffset(dc *layer.Context) paint.Vec {
	return paint.XY(paint.Sine(dc.Time*17), paint.Sine(dc.Time*23)).Mul(list.shake)
}
