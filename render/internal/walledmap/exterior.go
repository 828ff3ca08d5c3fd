package walledmap

import (
	"image"
	"image/color"
	"math"

	"altair/render/internal/paint"
)

// exterior is what lies beyond the outer wall.
type exterior uint8

const (
	exteriorTerrain exterior = iota
	exteriorMoat
	exteriorRock
)

const moatWidth = 46 // in art pixels

func (r *Renderer) exteriorColor(pixel image.Point, land color.RGBA) shadedColor {
	out := r.distanceOutside(pixel)
	switch bank := moatWidth - 16*patchNoise(noisePatches, pixel, 40); {
	case r.theme.exterior == exteriorRock:
		return rockColor(pixel).brighten(-int(min(out/50+pixelNoise(pixel), 4)))
	case r.theme.exterior == exteriorMoat && out < bank:
		ripple := noiseWear.Noise(paint.XY(float64(pixel.X), float64(6*pixel.Y)), 9)
		return hexColor(0x172a44).brighten(int(6*paint.Ramp(ripple, 0.7, 0.9) + 4*paint.Ramp(out, bank-5, bank)))
	case r.theme.exterior == exteriorMoat && out < bank+3:
		return gravelColor(hexColor(0x2b2422), pixel)
	}
	return shadedColor{land, -2}
}

// rockColor is bent strata, with chasms in which something still smoulders.
func rockColor(pixel image.Point) shadedColor {
	const seam = 0.018
	stratum := brickPattern{23, 14}.blockAt(pixel.Add(image.Pt(0, int(14*noiseWear.Noise(paint.FromPoint(pixel), 23)))))
	gap := math.Abs(patchNoise(noisePatches, pixel, 110)-0.5) + 0.1*paint.Ramp(patchNoise(noiseLeaves, pixel, 90), 0.4, 0.7)
	switch {
	case gap < seam/3:
		return hexColor(0x6e2a20)
	case gap < seam:
		return hexColor(0x40161f)
	case gap < 2.2*seam:
		return hexColor(0x120c16)
	}
	return hexColor(0x271f2e).brighten(stratum.shading())
}
