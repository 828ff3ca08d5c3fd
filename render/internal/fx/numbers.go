package fx

import (
	"math"
	"slices"

	"altair/game/world"
	"altair/render/internal/paint"
	"altair/render/internal/stage"
)

const (
	numberSeconds = 0.6
	// Teammates' numbers stop sooner, which keeps room for one's own.
	mostNumbers, mostWithTeammates = 22, 8
	// heroRoom is kept clear of numbers about each hero.
	heroRoom = 44
)

// Numbers floats damage over the fight, but never so much that it hides it.
type Numbers struct{ shown []number }

type number struct {
	seat    world.SeatID
	subject world.ID
	pos     paint.Vec
	amount  float64
	age     float64
}

// Add shows a hit. Quick hits on one enemy add up, and one that would overlap another or a hero is dropped.
func (n *Numbers) Add(s *stage.Stage, hit *world.Event) {
	pos, crowded := paint.At(hit.Pos).Up(26), false
	for i := range n.shown {
		other := &n.shown[i]
		if other.subject == hit.Subject && other.seat == hit.Seat && other.age < 0.4 {
			other.amount += hit.Amount.Float()
			return
		}
		crowded = crowded || math.Abs(other.pos.X-pos.X) < 34 && math.Abs(other.pos.Y-pos.Y) < 22
	}
	for id := range s.World.OnMap().All() {
		crowded = crowded || s.Hero(id).Up(10).Sub(pos).Len() < heroRoom
	}
	limit := mostWithTeammates
	if s.Watched(hit.Seat) {
		limit = mostNumbers
	}
	if !crowded && len(n.shown) < limit && s.Camera.Sees(pos, 0) {
		n.shown = append(n.shown, number{seat: hit.Seat, subject: hit.Subject, pos: pos, amount: hit.Amount.Float()})
	}
}

// Draw draws the numbers and ages them.
func (n *Numbers) Draw(s *stage.Stage) {
	for i := range n.shown {
		it := &n.shown[i]
		color := s.SeatColor(it.seat).Mix(paint.White, 0.25+0.75*s.Flicker(paint.Ramp(it.age, 0.15, 0)))
		opacity := paint.Ramp(it.age, 1, 0.7) * (0.4 + 0.6*s.Strength(it.seat))
		pop := 1 + 0.4*paint.Ramp(it.age, 0.15, 0)
		s.Number(max(int(math.Round(it.amount)), 1), it.pos.Up(20*paint.EaseOut(it.age)), pop, color.Fade(opacity))
		it.age += s.Delta / numberSeconds
	}
	n.shown = slices.DeleteFunc(n.shown, func(it number) bool { return it.age >= 1 })
}
