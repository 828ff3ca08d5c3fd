package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// newArena is a run of one hero, who cannot be hurt and holds only this auto weapon. The row is the
// test's own to change.
func newArena(t *testing.T, key string) (*fixture, *data.AutoWeapon) {
	t.Helper()
	g := newRun(t, 1)
	g.Run.Invulnerable = true
	return g, g.giveAutoWeapon(key)
}

// newTwoHeroArena is newArena for two heroes on one spot, each with an auto weapon.
func newTwoHeroArena(t *testing.T, first, other string) (*fixture, *data.AutoWeapon, *data.AutoWeapon) {
	t.Helper()
	g := newRun(t, 2)
	g.Run.Invulnerable, g.Heroes[1].Pos = true, at(0, 0)
	return g, g.giveAutoWeaponTo(0, first), g.giveAutoWeaponTo(1, other)
}

func (g *fixture) autoWeaponRow(key string) *data.AutoWeapon {
	return &g.Rules.AutoWeapons[must(g.Rules.FindAutoWeapon(key))]
}

// polarPos is a position at a distance from the centre, n degrees clockwise from the right.
func polarPos(degrees int32, distance fixed.Num) fixed.Vec {
	return fixed.Degrees(fixed.FromInt(degrees)).Vec(distance)
}

// dummyAtAngle is a dummy at such a position, with HP that no tuning could use up.
func (g *fixture) dummyAtAngle(degrees int32, distance fixed.Num) *world.Enemy {
	e := g.dummy(0, 0)
	e.Pos, e.HP, e.MaxHP = polarPos(degrees, distance), 100_000*one, 100_000*one
	return e
}

// dummyRing is count dummies, evenly round the centre.
func (g *fixture) dummyRing(count int32, distance fixed.Num) (dummies []*world.Enemy) {
	for i := range count {
		dummies = append(dummies, g.dummyAtAngle(360*i/count, distance))
	}
	return dummies
}

// withMinimalHP lowers an enemy's HP so that any hit kills it.
func withMinimalHP(e *world.Enemy) *world.Enemy {
	e.HP = 1
	return e
}

// clearance is more than any body's radius, for placing a dummy safely outside an attack's area.
const clearance = 40 * one

// fireOnce fires the first hero's weapon, and stops it from firing again during the test.
func (g *fixture) fireOnce(wait fixed.Ticks) {
	g.send()
	g.Heroes[0].AutoWeapons[0].Cooldown = minute
	g.wait(wait)
}

// hitCount is how often an auto weapon has hit an enemy.
func (g *fixture) hitCount(key string, e *world.Enemy) (count int32) {
	id := must(g.Rules.FindAutoWeapon(key))
	for _, event := range g.events {
		if event.Kind == world.EnemyHit && event.AutoWeapon == id && event.Subject == e.ID {
			count++
		}
	}
	return count
}

// fireCount is how often an auto weapon has fired.
func (g *fixture) fireCount(key string) (count int32) {
	id := must(g.Rules.FindAutoWeapon(key))
	for _, event := range g.events {
		if event.Kind == world.AutoWeaponFired && event.AutoWeapon == id {
			count++
		}
	}
	return count
}

// shotCount counts the live shots of a hero's auto weapon.
func (g *fixture) shotCount(seat world.SeatID, key string) (count int32) {
	id := must(g.Rules.FindAutoWeapon(key))
	for i := range g.Shots {
		if s := &g.Shots[i]; s.Owner == seat && s.Weapon == id {
			count++
		}
	}
	return count
}

func countDamaged(dummies []*world.Enemy) (count int32) {
	for _, e := range dummies {
		if missingHP(e) > 0 {
			count++
		}
	}
	return count
}

func times(n int32, amount fixed.Num) fixed.Num { return amount.MulDiv(n, 1) }

// hitsInDuration counts the hits of something that hits at once, and then once per interval.
func hitsInDuration(span, interval fixed.Ticks) int32 { return int32((span + interval - 1) / interval) }
