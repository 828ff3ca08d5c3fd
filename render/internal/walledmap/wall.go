package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// build is how a theme's walls are made.
type build uint8

const (
	coped build = iota
	battlemented
	hedged
)

func (t *Site) wallTop(pixel image.Point) tone {
	const parapet = 4
	top, inset := t.theme.top, t.inset(pixel, parapet+1)
	lip := !t.onTop(pixel, 0, 1) && t.partAt(pixel, 0, 1) == wall
	switch {
	case t.theme.build == hedged:
		return top.lit(foliage(pixel) - max(3-inset-int(2*grain(pixel)), 0)*2)
	case t.isOutline(pixel):
		return top.lit(-9)
	case t.theme.build == battlemented:
		return t.battlement(pixel, inset, parapet)
	case patch(forLeaves, pixel, 26) < t.theme.moss:
		return hue(0x37573f).lit(foliage(pixel))
	case lip || !t.onTop(pixel, -2, -2):
		return top.lit(3)
	case inset < 2:
		return top.lit(1)
	}
	return top.lit(max(bond{13, 11}.at(pixel).relief(), -2) - 1 - int(grain(pixel)+0.06))
}

// isOutline reports whether a pixel of a wall touches what is not one.
func (p *plan) isOutline(pixel image.Point) bool {
	return p.partAt(pixel, -1, 0) != wall || p.partAt(pixel, 1, 0) != wall || p.partAt(pixel, 0, -1) != wall || p.partAt(pixel, 0, 1) != wall
}

// battlement is a sunken walk between two rows of merlons.
func (t *Site) battlement(pixel image.Point, inset, parapet int) tone {
	const pitch = 8
	top := t.theme.top
	if inset >= parapet {
		return top.lit(bond{7, 5}.at(pixel).relief()/2 - 3 - 2*(parapet+1-inset))
	}
	along := pixel.X
	if t.onTop(pixel, 0, -parapet) && t.onTop(pixel, 0, parapet) {
		along = pixel.Y
	}
	switch (along + tilePixels) % pitch {
	case 0, 1, pitch - 2, pitch - 1:
		return top.lit(2)
	case 2:
		return top.lit(-8)
	case pitch - 3:
		return top.lit(4)
	}
	return top.lit(-5)
}

func (t *Site) wallFace(pixel image.Point) tone {
	row := (pixel.Y+tilePixels)%tilePixels - (tilePixels - faceHeight)
	face := t.theme.face.lit(1 - row/4)
	switch {
	case t.isOutline(pixel):
		return face.lit(-8)
	case t.theme.build == hedged:
		return face.lit(foliage(pixel))
	case row == 0:
		return face.lit(-5)
	case patch(forLeaves, image.Pt(pixel.X, pixel.Y-row), 26)+float64(row)/60*grain(image.Pt(pixel.X, 0)) < t.theme.moss-0.03:
		return hue(0x24402f).lit(foliage(pixel))
	}
	return face.lit(bond{7, 4}.at(pixel).relief())
}

// foliage is the steps of light on small clumps of leaves, which the moon catches from above.
func foliage(pixel image.Point) int {
	at := paint.Pt(pixel)
	slope := forLeaves.Noise(at.Add(paint.XY(0.6, 1)), 3.3) - forLeaves.Noise(at, 3.3)
	return 2 * int(math.Round(3.6*slope+0.7*(grain(pixel)-0.5)))
}
