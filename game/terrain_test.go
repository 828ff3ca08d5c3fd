package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/internal/enemy"
	"altair/game/world"
)

// Package terrain's tests show that every open cell can be reached. So whatever is on an open cell can be.

// findInsideTerrain describes the first thing that is on a solid tile and should not be.
func findInsideTerrain(w *world.World) (found string) {
	check := func(what string, pos fixed.Vec) {
		if found == "" && w.Terrain().IsSolid(terrain.CellOf(pos)) {
			found = fmt.Sprintf("%s at %v", what, pos)
		}
	}
	for id := range w.SeatsOnMap().All() {
		check("a hero", w.Heroes[id].Pos)
	}
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Age == 0 && w.KindOf(e).Role == data.Horde || w.MoveEnemy(e, fixed.Vec{}) != e.Pos {
			check(w.KindOf(e).Key, e.Pos)
		}
	}
	for _, p := range w.Pickups {
		if p.FlightTimer == 0 {
			check(data.PickupNames[p.Kind], p.Pos)
		}
	}
	for i := range w.Run.StageEvents.Active {
		e := &w.Run.StageEvents.Active[i]
		targets, count := w.StageEventTargets(e, 0)
		for _, pos := range targets[:count] {
			check(w.StageEventRow(e).Key, pos)
			check(w.StageEventRow(e).Key+"'s destination", e.Destination)
		}
	}
	return found
}

func TestNoStartEnemyEventOrChestIsInsideTerrain(t *testing.T) {
	rules := rulesWith([]data.File{
		edit("director.toml", "events = { first = 0.1, every = 1, boss_gap = 0 }"),
		edit("elites.toml", "from = 0\nevery = 1\nafter_boss = 0\nhp = [1, 0, 0]\nspeed = [600, 600]"),
	})
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		t.Parallel()
		var events uint32
		var elites int32
		for seed := range uint64(40) {
			sim := newStageRun(rules, 0, stage, seed, fixed.Ticks(seed)*29*second)
			for w := sim.World; w.Run.Elapsed() < 5*second; sim.Step() {
				if found := findInsideTerrain(w); found != "" {
					t.Fatalf("seed %d, at %v: %s is inside terrain", seed, w.Run.Clock, found)
				}
			}
			events, elites = events+sim.World.Run.StageEvents.Count, elites+sim.World.Run.Elites.Killed
		}
		if events < 100 || elites < 20 {
			t.Errorf("only %d events appeared, and %d elites left a chest", events, elites)
		}
	})
}

func TestEveryKindOfEnemyFindsItsWayToAHeroAnywhere(t *testing.T) {
	const farthest, longestWalk = 900 * one, 4000 * one
	rules := rulesWith([]data.File{edit("modes/survival.toml", "spawning = 'none'")})
	forEachStage(t, func(t *testing.T, stage data.MapID) {
		t.Parallel()
		for seed := range uint64(40) {
			g, rng := &fixture{World: newStageRun(rules, 0, stage, seed, 0).World, t: t}, fixed.NewRNG(seed, 0, 0, 0)
			h := &g.Heroes[0]
			h.Pos, h.AutoWeapons = g.PlaceNear(h.Pos, rng.Angle().Vec(3000*one)), [len(h.AutoWeapons)]world.WeaponState{}
			for id := range rules.Enemies {
				if kind := &rules.Enemies[id]; kind.Weight > 0 && g.Stage().HasInRoster(kind) {
					enemy.Spawn(g.World, data.EnemyID(id), g.PlaceNear(h.Pos, rng.Angle().Vec(farthest)), 0)
				}
			}
			hasArrived := func(e world.Enemy) bool {
				return g.KindOf(&e).Weight == 0 || e.Pos.IsWithin(h.Pos, g.KindOf(&e).KeepAway+100*one)
			}
			for ; len(g.Enemies) > 0; g.Enemies = slices.DeleteFunc(g.Enemies, hasArrived) {
				if g.send(); len(g.Enemies) > 0 && g.Run.Clock > fixed.TravelTime(longestWalk, g.KindOf(&g.Enemies[0]).Speed) {
					t.Fatalf("seed %d: a %s is stuck at %v, on its way to %v", seed, g.KindOf(&g.Enemies[0]).Key, g.Enemies[0].Pos, h.Pos)
				}
			}
		}
	})
}

func TestAHeroStopsAtTerrainAndAFlierCrossesIt(t *testing.T) {
	wall := fmt.Sprintf("%q", slices.Concat([]string{"................"}, slices.Repeat([]string{"#..............#"}, 14), []string{"................"}))
	g := newRun(t, 1, edit("stages/moor.toml", fmt.Sprintf(
		"terrain.tiles = [{ char = '.' }, { char = '#', solid = true }]\nterrain.chunks = [{ grid = %s }]", strings.ReplaceAll(wall, " ", ", "))))
	g.Run.Invulnerable = true
	g.walk(0, 1, 0)
	g.wait(3 * second)
	expect(t, "the hero's position", g.Heroes[0].Pos, fixed.Vec{X: 7*terrain.TileSize - terrain.BodyRadius})
	g.spawn("bat", 460, 0)
	g.spawn("skeleton-warrior", 460, 0)
	g.wait(2 * second)
	expectBetween(t, "the bat's distance", distance(g.Enemies[0].Pos, g.Heroes[0].Pos), 0, 30)
	expect(t, "the warrior is still behind the wall", g.Enemies[1].Pos.X > 9*terrain.TileSize, true)
}
