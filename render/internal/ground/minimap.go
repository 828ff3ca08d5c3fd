package ground

import (
	"image/color"

	"altair/assets"
	"altair/data"
)

// MinimapColor is the minimap's background.
func (l *Land) MinimapColor() color.RGBA {
	if l.Minimap == nil {
		return assets.Moss[0]
	}
	return color.RGBA(*l.Minimap)
}

// MinimapColor is transparent for a tile that the minimap leaves out. It never leaves out a solid one.
func (l *Looks) MinimapColor(source *data.Tile) color.RGBA {
	tile := l.tileFor(source.Look)
	switch standsUp := tile.Wall != nil || tile.Joined != nil || len(tile.Sprites) > 0; {
	case tile.Minimap != nil && standsUp == source.Solid:
		return color.RGBA(*tile.Minimap)
	case source.Solid:
		return assets.Stone[0]
	}
	return color.RGBA{}
}
