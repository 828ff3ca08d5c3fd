package ground

import (
	"image"
	"maps"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/paint"
)

// drawnSolid lists the cells that a standing sprite or a wall covers in the latest frame.
func (f *fixture) drawnSolid() map[image.Point]bool {
	covered := map[image.Point]bool{}
	for _, p := range f.tallProps {
		if p.base == 0 { // a decoration
			covered[cellOfPixel(image.Pt(int(p.foot.X), int(p.foot.Y)).Div(paint.ArtPixel))] = true
		}
	}
	area := f.cells.bounds.Inset(2)
	for i := range area.Dx() * area.Dy() {
		pos := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
		if s := f.cells.at(pos).standing; s.sprite != nil {
			for j := range s.size.X * s.size.Y {
				covered[pos.Add(image.Pt(j%s.size.X, j/s.size.X))] = true
			}
		}
		if f.landscape.wallAt(&f.cells, middleOf(pos)) != nil {
			covered[pos] = true
		}
	}
	return covered
}

func TestEveryLookIsDrawnSolidExactlyWhereTheRulesAreSolid(t *testing.T) {
	f := newFixture(t)
	f.view = paint.XY(900, 506)
	for _, name := range append(slices.Collect(maps.Keys(f.looks.Tile)), "a mod's own") {
		clear(f.tiles)
		solid := &data.Tile{Look: name, Solid: true}
		f.fill(image.Rect(-8, -3, -1, 2), solid) // no size of block fits it exactly
		f.fill(image.Rect(1, 0, 2, 1), solid)
		f.fill(image.Rect(3, -3, 9, 3), &data.Tile{Look: name})
		f.drawFrame()
		covered := f.drawnSolid()
		if len(covered) != 7*5+1 {
			t.Errorf("%s covers %d cells", name, len(covered))
		}
		for pos := range covered {
			if f.tiles[pos] != solid {
				t.Fatalf("%s is drawn solid on the open cell %v", name, pos)
			}
		}
	}
}

func TestNoBuiltInStageFallsBackOnTheDefaultSolid(t *testing.T) {
	f := newFixture(t)
	w := f.dc.World
	for _, id := range w.Rules.Stages() {
		w.Run.Map = id
		tiles, land := tilesOf(w), f.looks.LandFor(w)
		for i := 0; i < 12 && tiles != nil; i++ {
			corner := image.Pt(i*48, -24)
			f.cells.update(tiles, landscape{Land: land}, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(48, 48))}, 0)
			for j := range 48 * 48 {
				c := f.cells.at(corner.Add(image.Pt(j%48, j/48)))
				if c.standing.sprite == f.looks.defaultSolid.Sprites[0].Sprite && c.tile != f.looks.defaultSolid {
					t.Fatalf("%s: the solid tile %q at %v has no look, or is not in a whole block", w.Stage().Key, c.source.Look, c.pos)
				}
			}
		}
	}
}

func TestOneSpriteCoversABlockAndAFenceJoinsItsNeighbours(t *testing.T) {
	f := newFixture(t)
	f.fill(image.Rect(-7, -3, -1, -1), &data.Tile{Look: "crypt", Solid: true})
	if f.drawFrame(); len(f.tallProps) != 2 {
		t.Errorf("two crypts side by side have %d sprites", len(f.tallProps))
	}
	fence := &data.Tile{Look: "fence", Solid: true}
	f.fill(image.Rect(0, 0, 3, 1), fence)
	f.fill(image.Rect(2, 1, 3, 2), fence)
	f.drawFrame()
	for pos, want := range map[image.Point]int{{0, 0}: 1, {1, 0}: 3, {2, 0}: 6, {2, 1}: 8} {
		if got := f.cells.at(pos).standing.frame; got != want {
			t.Errorf("the fence at %v has frame %d, want %d", pos, got, want)
		}
	}
}

func TestWhatIsLeftOfACutBlockHasItsOwnSprite(t *testing.T) {
	f := newFixture(t)
	f.fill(image.Rect(0, 0, 3, 1), &data.Tile{Look: "fen-hut", Solid: true})
	f.drawFrame()
	if f.cells.at(image.Pt(1, 0)).standing.sprite != f.looks.Tile["fen-hut"].Leftovers[0].Sprite {
		t.Error("half a hut is not drawn as its leftovers")
	}
}

func TestATallSpriteFadesOnlyWhileSomethingIsBehindIt(t *testing.T) {
	f := newFixture(t)
	f.fill(image.Rect(0, 0, 2, 2), &data.Tile{Look: "oak", Solid: true})
	for _, c := range []struct {
		y     int32
		fades bool
	}{{-40, true}, {130, false}} {
		f.dc.World.Enemies = []world.Enemy{{Entity: world.Entity{Pos: fixed.Vec{X: 48 * fixed.One, Y: fixed.FromInt(c.y)}}}}
		f.dc.Delta = 1
		f.drawFrame()
		if opacity := f.tallProps[0].opacity; (opacity < 0.5) != c.fades {
			t.Errorf("with an enemy at %d, the opacity is %v", c.y, opacity)
		}
	}
}

func TestTheCacheFollowsAChangeAFewPatchesAtATime(t *testing.T) {
	f := newFixture(t)
	area := image.Rect(-6, -4, 6, 4)
	f.fill(area, &data.Tile{Look: "tree", Solid: true})
	for range 60 {
		f.drawFrame()
	}
	f.fill(area, f.addFloor(t, &Tile{}))
	changedAt := f.cells.frame
	for range 20 {
		f.drawFrame()
		repainted := 0
		for y := range f.slots {
			for x := range f.slots[y] {
				if f.slots[y][x].paintedFrame == f.cells.frame {
					repainted++
				}
			}
		}
		if repainted > repaintPerFrame || len(f.tallProps) > 0 {
			t.Fatalf("a frame painted %d patches, and %d trees still stand", repainted, len(f.tallProps))
		}
	}
	for pos := range f.tiles {
		x, _ := floorDivMod(middleOf(pos).X, patchPixels)
		y, _ := floorDivMod(middleOf(pos).Y, patchPixels)
		if f.slot(image.Pt(x, y)).paintedFrame <= changedAt || f.redCount(middleOf(pos), 1) == 0 {
			t.Fatalf("cell %v keeps its old floor", pos)
		}
	}
	if f.slot(image.Pt(9, 0)).paintedFrame > changedAt {
		t.Error("a patch far from the change was repainted")
	}
}

func TestALongFrameRepaintsMore(t *testing.T) {
	f := newFixture(t)
	area := image.Rect(-2, -2, 2, 2)
	f.fill(area, openTile)
	f.drawFrame()
	f.fill(area, f.addFloor(t, &Tile{}))
	f.dc.Delta = 0.1
	f.drawFrame()
	changed := len(f.outdated)
	if f.drawFrame(); changed <= repaintPerFrame || len(f.outdated) > changed-2*repaintPerFrame {
		t.Errorf("%d of %d patches are left", len(f.outdated), changed)
	}
}

func TestAChangeOutOfViewIsSeenOnReturning(t *testing.T) {
	f := newFixture(t)
	f.fill(image.Rect(0, 0, 1, 1), openTile)
	f.drawFrame()
	f.center.Y = 1200
	f.drawFrame()
	f.fill(image.Rect(0, 0, 1, 1), f.addFloor(t, &Tile{}))
	f.drawFrame()
	changedAt := f.cells.frame
	f.center.Y = 0
	for range 5 {
		f.drawFrame()
	}
	if f.slot(image.Point{}).paintedFrame <= changedAt {
		t.Error("the patch was not repainted")
	}
}

func TestAFloorSpreadsOverItsTime(t *testing.T) {
	f := newFixture(t)
	f.fill(image.Rect(0, 0, 1, 1), openTile)
	f.drawFrame()
	f.fill(image.Rect(-5, -3, 5, 3), f.addFloor(t, &Tile{SpreadSeconds: 2}))
	const length = 100
	var counts [3]int
	for i := range counts {
		f.dc.Delta = 1
		f.drawFrame()
		counts[i] = f.redCount(image.Pt(-length/2, 0), length)
	}
	if counts[0] != 0 || counts[1] == 0 || counts[1] == length || counts[2] != length {
		t.Errorf("after 0, 1 and 2 seconds it covers %v of %d pixels", counts, length)
	}
}

func TestOnlyAStraightEdgeFollowsTheGrid(t *testing.T) {
	for _, edge := range []string{"straight", "smooth", "ragged"} {
		f := newFixture(t)
		f.fill(image.Rect(-6, 0, 6, 3), f.addFloor(t, &Tile{Edge: edge}))
		f.drawFrame()
		const length = 120
		outside, inside := f.redCount(image.Pt(-length/2, -1), length), f.redCount(image.Pt(-length/2, 0), length)
		if (outside == 0 && inside == length) != (edge == "straight") {
			t.Errorf("a %s edge has %d pixels just outside its cells, and %d just inside", edge, outside, inside)
		}
	}
}

func TestAStormRaisesTheWeather(t *testing.T) {
	f := newFixture(t)
	snow := Weather{Draw: "flake", Count: 10, Wind: [2]float64{-60, 0}, Storm: &Storm{Count: 30, Wind: [2]float64{-600, 0}}}
	if err := snow.Resolve(nil); err != nil {
		t.Fatal(err)
	}
	land := &f.looks.Default
	land.Weather, land.StormAmbient, f.dc.Delta = []Weather{snow}, &[3]float32{1, 1, 1}, 1
	f.drawFrame()
	for storm, want := range map[float64]struct {
		flakes int
		blown  float64
	}{0: {10, 0}, 0.5: {20, -270}, 1: {30, -540}} {
		f.Storm, f.blown = storm, nil
		before := len(f.dc.Air.Shapes.Vertices)
		f.DrawWeather(f.dc)
		if flakes := (len(f.dc.Air.Shapes.Vertices) - before) / 4; flakes != want.flakes || f.blown[0].X != want.blown {
			t.Errorf("a storm of %v blows %d flakes by %v, want %v", storm, flakes, f.blown[0].X, want)
		}
		if (f.Ambient(land) == land.Ambient) != (storm == 0) {
			t.Errorf("a storm of %v has the light %v", storm, f.Ambient(land))
		}
	}
}
