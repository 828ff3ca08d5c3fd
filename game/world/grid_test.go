package world_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestEnemiesInCircleMatchesABruteForceSearch(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	rng := fixed.NewRNG(1, 0, 0, 0)
	anywhere := func() fixed.Vec { return rng.Angle().Vec(rng.NumBetween(0, 3000*fixed.One)) } // wider than the grid, which wraps
	for range 2000 {
		w.AddEnemy(world.Enemy{Entity: world.Entity{Pos: anywhere()}, Kind: data.EnemyID(rng.IntN(8)), Faded: rng.IntN(9) == 0})
	}
	w.RebuildEnemyGrid()
	for range 300 {
		center, radius := anywhere(), rng.NumBetween(0, 1500*fixed.One)>>rng.IntN(6)
		var got, want []world.ID
		for e := range w.EnemiesInCircle(center, radius) {
			got = append(got, e.ID)
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.IsTangible() && e.Pos.IsWithin(center, radius+w.KindOf(e).Radius) {
				want = append(want, e.ID)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("within %v of %v: found %d, want %d", radius, center, len(got), len(want))
		}
	}
}

func TestAStaleGridFindsNothing(t *testing.T) {
	for name, outdate := range map[string]func(*world.World){
		"Sweep":    (*world.World).RemoveEndedEntities,
		"Clear":    (*world.World).ClearEntities,
		"CopyFrom": func(w *world.World) { w.CopyFrom(world.New(w.Rules, w.Settings)) },
	} {
		w := world.New(data.BuiltIn(), world.Settings{})
		e := w.AddEnemy(world.Enemy{})
		w.RebuildEnemyGrid()
		e.Action = world.Gone
		outdate(w)
		if found := slices.Collect(w.EnemiesInCircle(fixed.Vec{}, fixed.One)); len(found) != 0 {
			t.Errorf("found %d after %s", len(found), name)
		}
	}
}
