package render

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// MinimapBackground is the colour of the world's plain ground on the minimap.
func (s *Scene) MinimapBackground(w *world.World) color.RGBA {
	return s.looks.ground.LandFor(w).MinimapColor()
}

// MinimapColor is the colour of a tile on the minimap. It is transparent for a tile that is not shown.
func (s *Scene) MinimapColor(tile *data.Tile) color.RGBA { return s.looks.ground.MinimapColor(tile) }

// DrawStagePicture fills an image with a still of a stage: its most varied spot, in its light and weather, with some of its enemies.
// One pixel of the image is one art pixel, and it may be up to 640 by 360. The picture is the same each time.
//
// It takes longer than a frame, so keep the image. It discards the scene's state, so use a scene that is not showing a run.
func (s *Scene) DrawStagePicture(picture *ebiten.Image, rules *data.Rules, stage data.MapID) {
	w := world.New(rules, world.DefaultSettings(rules, 0))
	w.Run.Map, w.Run.Seed = stage, 1
	size := picture.Bounds().Size()
	center := mostVariedSpot(w, size)
	addRoster(w, center, paint.FromPoint(size))

	viewPixels := viewSize(&rules.Camera).Mul(1.0 / paint.ArtPixel)
	whole := ebiten.NewImage(max(int(viewPixels.X), size.X), max(int(viewPixels.Y), size.Y))
	defer whole.Deallocate()
	s.state = s.looks.newRunState(runKey{rules, w.Run.Seed, w.RunCount})
	s.state.camera.center = paint.FromFixed(center) // or it would pan there
	s.drawLayers(whole, &view.View{World: w, Previous: w, Confirmed: w, Blend: fixed.One}, Focus{FreeCamera: &center}, 0)
	s.context.AddLight(s.context.Camera.Center, 2*float64(size.X), paint.White, 0.6) // in place of a hero's lantern
	s.context.Present(whole)

	corner := picture.Bounds().Min.Sub(whole.Bounds().Size().Sub(size).Div(2))
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	picture.DrawImage(whole, &options)
}

// mostVariedSpot is the centre of the picture near the start that shows the most kinds of tile. Solid ones count double.
func mostVariedSpot(w *world.World, size image.Point) (best fixed.Vec) {
	const reach, step, enough = 40, 2, 6
	cellPixels := terrain.TileSize.Float() / paint.ArtPixel
	columns, rows := int32(float64(size.X)/cellPixels), int32(float64(size.Y)/cellPixels)-1 // tall things need the top row
	bestScore := 0.0
	for y := int32(-reach); y <= reach; y += step {
		for x := int32(-reach); x <= reach; x += step {
			area := terrain.Rect{Min: terrain.Cell{X: x, Y: y}, Max: terrain.Cell{X: x + columns, Y: y + rows}}
			var counts [terrain.MaxTiles]float64
			for i := range columns * max(rows, 0) {
				counts[w.Terrain().TileAt(area.Min.Add(i%columns, i/columns))]++
			}
			score := 0.0
			for id, tile := range w.Stage().Terrain.Tiles {
				if score += math.Sqrt(min(counts[id], enough)); tile.Solid {
					score += math.Sqrt(min(counts[id], enough))
				}
			}
			if score > bestScore {
				best, bestScore = area.Center().Sub(fixed.Vec{Y: terrain.TileSize / 2}), score
			}
		}
	}
	return best
}

// addRoster stands the first few of the stage's own enemies in a ring.
func addRoster(w *world.World, center fixed.Vec, radii paint.Vec) {
	const count = 5
	for id := range w.Rules.Enemies {
		kind := &w.Rules.Enemies[id]
		if len(w.Enemies) == count || kind.Role != data.Horde || kind.IsBoss() || !w.Stage().HasInRoster(kind) {
			continue
		}
		direction := paint.Polar(paint.FullTurn*(float64(len(w.Enemies))+0.1)/count, 0.6)
		pos := w.PlaceNear(center, paint.XY(direction.X*radii.X, direction.Y*radii.Y).Fixed())
		w.Enemies = append(w.Enemies, world.Enemy{
			Entity: world.Entity{ID: world.ID(len(w.Enemies) + 1), Pos: pos}, Kind: data.EnemyID(id),
			HP: fixed.One, MaxHP: fixed.One, Age: fixed.Minute,
		})
	}
}
