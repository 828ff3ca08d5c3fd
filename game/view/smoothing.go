package view

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// smoothingDuration is how long a wrong guess takes to fade.
const smoothingDuration = fixed.Second / 5

// CorrectionSmoother keeps a hero from jumping when a replay moves it. The zero value is ready.
type CorrectionSmoother struct {
	heroes [data.MaxSeats]struct {
		previous, offset fixed.Vec
		left             fixed.Ticks
	}
}

// AddCorrection notes that a hero, shown at one place, turns out to be at another. A teleport snaps.
func (s *CorrectionSmoother) AddCorrection(id world.SeatID, shown, actual fixed.Vec) {
	if shown == actual {
		return
	}
	hero := &s.heroes[id]
	hero.offset, hero.left = hero.offset.Add(shown.Sub(actual)), smoothingDuration
	if !hero.offset.IsWithin(fixed.Vec{}, teleportDistance) {
		hero.offset = fixed.Vec{}
	}
}

// Tick fades each offset by a tick.
func (s *CorrectionSmoother) Tick() {
	for i := range s.heroes {
		hero := &s.heroes[i]
		hero.previous = hero.offset
		hero.offset = hero.offset.Sub(hero.offset.MulDiv(1, int32(hero.left)))
		hero.left.CountDown()
	}
}

// Offsets is a View's Ease, for its Blend.
func (s *CorrectionSmoother) Offsets(blend fixed.Num) (offsets [data.MaxSeats]fixed.Vec) {
	for i, hero := range s.heroes {
		offsets[i] = hero.previous.Add(hero.offset.Sub(hero.previous).Mul(blend))
	}
	return offsets
}
