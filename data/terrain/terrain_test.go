package terrain_test

import (
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
)

// forEachTerrain gives each built-in stage's terrain, for many seeds.
func forEachTerrain(t *testing.T, seeds uint64, test func(*testing.T, terrain.Terrain, *fixed.RNG)) {
	t.Helper()
	for _, id := range data.BuiltIn().Stages() {
		stage := &data.BuiltIn().Maps[id]
		t.Run(stage.Key, func(t *testing.T) {
			if stage.Terrain.Parsed() == nil {
				t.Fatal("it has no terrain")
			}
			for seed := uint64(0); seed < seeds && !t.Failed(); seed++ {
				test(t, terrain.Terrain{Layout: stage.Terrain.Parsed(), Seed: seed}, new(fixed.NewRNG(seed, 0, 0, 0)))
			}
		})
	}
}

func randomPos(rng *fixed.RNG, within int32) fixed.Vec {
	limit := fixed.FromInt(within)
	return fixed.Vec{X: rng.NumBetween(-limit, limit), Y: rng.NumBetween(-limit, limit)}
}

// overlapsSolid allows a hundredth of a pixel for rounding.
func overlapsSolid(ground terrain.Terrain, body fixed.Vec) bool {
	for i := range int32(9) {
		cell := terrain.CellOf(body).Add(i%3-1, i/3-1)
		if ground.IsSolid(cell) && (terrain.Rect{Min: cell, Max: cell.Add(1, 1)}).Clamp(body, 0).IsWithin(body, terrain.BodyRadius-10) {
			return true
		}
	}
	return false
}

func TestEveryOpenCellCanBeReachedFromTheStart(t *testing.T) {
	const reach = 3*terrain.ChunkSize + terrain.ChunkSize/2 // whole chunks
	area := terrain.Rect{Min: terrain.Cell{X: -reach, Y: -reach}, Max: terrain.Cell{X: reach, Y: reach}}
	forEachTerrain(t, 100, func(t *testing.T, ground terrain.Terrain, _ *fixed.RNG) {
		var reached [2 * reach][2 * reach]bool
		for queue := []terrain.Cell{terrain.CellOf(ground.NearestFreePos(fixed.Vec{}))}; len(queue) > 0; queue = queue[1:] {
			if c := queue[0]; area.Contains(c) && !reached[c.Y+reach][c.X+reach] && !ground.IsSolid(c) {
				reached[c.Y+reach][c.X+reach] = true
				queue = append(queue, c.Add(1, 0), c.Add(-1, 0), c.Add(0, 1), c.Add(0, -1))
			}
		}
		for i := range int32(4 * reach * reach) {
			if c := area.Min.Add(i%(2*reach), i/(2*reach)); !reached[c.Y+reach][c.X+reach] && !ground.IsSolid(c) {
				t.Fatalf("seed %d cuts off cell %v", ground.Seed, c)
			}
		}
	})
}

func TestNoBodyIsPlacedOrMovedIntoTerrain(t *testing.T) {
	forEachTerrain(t, 100, func(t *testing.T, ground terrain.Terrain, rng *fixed.RNG) {
		for range 20 {
			body := ground.NearestFreePos(randomPos(rng, 20_000))
			for range 20 {
				if overlapsSolid(ground, body) || ground.NearestFreePos(body) != body {
					t.Fatalf("seed %d: a body at %v is not at rest on free ground", ground.Seed, body)
				}
				body = ground.MoveAndSlide(body, randomPos(rng, 60))
			}
		}
	})
}

func TestABodyThatFollowsTheFlowFieldArrives(t *testing.T) {
	const speed, maxWalk = 4 * fixed.One, 4000 * fixed.One
	var field terrain.FlowField
	forEachTerrain(t, 100, func(t *testing.T, ground terrain.Terrain, rng *fixed.RNG) {
		goal := ground.NearestFreePos(randomPos(rng, 5000))
		for range 10 {
			start := ground.NearestFreePos(goal.Add(rng.Angle().Vec(900 * fixed.One)))
			for body, walked := start, fixed.Num(0); !body.IsWithin(goal, 2*speed); walked += speed {
				if walked > maxWalk {
					t.Fatalf("seed %d: on the way from %v to %v, a body is stuck at %v", ground.Seed, start, goal, body)
				}
				body = ground.MoveAndSlide(body, field.NextWaypoint(ground, body, goal).Sub(body).WithLen(speed))
			}
		}
	})
}

func TestTheSeedChangesTheTerrain(t *testing.T) {
	forEachTerrain(t, 3, func(t *testing.T, ground terrain.Terrain, _ *fixed.RNG) {
		other := terrain.Terrain{Layout: ground.Layout, Seed: ground.Seed + 1}
		for i := range int32(200 * 16) {
			if cell := (terrain.Cell{X: i / 16, Y: i%16 - 8}); ground.TileAt(cell) != other.TileAt(cell) {
				return
			}
		}
		t.Errorf("seeds %d and %d are alike", ground.Seed, other.Seed)
	})
}

func TestAClearedAreaHasNothingSolidAndTheFlowFieldCrossesIt(t *testing.T) {
	var field terrain.FlowField
	forEachTerrain(t, 20, func(t *testing.T, ground terrain.Terrain, rng *fixed.RNG) {
		corner := terrain.CellOf(randomPos(rng, 3000))
		from, to := corner.Add(0, 5).Center(), corner.Add(22, 5).Center()
		field.NextWaypoint(ground, from, to)
		ground.Cleared = terrain.Rect{Min: corner, Max: corner.Add(23, 12)}
		if end := ground.MoveAndSlide(from, to.Sub(from)); end != to || field.NextWaypoint(ground, from, to) != to {
			t.Errorf("seed %d: a walk from %v to %v ends at %v, or the field leads elsewhere", ground.Seed, from, to, end)
		}
	})
}

func TestABodyThatMeetsACornerHeadOnGoesRoundIt(t *testing.T) {
	grid := slices.Repeat([]string{"................"}, terrain.ChunkSize)
	grid[7], grid[8] = ".......##.......", ".......##......."
	layout, _ := terrain.Parse(&terrain.Spec{
		Tiles: []terrain.TileSpec{{Char: "."}, {Char: "#", Solid: true}}, Chunks: []terrain.ChunkSpec{{Grid: grid}}, Edge: 5000 * fixed.One,
	})
	var field terrain.FlowField
	ground, body, goal := terrain.Terrain{Layout: layout}, terrain.Cell{X: -3, Y: -3}.Center(), terrain.Cell{X: 2, Y: 2}.Center()
	for range 600 {
		body = ground.MoveAndSlide(body, field.NextWaypoint(ground, body, goal).Sub(body).WithLen(fixed.One))
	}
	if !body.IsWithin(goal, 2*fixed.One) {
		t.Errorf("the body is at %v, and its goal at %v", body, goal)
	}
}
