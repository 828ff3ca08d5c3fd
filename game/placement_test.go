package game_test

import (
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// newScatteredParty is newSpawner for three heroes far apart.
func newScatteredParty(t *testing.T, key string) *fixture {
	t.Helper()
	g := newSpawner(t, 3, key)
	g.Heroes[1].Pos, g.Heroes[2].Pos = at(5000, 0), at(0, 5000)
	return g
}

// seatsWithSpawns runs for a second, and returns the heroes that enemies spawned near.
func (g *fixture) seatsWithSpawns() (seats world.SeatSet) {
	g.forEachSpawn(second, func(e *world.Enemy) { seats |= g.NearestHero(g.LivingSeats(), e.Pos).Seat.AsSet() })
	return seats
}

func TestWitchesComeForWhoeverDealsLeastDamage(t *testing.T) {
	g := newScatteredParty(t, "witch")
	copy(g.Run.Director.Threat[:], []fixed.Num{5 * one, 2 * one, 9 * one})
	expect(t, "seats with spawns", g.seatsWithSpawns(), 0b010)
}

func TestShamansComeForWhoeverDealsLeastDamage(t *testing.T) {
	g := newScatteredParty(t, "rime-shaman")
	g.Run.Map, g.Heroes[2].Pos = must(g.Rules.FindMap("pass")), at(-5000, 0)
	g.Run.Director.Threat = [data.MaxSeats]fixed.Num{5 * one, one, 9 * one}
	expect(t, "seats with spawns", g.seatsWithSpawns(), 0b010)
}

func TestShadowsComeForWhoeverHasStoodStillLongest(t *testing.T) {
	g := newScatteredParty(t, "shadow")
	g.Heroes[1].StillTicks, g.Heroes[2].StillTicks = second, 2*second
	expect(t, "seats with spawns", g.seatsWithSpawns(), 0b100)
	g.walk(2, 1, 0)
	g.forEachSpawn(1, func(*world.Enemy) {})
	expect(t, "seats with spawns, once that one walks", g.seatsWithSpawns(), 0b010)
}

func TestLichesComeForWhoeverHasMostLingeringEffects(t *testing.T) {
	g := newScatteredParty(t, "lich")
	g.giveAutoWeaponTo(1, "holy-water")
	g.forEachSpawn(2, func(*world.Enemy) {})
	expect(t, "seats with spawns", g.seatsWithSpawns(), 0b010)
}

func TestATieSendsSpecialEnemiesAtEveryone(t *testing.T) {
	for _, key := range []string{"witch", "shadow", "lich"} {
		expect(t, "seats with spawns of "+key, newScatteredParty(t, key).seatsWithSpawns(), 0b111)
	}
}

func TestBansheesComeAboutAsFarFromEachPlayer(t *testing.T) {
	g := newSpawner(t, 2, "banshee")
	g.Heroes[1].Pos = at(800, 0)
	var count, uneven int32
	g.forEachSpawn(second, func(e *world.Enemy) {
		gap := distance(e.Pos, g.Heroes[0].Pos) - distance(e.Pos, g.Heroes[1].Pos)
		count, uneven = count+1, uneven+max(gap, -gap)
	})
	expectBetween(t, "the mean difference, for heroes 800 apart", uneven/count, 0, 150)
}

func TestALichsPhylacteryGoesWhenTheLichIsLeftBehind(t *testing.T) {
	g := newHorde(t, 1, 0, edit("director.toml", "budget = [0, 0, 0]\nprops.every = 0"))
	g.enemyRow("shambler").Weight = 0 // so that the refund buys nothing
	g.spawn("lich", 3000, 0)
	expect(t, "the lich and its phylactery", len(g.Enemies), 2)
	g.wait(second)
	expect(t, "left after a second", len(g.Enemies), 0)
}
