package world_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

func TestTouchingFindsJustWhatAFullSearchWould(t *testing.T) {
	w := world.New(data.BuiltIn(), world.Settings{})
	dice := fixed.Roll(1, 0, 0, 0)
	anywhere := func() fixed.Vec { return dice.Angle().Step(dice.Range(0, 3000*fixed.One)) } // wider than the grid, which wraps
	for range 2000 {
		w.AddEnemy(world.Enemy{Entity: world.Entity{Pos: anywhere()}, Kind: data.EnemyID(dice.Below(8)), Faded: dice.Below(9) == 0})
	}
	w.IndexEnemies()
	for range 300 {
		centre, radius := anywhere(), dice.Range(0, 1500*fixed.One)>>dice.Below(6)
		var got, want []world.ID
		for e := range w.Touching(centre, radius) {
			got = append(got, e.ID)
		}
		for i := range w.Enemies {
			if e := &w.Enemies[i]; e.Tangible() && e.Pos.Near(centre, radius+w.KindOf(e).Radius) {
				want = append(want, e.ID)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("within %v of %v: found %d, want %d", radius, centre, len(got), len(want))
		}
	}
}

func TestAStaleGridFindsNothing(t *testing.T) {
	for name, outdate := range map[string]func(*world.World){
		"Sweep":    (*world.World).Sweep,
		"Clear":    (*world.World).Clear,
		"CopyFrom": func(w *world.World) { w.CopyFrom(world.New(w.Rules, w.Settings)) },
	} {
		w := world.New(data.BuiltIn(), world.Settings{})
		e := w.AddEnemy(world.Enemy{})
		w.IndexEnemies()
		e.Action = world.Gone
		outdate(w)
		if found := slices.Collect(w.Touching(fixed.Vec{}, fixed.One)); len(found) != 0 {
			t.Errorf("found %d after %s", len(found), name)
		}
	}
}
