package view

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// easeOver is how long a wrong guess takes to fade.
const easeOver = fixed.Second / 5

// Easing keeps a hero from jumping when a replay moves it. The zero value is ready.
type Easing struct {
	heroes [data.MaxSeats]struct {
		previous, offset fixed.Vec
		left             fixed.Ticks
	}
}

// Correct notes that a hero, shown at one place, turns out to be at another. A teleport snaps.
func (e *Easing) Correct(id world.SeatID, shown, actual fixed.Vec) {
	if shown == actual {
		return
	}
	hero := &e.heroes[id]
	hero.offset, hero.left = hero.offset.Add(shown.Sub(actual)), easeOver
	if !hero.offset.Near(fixed.Vec{}, teleport) {
		hero.offset = fixed.Vec{}
	}
}

// Tick fades each offset by a tick.
func (e *Easing) Tick() {
	for i := range e.heroes {
		hero := &e.heroes[i]
		hero.previous = hero.offset
		hero.offset = hero.offset.Sub(hero.offset.Ratio(1, int32(hero.left)))
		hero.left.CountDown()
	}
}

// At is a View's Ease, for its Blend.
func (e *Easing) At(blend fixed.Num) (ease [data.MaxSeats]fixed.Vec) {
	for i, hero := range e.heroes {
		ease[i] = hero.previous.Add(hero.offset.Sub(hero.previous).Mul(blend))
	}
	return ease
}
