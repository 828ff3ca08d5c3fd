package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// newArena is a run of one hero, who cannot be hurt and holds only this power. The row is the
// test's own to change.
func newArena(t *testing.T, key string) (*fixture, *data.Power) {
	t.Helper()
	g := newRun(t, 1)
	g.Run.Invulnerable = true
	return g, g.arm(key)
}

// newPair is newArena for two heroes on one spot, each with a power.
func newPair(t *testing.T, first, other string) (*fixture, *data.Power, *data.Power) {
	t.Helper()
	g := newRun(t, 2)
	g.Run.Invulnerable, g.Heroes[1].Pos = true, at(0, 0)
	return g, g.armSeat(0, first), g.armSeat(1, other)
}

func (g *fixture) row(key string) *data.Power { return &g.Rules.Powers[must(g.Rules.FindPower(key))] }

// toward is a place at a distance from the centre, so many degrees clockwise from the right.
func toward(degrees int32, distance fixed.Num) fixed.Vec {
	return fixed.Degrees(fixed.Whole(degrees)).Step(distance)
}

// post is a dummy at such a place, with HP that no tuning could use up.
func (g *fixture) post(degrees int32, distance fixed.Num) *world.Enemy {
	e := g.dummy(0, 0)
	e.Pos, e.HP, e.MaxHP = toward(degrees, distance), 100_000*one, 100_000*one
	return e
}

// ring is so many posts, evenly round the centre.
func (g *fixture) ring(count int32, distance fixed.Num) (posts []*world.Enemy) {
	for i := range count {
		posts = append(posts, g.post(360*i/count, distance))
	}
	return posts
}

// frail leaves an enemy to die of any hit.
func frail(e *world.Enemy) *world.Enemy {
	e.HP = 1
	return e
}

// clearance is more than any body's radius, for placing a post surely outside a figure.
const clearance = 40 * one

// fireOnce lets the first hero's weapon go off, and no second time while the test waits.
func (g *fixture) fireOnce(wait fixed.Ticks) {
	g.send()
	g.Heroes[0].Powers[0].Cooldown = minute
	g.wait(wait)
}

// hits is how often a power has hit an enemy.
func (g *fixture) hits(key string, e *world.Enemy) (count int32) {
	id := must(g.Rules.FindPower(key))
	for _, event := range g.seen {
		if event.Kind == world.EnemyHit && event.Power == id && event.Subject == e.ID {
			count++
		}
	}
	return count
}

// firings is how often a power has gone off.
func (g *fixture) firings(key string) (count int32) {
	id := must(g.Rules.FindPower(key))
	for _, event := range g.seen {
		if event.Kind == world.PowerFired && event.Power == id {
			count++
		}
	}
	return count
}

// shotsOf is what a hero's power has in the world now.
func (g *fixture) shotsOf(seat world.SeatID, key string) (count int32) {
	id := must(g.Rules.FindPower(key))
	for i := range g.Shots {
		if s := &g.Shots[i]; s.Owner == seat && s.Power == id {
			count++
		}
	}
	return count
}

func wounded(posts []*world.Enemy) (count int32) {
	for _, e := range posts {
		if wounds(e) > 0 {
			count++
		}
	}
	return count
}

func times(n int32, amount fixed.Num) fixed.Num { return amount.Ratio(n, 1) }

// pulses is how often something that hits at once, and then once a pulse, does so in a span.
func pulses(span, pulse fixed.Ticks) int32 { return int32((span + pulse - 1) / pulse) }
