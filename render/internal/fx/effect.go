// Package fx draws effects, shots, auras, pickups and enemy attacks. Each is a list of steps in assets/looks, and each step calls
// a named routine. Routines are stateless: particles are computed from a seed and an age, so nothing is simulated or allocated.
//
// Start with step.go, which runs steps, and library.go, which has the table of routines. This file plays timed effects, and
// numbers.go floats damage numbers.
package fx

import (
	"errors"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Animation describes a timed effect. assets/looks/effects.toml documents its keys.
type Animation struct {
	Steps       Steps
	Seconds     float64
	Color       look.Color
	Radius      float64
	FollowsHero bool `toml:"follows_hero"`
	Anchored    bool
	Waits       bool
	Limit       int
	Shake       float64
	ShakeAt     float64 `toml:"shake_at"`
	Flash       float64
	FlashAt     float64 `toml:"flash_at"`
}

func (a *Animation) Resolve(*atlas.Atlas) error {
	if !(a.Seconds > 0) {
		return errors.New("seconds must be above 0")
	}
	return nil
}

// State is what a routine draws from. Each routine reads only the fields it needs.
type State struct {
	Seat         world.SeatID
	Pos          paint.Vec
	From         paint.Vec // where a beam or a move started, or the centre of a shot's orbit
	Heading, Arc float64
	Radius       float64
	Length       float64 // an attack's reach, a lob's range or a blast's radius
	Color        paint.Color
	SecondColor  paint.Color // a partner's, or an element's
	Recolored    bool        // every colour takes the hue of SecondColor
	Opacity      float64
	Sprite       *atlas.Sprite
	Seed         paint.Seed
	Age          float64       // from 0 to 1
	Clock        float64       // seconds, for looping motion
	Duration     float64       // of a shot or an attack, in ticks
	Flourish     Steps         // a boss's own steps
	HeroSprite   *atlas.Sprite // may be nil
	canvas       *paint.Canvas

	// Shots only.
	Travelled float64 // pixels since it was fired
	Zoom      float64 // from the owner's area stat; 0 counts as 1
	Flight    float64 // progress of a lob or a grenade, from 0 to 1

	Stacks float64 // of a status, from 0 to 1

	// Bonds only.
	Strain   float64 // 1 when it is about to break
	Reversed bool    // it runs from the higher seat to the lower

	// Enemy attacks only.
	Attack      data.AttackID
	Urgent      bool    // from a boss, or about to hit a watched hero
	SecondsLeft float64 // until it lands
	TurnRate    float64
	Edge, Fill  float64 // opacities, which drop when many attacks are on screen
}

// fadeOut is the opacity, fading to 0 over the whole life.
func (e *State) fadeOut() float64 { return e.Opacity * (1 - e.Age) }

// lateFadeOut is the opacity, fading to 0 over the last third of the life.
func (e *State) lateFadeOut() float64 { return e.Opacity * paint.Ramp(e.Age, 1, 0.65) }

// tint is the colour at the current opacity.
func (e *State) tint() paint.Color { return e.Color.Fade(e.Opacity) }

// Effect is one playback of an Animation.
type Effect struct {
	State
	Animation      *Animation // nil draws nothing
	FollowsHero    bool
	Shake          float64
	NoShakeOrFlash bool // set for teammates' effects
}

// SetAnimation picks the animation, which may be nil, and applies its settings.
func (e *Effect) SetAnimation(dc *layer.Context, a *Animation) {
	e.Animation = a
	if a == nil {
		return
	}
	e.FollowsHero, e.Shake, e.Color = a.FollowsHero, a.Shake, a.Color.WithOwnAndDanger(e.Color, dc.DangerColor)
	if a.Radius > 0 {
		e.Radius, e.Opacity, e.NoShakeOrFlash = a.Radius, 1, false
	}
}

const maxEffects = 400

// Effects holds the effects that are playing.
type Effects struct {
	playing    []Effect
	startCount paint.Seed
	shake      float64
}

// Start plays an effect, unless it is far off screen or too many are playing. Effects that shake the screen or
// follow a hero are too important to drop, so they ignore the limit.
func (list *Effects) Start(dc *layer.Context, e Effect) {
	overLimit := len(list.playing) >= maxEffects && e.Shake == 0 && !e.FollowsHero
	if e.Animation == nil || e.Opacity == 0 || overLimit || !dc.Camera.InView(e.Pos, e.Radius+100) {
		return
	}
	if e.Animation.Limit > 0 && list.countLike(&e) >= e.Animation.Limit {
		return
	}
	list.startCount++
	e.Seed = list.startCount.Derive(0)
	list.playing = append(list.playing, e)
}

// countLike is how many times an effect's animation is playing for its hero.
func (list *Effects) countLike(e *Effect) (count int) {
	for i := range list.playing {
		if other := &list.playing[i]; other.Animation == e.Animation && other.Seat == e.Seat {
			count++
		}
	}
	return count
}

// Draw draws the effects and ages them.
func (list *Effects) Draw(dc *layer.Context) {
	const shakeDecay = 30 // pixels a second
	kept, isPaused := list.playing[:0], dc.World.IsPaused()
	for i := range list.playing {
		e := &list.playing[i]
		if waiting := isPaused && e.Animation.Waits && e.Age == 0; !waiting {
			list.play(dc, e)
		}
		if e.Age < 1 {
			kept = append(kept, *e)
		}
	}
	list.playing, list.shake = kept, max(list.shake-shakeDecay*dc.Delta, 0)
}

// play draws one effect and ages it.
func (list *Effects) play(dc *layer.Context, e *Effect) {
	const anchorRange = 24
	a := e.Animation
	e.Clock = dc.Time
	if e.FollowsHero {
		e.Pos = dc.HeroDrawPos(e.Seat)
	}
	if a.Anchored && dc.HeroDrawPos(e.Seat).Sub(e.From).Len() < anchorRange { // only the first link of a chain follows the hero
		e.From = dc.HeroDrawPos(e.Seat)
	}
	if !e.FollowsHero || dc.HeroVisibility(e.Seat) > 0 { // don't reveal an opponent in the dark
		a.Steps.Draw(dc, e.State)
	}
	aged := e.Age + dc.Delta/a.Seconds
	if !e.NoShakeOrFlash && e.Age <= a.ShakeAt && a.ShakeAt <= aged {
		list.shake = max(list.shake, e.Shake)
	}
	if !e.NoShakeOrFlash && a.Flash > 0 && e.Age <= a.FlashAt && a.FlashAt < aged {
		dc.FlashScreen(e.Color, a.Flash)
	}
	e.Age = aged
}

// ShakeOffset is the camera's offset from screen shake.
func (list *Effects) ShakeOffset(dc *layer.Context) paint.Vec {
	return paint.XY(paint.Sine(dc.Time*17), paint.Sine(dc.Time*23)).Mul(list.shake)
}
