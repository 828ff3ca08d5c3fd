package walledmap

import (
	"image"
	"image/color"
	"math"

	"altair/render/internal/paint"
)

// surround is what lies beyond the outer wall.
type surround uint8

const (
	moor surround = iota
	moat
	bedrock
)

const moatWidth = 46 // in art pixels

func (t *Site) beyond(pixel image.Point, land color.RGBA) tone {
	out := t.outside(pixel)
	switch bank := moatWidth - 16*patch(forPatches, pixel, 40); {
	case t.theme.beyond == bedrock:
		return rock(pixel).lit(-int(min(out/50+grain(pixel), 4)))
	case t.theme.beyond == moat && out < bank:
		ripple := forWear.Noise(paint.XY(float64(pixel.X), float64(6*pixel.Y)), 9)
		return hue(0x172a44).lit(int(6*paint.Ramp(ripple, 0.7, 0.9) + 4*paint.Ramp(out, bank-5, bank)))
	case t.theme.beyond == moat && out < bank+3:
		return gravel(hue(0x2b2422), pixel)
	}
	return tone{land, -2}
}

// rock is bent strata, with chasms in which something still smoulders.
func rock(pixel image.Point) tone {
	const seam = 0.018
	stratum := bond{23, 14}.at(pixel.Add(image.Pt(0, int(14*forWear.Noise(paint.Pt(pixel), 23)))))
	gap := math.Abs(patch(forPatches, pixel, 110)-0.5) + 0.1*paint.Ramp(patch(forLeaves, pixel, 90), 0.4, 0.7)
	switch {
	case gap < seam/3:
		return hue(0x6e2a20)
	case gap < seam:
		return hue(0x40161f)
	case gap < 2.2*seam:
		return hue(0x120c16)
	}
	return hue(0x271f2e).lit(stratum.relief())
}
