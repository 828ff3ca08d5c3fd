// Package fx plays short effects. An effect is one function that draws it at any age: sparks and
// shards come from its seed, so nothing is simulated and nothing allocates.
package fx

import (
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/paint"
	"altair/render/internal/side"
	"altair/render/internal/stage"
)

// Play is a kind of effect. The zero value shows nothing.
type Play struct {
	Draw    func(*stage.Stage, *Effect)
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

const mostEffects = 400

// Player runs effects to their ends.
type Player struct {
	effects []Effect
	started paint.Seed
	shake   float64
}

// Start shows an effect, unless it is far out of sight or too many are showing. One that shakes
// the screen is too great to leave out, and one on a hero says what that hero is doing.
func (p *Player) Start(s *stage.Stage, e Effect) {
	if e.Draw == nil || e.Strength == 0 || len(p.effects) >= mostEffects && e.Shake == 0 && !e.Follows || !s.Camera.Sees(e.Pos, e.Reach+100) {
		return
	}
	p.started++
	e.Seed = p.started.With(0)
	p.effects = append(p.effects, e)
	if !e.Aside {
		p.shake = max(p.shake, e.Shake)
	}
}

// Draw draws the effects and ages them.
func (p *Player) Draw(s *stage.Stage) {
	kept := p.effects[:0]
	for i := range p.effects {
		e := &p.effects[i]
		if e.Follows {
			e.Pos = s.Hero(e.Seat)
		}
		if !e.Follows || side.Visibility(s, e.Seat) > 0 { // or it would give away a foe in the dark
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
	p.effects = kept
	const settle = 30 // pixels a second
	p.shake = max(p.shake-settle*s.Delta, 0)
}

// Jolt is how far the camera is shaken from its place.
func (p *Player) Jolt(s *stage.Stage) paint.Vec {
	return paint.XY(paint.Wave(s.Time*17), paint.Wave(s.Time*23)).Mul(p.shake)
}
