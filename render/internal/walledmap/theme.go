package walledmap

import (
	"cmp"
	"image"
	"math"

	"altair/render/atlas"
	"altair/render/internal/look"
	"altair/render/internal/paint"
)

// Looks is walls.toml.
type Looks struct {
	Default      string
	Look         map[string]*Theme
	Object       Objects
	defaultTheme *Theme
}

func (l *Looks) Resolve(*atlas.Atlas) error {
	return look.LookUpName(&l.defaultTheme, "default look", l.Default, l.Look)
}

// Theme says how a walled map is drawn.
type Theme struct {
	Floor, Wall, Exterior           string
	Stone, Inlay, Grass, Dirt, Trim shadedColor
	Top, Face                       shadedColor
	MosaicRadius                    float64 `toml:"mosaic_radius"`
	Moss                            float64
	MossColors                      [2]shadedColor `toml:"moss_colors"`
	Water, Bank, Rock               shadedColor
	Cracks                          [3]shadedColor
	Cover, Ornament                 look.Sprite
	Litter                          look.Sprites
	WallLamp                        look.Sprite `toml:"wall_lamp"`
	PostLamp                        look.Sprite `toml:"post_lamp"`
	Glow                            look.Color
	AlwaysHasBanners                bool `toml:"always_has_banners"`

	floorColor floorRoutine
	wallStyle  wallStyle
	exterior   exterior
}

// floorRoutine gives the colour of one floor pixel.
type floorRoutine func(l *layout, t *Theme, pixel image.Point) shadedColor

var (
	floorRoutines = map[string]floorRoutine{
		"courtyard": courtyardColor, "field": fieldColor, "diagonal-tiles": diagonalTileColor, "garden": gardenColor,
	}
	wallStyles = map[string]wallStyle{"stone": stoneWall, "battlement": battlementWall, "hedge": hedgeWall}
	exteriors  = map[string]exterior{"ground": exteriorTerrain, "moat": exteriorMoat, "rock": exteriorRock}
)

func (t *Theme) Resolve(*atlas.Atlas) error {
	return cmp.Or(look.LookUpName(&t.floorColor, "floor", t.Floor, floorRoutines), look.LookUpName(&t.wallStyle, "wall", t.Wall, wallStyles),
		look.LookUpName(&t.exterior, "exterior", t.Exterior, exteriors))
}

// courtyardColor is a paved walkway around a courtyard, where grass has replaced some of the slabs.
func courtyardColor(l *layout, t *Theme, pixel image.Point) shadedColor {
	const walk = 5 * tilePixels
	paving := brickPattern{17, 13}
	slab := paving.blockAt(pixel)
	within, from := l.distanceToEdge(slab.corner), l.offsetFromCenter(slab.corner.Add(image.Pt(10, 6)))
	court := paint.Ramp(float64(min(within.X, within.Y)), float64(walk-30), float64(walk+10))
	offPath := paint.Ramp(min(math.Abs(from.X), math.Abs(from.Y), from.Len()-t.MosaicRadius+8), 14, 32)
	growth := 0.55*court*offPath + 0.6*patchNoise(noisePatches, pixel, 60)
	if growth > 0.55+0.35*slab.seed.Float(0) || growth > 0.42 && slab.shading() < -2 {
		return grassColor(t.Grass, pixel)
	}
	return pavingColor(t.Stone, paving, pixel)
}

// fieldColor is a trodden field, with a paved keep at each end.
func fieldColor(l *layout, t *Theme, pixel image.Point) shadedColor {
	const keep = 7*tilePixels + tilePixels/2
	cobbles, from := brickPattern{7, 7}, l.offsetFromCenter(pixel)
	if l.distanceToEdge(pixel).X < keep {
		return pavingColor(t.Stone, brickPattern{15, 11}, pixel)
	}
	road := math.Abs(math.Abs(from.Y) - 60*math.Abs(paint.Sine(from.X/760)))
	nearKeep := paint.Ramp(float64(l.distanceToEdge(pixel).X-keep), 50, 0)
	wear := 0.75*patchNoise(noisePatches, pixel, 56) + 0.42*paint.Ramp(road, 44, 6) + 0.6*nearKeep
	switch cobble := cobbles.blockAt(pixel); {
	case wear > 0.72+0.45*cobble.seed.Float(0) && cobble.shading() > -3:
		return t.Stone.brighten(cobble.shading() + 1)
	case wear > 0.53:
		return gravelColor(t.Dirt, pixel)
	case wear > 0.51:
		return t.Trim
	}
	return grassColor(t.Grass, pixel)
}

// diagonalTileColor is a diagonal chequer of tiles, with patches of bare earth.
func diagonalTileColor(l *layout, t *Theme, pixel image.Point) shadedColor {
	const side = 19
	stone, decay := t.Stone, patchNoise(noisePatches, pixel, 52)
	across, down := pixel.X+pixel.Y, pixel.X-pixel.Y+l.size.Y
	blockSeed := noiseBlocks.Derive(across / side).Derive(down / side)
	switch {
	case decay > 0.64+0.2*blockSeed.Float(0):
		return gravelColor(t.Dirt, pixel)
	case across%side == 0 || down%side == 0:
		return stone.brighten(-3)
	case (across/side+down/side)%2 == 0:
		stone = t.Trim
	}
	if across%side == 1 || pixelNoise(pixel) > 0.97 {
		stone = stone.brighten(1)
	}
	return stone.brighten(int(blockSeed%2) - int(2*decay))
}

// gardenColor is gravel paths with grass verges, around a mown lawn.
func gardenColor(l *layout, t *Theme, pixel image.Point) shadedColor {
	const stripe = 17
	grass, from, ragged := t.Grass, l.offsetFromCenter(pixel), patchNoise(noisePatches, pixel, 30)
	lawn := paint.XY(from.X*0.62, from.Y).Len() + 14*ragged
	switch {
	case lawn < 118:
		return grassColor(grass, pixel).brighten((pixel.X + pixel.Y) / stripe % 2 * 2)
	case lawn < 120:
		return grass.brighten(-3)
	case l.isNearWall(pixel, 2+int(10*ragged)) || patchNoise(noiseLeaves, pixel, 70) > 0.68:
		return grassColor(grass, pixel)
	}
	return gravelColor(t.Dirt, pixel)
}
