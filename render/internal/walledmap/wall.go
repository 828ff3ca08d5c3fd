package walledmap

import (
	"image"
	"math"

	"altair/render/internal/paint"
)

// wallStyle is how a theme's walls are made.
type wallStyle uint8

const (
	stoneWall wallStyle = iota
	battlementWall
	hedgeWall
)

func (r *Renderer) wallTopColor(pixel image.Point) shadedColor {
	const parapet = 4
	top, inset := r.theme.Top, r.distanceToWallEdge(pixel, parapet+1)
	lip := !r.isWallTop(pixel, 0, 1) && r.kindAt(pixel, 0, 1) == tileWall
	switch {
	case r.theme.wallStyle == hedgeWall:
		return top.brighten(foliageShading(pixel) - max(3-inset-int(2*pixelNoise(pixel)), 0)*2)
	case r.isOutline(pixel):
		return top.brighten(-9)
	case r.theme.wallStyle == battlementWall:
		return r.battlementColor(pixel, inset, parapet)
	case patchNoise(noiseLeaves, pixel, 26) < r.theme.Moss:
		return hexColor(0x37573f).brighten(foliageShading(pixel))
	case lip || !r.isWallTop(pixel, -2, -2):
		return top.brighten(3)
	case inset < 2:
		return top.brighten(1)
	}
	return top.brighten(max(brickPattern{13, 11}.blockAt(pixel).shading(), -2) - 1 - int(pixelNoise(pixel)+0.06))
}

// isOutline reports whether a pixel of a wall touches what is not one.
func (p *layout) isOutline(pixel image.Point) bool {
	return p.kindAt(pixel, -1, 0) != tileWall || p.kindAt(pixel, 1, 0) != tileWall || p.kindAt(pixel, 0, -1) != tileWall || p.kindAt(pixel, 0, 1) != tileWall
}

// battlementColor is a sunken walk between two rows of merlons.
func (r *Renderer) battlementColor(pixel image.Point, inset, parapet int) shadedColor {
	const pitch = 8
	top := r.theme.Top
	if inset >= parapet {
		return top.brighten(brickPattern{7, 5}.blockAt(pixel).shading()/2 - 3 - 2*(parapet+1-inset))
	}
	along := pixel.X
	if r.isWallTop(pixel, 0, -parapet) && r.isWallTop(pixel, 0, parapet) {
		along = pixel.Y
	}
	switch (along + tilePixels) % pitch {
	case 0, 1, pitch - 2, pitch - 1:
		return top.brighten(2)
	case 2:
		return top.brighten(-8)
	case pitch - 3:
		return top.brighten(4)
	}
	return top.brighten(-5)
}

func (r *Renderer) wallFaceColor(pixel image.Point) shadedColor {
	row := (pixel.Y+tilePixels)%tilePixels - (tilePixels - faceHeight)
	face := r.theme.Face.brighten(1 - row/4)
	switch {
	case r.isOutline(pixel):
		return face.brighten(-8)
	case r.theme.wallStyle == hedgeWall:
		return face.brighten(foliageShading(pixel))
	case row == 0:
		return face.brighten(-5)
	case patchNoise(noiseLeaves, image.Pt(pixel.X, pixel.Y-row), 26)+float64(row)/60*pixelNoise(image.Pt(pixel.X, 0)) < r.theme.Moss-0.03:
		return hexColor(0x24402f).brighten(foliageShading(pixel))
	}
	return face.brighten(brickPattern{7, 4}.blockAt(pixel).shading())
}

// foliageShading is the steps of light on small clumps of leaves, which the moon catches from above.
func foliageShading(pixel image.Point) int {
	pos := paint.FromPoint(pixel)
	slope := noiseLeaves.Noise(pos.Add(paint.XY(0.6, 1)), 3.3) - noiseLeaves.Noise(pos, 3.3)
	return 2 * int(math.Round(3.6*slope+0.7*(pixelNoise(pixel)-0.5)))
}
