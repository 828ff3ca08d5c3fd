package ground

import (
	"image"
	"image/color"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/assets"
	"altair/data"
	"altair/render/internal/fx"
	"altair/render/internal/layer"
	"altair/render/internal/layer/layertest"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// fixture draws a hand-made terrain, whose other cells are open.
type fixture struct {
	*Ground
	dc     *layer.Context
	looks  *Looks
	tiles  map[image.Point]*data.Tile // nil for a map without terrain
	screen *ebiten.Image
	center paint.Vec
}

var openTile = &data.Tile{}

func newFixture(t testing.TB) *fixture {
	t.Helper()
	f := &fixture{Ground: New(), dc: layertest.NewContext(t), looks: new(Looks), screen: ebiten.NewImage(64, 36)}
	library, err := fx.NewLibrary(assets.Files(), f.dc.Atlas)
	if err == nil {
		err = f.looks.Load(library, f.dc.Atlas)
	}
	if err != nil {
		t.Fatal(err)
	}
	f.dc.Delta = 1.0 / 60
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
	f.dc.BeginFrame(f.screen, f.center, paint.XY(1280, 720))
	f.drawTerrain(f.dc, &f.looks.Default, tiles)
}

// pixelAt paints an art pixel from the cells of the latest frame.
func (f *fixture) pixelAt(pixel image.Point) color.RGBA {
	column, x := floorDivMod(pixel.X, patchPixels)
	row, y := floorDivMod(pixel.Y, patchPixels)
	f.painter.paint(f.landscape, &f.cells, image.Pt(column, row), f.scratch)
	return f.scratch.RGBAAt(x, y)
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

// redCount is how many pixels of a row have addFloor's colour.
func (f *fixture) redCount(from image.Point, length int) (count int) {
	for x := range length {
		if f.pixelAt(from.Add(image.Pt(x, 0))).R == 0xff {
			count++
		}
	}
	return count
}
