package render

import (
	"image/color"

	"altair/data"
	"altair/game/world"
)

// MinimapBackground is the colour of the world's plain ground on the minimap.
func (s *Scene) MinimapBackground(w *world.World) color.RGBA {
	return s.looks.ground.LandFor(w).MinimapColor()
}

// MinimapColor is the colour of a tile on the minimap. It is transparent for a tile that is not shown.
func (s *Scene) MinimapColor(tile *data.Tile) color.RGBA { return s.looks.ground.MinimapColor(tile) }
