package fx

import (
	"math"
	"slices"

	"altair/game/world"
	"altair/render/internal/allegiance"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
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
	color   paint.Color
	amount  float64
	age     float64
}

// Add shows a hit. Quick hits on one enemy add up, and one that would overlap another or a hero is dropped.
func (n *Numbers) Add(s *layer.Stage, hit *world.Event) {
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
		n.shown = append(n.shown, number{seat: hit.Seat, subject: hit.Subject, pos: pos, color: allegiance.Color(s, hit.Seat), amount: hit.Amount.Float()})
	}
}

// AddOnHero shows what a hit did to a hero, if this screen's player dealt it or took it.
func (n *Numbers) AddOnHero(s *layer.Stage, hit *world.Event) {
	mine, color := hit.Other, paint.Gold
	switch {
	case hit.Kind == world.FriendHealed:
		color = paint.Leaf
	case hit.Reach == hit.Amount:
		color = paint.Frost
	case allegiance.Watched(s, hit.Seat):
		color = paint.Blood
	}
	if !allegiance.Watched(s, mine) {
		mine = hit.Seat
	}
	if !allegiance.Watched(s, mine) || hit.Amount == 0 || allegiance.Visibility(s, hit.Seat) == 0 {
		return
	}
	subject := world.ID(hit.Seat) // enemies' IDs begin far higher
	for i := range n.shown {
		if other := &n.shown[i]; other.subject == subject && other.seat == mine && other.age < 0.4 {
			other.amount, other.color = other.amount+hit.Amount.Float(), color
			return
		}
	}
	if len(n.shown) < mostNumbers {
		pos := paint.At(hit.Pos).Add(paint.XY(30, -34))
		n.shown = append(n.shown, number{seat: mine, subject: subject, pos: pos, color: color, amount: hit.Amount.Float()})
	}
}

// Draw draws the numbers and ages them.
func (n *Numbers) Draw(s *layer.Stage) {
	for i := range n.shown {
		it := &n.shown[i]
		color := it.color.Mix(paint.White, 0.25+0.75*s.Flicker(paint.Ramp(it.age, 0.15, 0)))
		opacity := paint.Ramp(it.age, 1, 0.7) * (0.4 + 0.6*s.Strength(it.seat))
		pop := 1 + 0.4*paint.Ramp(it.age, 0.15, 0)
		s.Number(max(int(math.Round(it.amount)), 1), it.pos.Up(20*paint.EaseOut(it.age)), pop, color.Fade(opacity))
		it.age += s.Delta / numberSeconds
	}
	n.shown = slices.DeleteFunc(n.shown, func(it number) bool { return it.age >= 1 })
}
