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
	maxNumbers, maxTeammateNumbers = 22, 8
	// heroClearance is kept clear of numbers about each hero.
	heroClearance = 44
)

// DamageNumbers floats damage over the fight, but never so much that it hides it.
type DamageNumbers struct{ shown []damageNumber }

type damageNumber struct {
	seat    world.SeatID
	subject world.ID
	pos     paint.Vec
	color   paint.Color
	amount  float64
	age     float64
}

// AddEnemyHit shows a hit. Quick hits on one enemy add up, and one that would overlap another or a hero is dropped.
func (n *DamageNumbers) AddEnemyHit(dc *layer.Context, hit *world.Event) {
	pos, crowded := paint.FromFixed(hit.Pos).Up(26), false
	for i := range n.shown {
		other := &n.shown[i]
		if other.subject == hit.Subject && other.seat == hit.Seat && other.age < 0.4 {
			other.amount += hit.Amount.Float()
			return
		}
		crowded = crowded || math.Abs(other.pos.X-pos.X) < 34 && math.Abs(other.pos.Y-pos.Y) < 22
	}
	for id := range dc.World.SeatsOnMap().All() {
		crowded = crowded || dc.HeroDrawPos(id).Up(10).Sub(pos).Len() < heroClearance
	}
	limit := maxTeammateNumbers
	if dc.IsWatched(hit.Seat) {
		limit = maxNumbers
	}
	if !crowded && len(n.shown) < limit && dc.Camera.InView(pos, 0) {
		n.shown = append(n.shown, damageNumber{seat: hit.Seat, subject: hit.Subject, pos: pos, color: allegiance.SeatColor(dc, hit.Seat), amount: hit.Amount.Float()})
	}
}

// AddHeroHit shows what a hit did to a hero, if this screen's player dealt it or took it.
func (n *DamageNumbers) AddHeroHit(dc *layer.Context, hit *world.Event) {
	mine, color := hit.Other, paint.Gold
	switch {
	case hit.Kind == world.TeammateHealed:
		color = paint.Green
	case hit.Reach == hit.Amount:
		color = paint.Frost
	case allegiance.IsWatched(dc, hit.Seat):
		color = paint.Red
	}
	if !allegiance.IsWatched(dc, mine) {
		mine = hit.Seat
	}
	if !allegiance.IsWatched(dc, mine) || hit.Amount == 0 || allegiance.HeroVisibility(dc, hit.Seat) == 0 {
		return
	}
	subject := world.ID(hit.Seat) // enemies' IDs begin far higher
	for i := range n.shown {
		if other := &n.shown[i]; other.subject == subject && other.seat == mine && other.age < 0.4 {
			other.amount, other.color = other.amount+hit.Amount.Float(), color
			return
		}
	}
	if len(n.shown) < maxNumbers {
		pos := paint.FromFixed(hit.Pos).Add(paint.XY(30, -34))
		n.shown = append(n.shown, damageNumber{seat: mine, subject: subject, pos: pos, color: color, amount: hit.Amount.Float()})
	}
}

// Draw draws the numbers and ages them.
func (n *DamageNumbers) Draw(dc *layer.Context) {
	for i := range n.shown {
		it := &n.shown[i]
		color := it.color.Mix(paint.White, 0.25+0.75*dc.IfFlashesOn(paint.Ramp(it.age, 0.15, 0)))
		opacity := paint.Ramp(it.age, 1, 0.7) * (0.4 + 0.6*dc.SeatOpacity(it.seat))
		pop := 1 + 0.4*paint.Ramp(it.age, 0.15, 0)
		dc.DrawNumber(max(int(math.Round(it.amount)), 1), it.pos.Up(20*paint.EaseOut(it.age)), pop, color.Fade(opacity))
		it.age += dc.Delta / numberSeconds
	}
	n.shown = slices.DeleteFunc(n.shown, func(it damageNumber) bool { return it.age >= 1 })
}
