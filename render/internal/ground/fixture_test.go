package ground

import (
	"image"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// fixture draws the tiles that a test gives it, and leaves the other cells open.
type fixture struct {
	*Ground
	dc     *layer.Context
	looks  *Looks
	tiles  map[image.Point]*data.Tile // nil for a map without terrain
	screen *ebiten.Image
	center paint.Vec
	view   paint.Vec
}

var (
	openTile  = &data.Tile{}
	loadAtlas = sync.OnceValues(atlas.Load)
)

func newFixture(t testing.TB) *fixture {
	t.Helper()
	sprites, err := loadAtlas()
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{Ground: New(), dc: layer.NewContext(sprites), looks: new(Looks), screen: ebiten.NewImage(64, 36)}
	w := world.New(data.BuiltIn(), world.Settings{})
	f.dc.View = &view.View{World: w, Previous: w, Confirmed: w}
	library, err := fx.NewLibrary(assets.Files(), f.dc.Atlas)
	if err == nil {
		err = f.looks.Load(library, f.dc.Atlas)
	}
	if err != nil {
		t.Fatal(err)
	}
	f.dc.Delta, f.view = 1.0/60, paint.XY(1280, 720)
	return f
}

func (f *fixture) fill(cells image.Rectangle, tile *data.Tile) {
	if f.tiles == nil {
		f.tiles = map[image.Point]*data.Tile{}
	}
	for i := range cells.Dx() * cells.Dy() {
		f.tiles[cells.Min.Add(image.Pt(i%cells.Dx(), i/cells.Dx()))] = tile
	}
}

func (f *fixture) drawFrame() {
	var tiles tileSource
	if f.tiles != nil {
		tiles = func(pos image.Point) *data.Tile {
			if tile := f.tiles[pos]; tile != nil {
				return tile
			}
			return openTile
		}
	}
	f.dc.BeginFrame(f.screen, f.center, f.view)
	f.drawTerrain(f.dc, &f.looks.Default, tiles)
}

func middleOf(cell image.Point) image.Point {
	return cell.Mul(cellPixels).Add(image.Pt(maxEdge, maxEdge))
}

// addFloor adds a tile look whose floor is all red, and returns an open tile that has it.
func (f *fixture) addFloor(t testing.TB, tile *Tile) *data.Tile {
	t.Helper()
	red := look.RGB{R: 0xff, A: 0xff}
	tile.Floor = &Surface{Painter: "mottled", Colors: []look.RGB{red, red, red, red}}
	for _, err := range []error{tile.Floor.Resolve(nil), tile.Resolve(nil), tile.link("red", f.looks)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	f.looks.Tile["red"] = tile
	return &data.Tile{Look: "red"}
}

// redCount paints a row of art pixels from the cells of the latest frame, and counts those that have addFloor's colour.
func (f *fixture) redCount(from image.Point, length int) (count int) {
	for x := range length {
		column, across := floorDivMod(from.X+x, patchPixels)
		row, down := floorDivMod(from.Y, patchPixels)
		if x == 0 || across == 0 {
			f.painter.paint(f.landscape, &f.cells, image.Pt(column, row), f.scratch)
		}
		if f.scratch.RGBAAt(across, down).R == 0xff {
			count++
		}
	}
	return count
}
