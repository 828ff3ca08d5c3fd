package fx

import (
	"math"
	"slices"

	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	numberSeconds = 0.6
	// Teammates have a lower limit, to leave room for the player's own numbers.
	maxNumbers, maxTeammateNumbers = 22, 8
	maxCriticalNumbers             = 5
	// heroClearance is the radius around each hero that is kept free of numbers.
	heroClearance = 44
)

// DamageNumbers floats damage numbers over the fight, with limits so that they don't hide it.
type DamageNumbers struct{ shown []damageNumber }

type damageNumber struct {
	seat       world.SeatID
	subject    world.ID
	pos        paint.Vec
	color      paint.Color
	amount     float64
	age        float64
	isCritical bool
}

// AddEnemyHit shows a hit. Quick hits on one enemy add up, and one that would overlap another or a hero is dropped. One's own
// critical hits are larger, and replace the plain numbers in their way.
func (n *DamageNumbers) AddEnemyHit(dc *layer.Context, hit *world.Event, color paint.Color) {
	added := damageNumber{seat: hit.Seat, subject: hit.Subject, pos: paint.FromFixed(hit.Pos).Up(26), color: color, amount: hit.Amount.Float()}
	const sample = 1000 * fixed.One
	if taken := dc.World.DamageTakenBy(&dc.World.Rules.Enemies[hit.Enemy], sample); taken > 0 {
		added.amount *= sample.Float() / taken.Float() // a boss takes only a small share, which would make every build look feeble
	}
	added.isCritical = hit.IsCritical && dc.IsWatched(hit.Seat) && n.countCritical() < maxCriticalNumbers
	if !dc.Camera.InView(added.pos, 0) || isOverHero(dc, added.pos) {
		return
	}
	if added.isCritical {
		n.shown = slices.DeleteFunc(n.shown, func(it damageNumber) bool { return !it.isCritical && it.overlaps(&added) })
	}
	isCrowded := false
	for i := range n.shown {
		other := &n.shown[i]
		if other.subject == hit.Subject && other.seat == hit.Seat && other.age < 0.4 {
			other.amount += added.amount
			return
		}
		isCrowded = isCrowded || other.overlaps(&added)
	}
	limit := maxTeammateNumbers
	if dc.IsWatched(hit.Seat) && hit.Kind == world.EnemyHit {
		limit = maxNumbers
	}
	if !isCrowded && (added.isCritical || float64(len(n.shown)) < float64(limit)*(1-0.5*dc.Clutter)) {
		n.shown = append(n.shown, added)
	}
}

func (n *DamageNumbers) countCritical() (count int) {
	for i := range n.shown {
		if n.shown[i].isCritical {
			count++
		}
	}
	return count
}

func (d *damageNumber) zoom() float64 {
	if d.isCritical {
		return 1.5
	}
	return 1
}

func (d *damageNumber) overlaps(other *damageNumber) bool {
	zoom := d.zoom() * other.zoom()
	return math.Abs(other.pos.X-d.pos.X) < 34*zoom && math.Abs(other.pos.Y-d.pos.Y) < 22*zoom
}

func isOverHero(dc *layer.Context, pos paint.Vec) bool {
	for id := range dc.World.SeatsOnMap().All() {
		if dc.HeroDrawPos(id).Up(10).Sub(pos).Len() < heroClearance {
			return true
		}
	}
	return false
}

// AddHeroHit shows damage or healing to a hero, if this screen's player dealt it or received it.
func (n *DamageNumbers) AddHeroHit(dc *layer.Context, hit *world.Event) {
	mine, color := hit.Other, paint.Gold
	switch {
	case hit.Kind == world.TeammateHealed:
		color = paint.Green
	case hit.Reach == hit.Amount:
		color = paint.Frost
	case dc.IsWatchedAlly(hit.Seat):
		color = paint.Red
	}
	if !dc.IsWatchedAlly(mine) {
		mine = hit.Seat
	}
	if !dc.IsWatchedAlly(mine) || hit.Amount == 0 || dc.HeroVisibility(hit.Seat) == 0 {
		return
	}
	subject := world.ID(hit.Seat) // enemy IDs start much higher, so they can't clash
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
		color := it.color.Mix(paint.White, 0.25+0.75*dc.ZeroIfFlashesOff(paint.Ramp(it.age, 0.15, 0)))
		opacity := paint.Ramp(it.age, 1, 0.7) * (0.4 + 0.6*dc.SeatOpacity(it.seat))
		pop := it.zoom() * (1 + 0.4*paint.Ramp(it.age, 0.15, 0))
		if it.isCritical {
			color = paint.Gold.Mix(paint.Orange, it.age)
		}
		dc.DrawNumber(max(int(math.Round(it.amount)), 1), it.pos.Up(20*paint.EaseOut(it.age)), pop, color.Fade(opacity))
		it.age += dc.Delta / numberSeconds
	}
	n.shown = slices.DeleteFunc(n.shown, func(it damageNumber) bool { return it.age >= 1 })
}
